// What the packages above need. It changes without notice, so applications do not import it.
export type { CellLayout } from './grid/layout.js';
export { bindSearches } from './grid/searches.js';
export type { IndexMembers } from './members/members.js';
export type { NamedPart } from './members/setup.js';
export { membersOf } from './spatial-index.js';
