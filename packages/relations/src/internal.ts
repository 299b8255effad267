// What the packages above need. It changes without notice, so applications do not import it.
export { RelationDefinition, requireRelation } from './relation.js';
export { RelationSet, TARGET_FIELD } from './storage/relation-set.js';
