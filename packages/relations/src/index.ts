export { links } from './links.js';
export type { Links } from './links.js';
export { relation } from './relation.js';
export type { AnyRelation, RelationOptions } from './relation.js';
export { parentsFirst } from './terms/parents-first.js';
export { via } from './terms/via.js';
export type { ViaTerm } from './terms/via.js';
