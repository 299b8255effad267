// What the packages above need. It changes without notice, so applications do not import it.
export { ByHandle } from './listing/handle-fetchers.js';
export type { Order } from './listing/ordered-matcher.js';
export { Ordering } from './listing/ordering.js';
export { FieldOrdering } from './order-by.js';
export { precedes } from './sorting/sorter.js';
