// What the packages above need. It changes without notice, so applications do not import it.
export * from './comparison/cells.js';
export * from './comparison/encoded-field.js';
export * from './comparison/ledger.js';
export * from './comparison/source.js';
