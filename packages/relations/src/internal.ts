// What the packages above need. It changes without notice, so applications do not import it.
export * from './relation.js';
export * from './storage/link-index.js';
export * from './storage/relation-set.js';
export * from './storage/world-relations.js';
