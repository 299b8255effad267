export type { OrderTerm } from './listing/ordering.js';
export { orderBy } from './order-by.js';
export type { OrderField } from './order-by.js';
