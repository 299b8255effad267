// What the packages above need. It changes without notice, so applications do not import it.
export * from './moves/bundles.js';
export * from './moves/edge.js';
export * from './moves/edges.js';
export * from './schema/component.js';
export * from './store/change-guard.js';
export * from './store/graph.js';
export * from './store/registry.js';
export * from './store/rows.js';
export * from './store/storage.js';
export * from './tables/allocator.js';
export * from './tables/archetype.js';
export * from './tables/column.js';
export * from './tables/int-buffer.js';
export * from './tables/list-copy.js';
export * from './tables/reorder.js';
export * from './tables/table.js';
export * from './values/payload.js';
