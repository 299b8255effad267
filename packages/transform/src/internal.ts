// What the packages above need. It changes without notice, so applications do not import it.
export * from './prefabs/batch-loop.js';
export * from './prefabs/batch-spawner.js';
export * from './transformers/changes.js';
export * from './transformers/picks.js';
export * from './transformers/plan.js';
export * from './transformers/transaction.js';
export * from './transformers/transfer.js';
export * from './transformers/transformer.js';
