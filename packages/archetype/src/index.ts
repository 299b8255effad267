export { object } from './fields/object.js';
export { component } from './schema/component.js';
export type { ComponentOptions } from './schema/component.js';
export type * from './schema/types.js';
export type { ArchetypeStats, StoreOptions } from './store/storage.js';
export { ArchetypeStore } from './store/store.js';
export type { Allocation, Allocator } from './tables/allocator.js';
export { describeShape } from './tables/archetype.js';
