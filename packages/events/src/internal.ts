// What the packages above need. It changes without notice, so applications do not import it.
export * from './cursor.js';
export * from './log.js';
export * from './position.js';
