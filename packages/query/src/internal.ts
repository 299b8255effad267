// What the packages above need. It changes without notice, so applications do not import it.
export * from './handles/refs.js';
export * from './iteration/binding.js';
export * from './iteration/callback-loop.js';
export * from './iteration/loop.js';
export * from './iteration/loop-cache.js';
export * from './iteration/results.js';
export * from './locking/guard.js';
export * from './locking/lock.js';
export * from './matching/selection.js';
export * from './runners/runner.js';
export * from './terms/access.js';
export * from './terms/term-cache.js';
export * from './terms/terms.js';
export * from './views/cursor.js';
export * from './views/views.js';
