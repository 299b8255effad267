// What the packages above need. It changes without notice, so applications do not import it.
export type { Layout } from './grid/layout.js';
export { bindSearches } from './grid/searches.js';
export type { Primitives, Span } from './grid/searches.js';
export type { Members } from './members/members.js';
export type { Part } from './members/setup.js';
export { membersOf } from './spatial-index.js';
