import { StandaloneStore } from './store/standalone.js';
import type { ArchetypeStore as PublicStore, StoreOptions } from './store/types.js';

export { array } from './arrays/array.js';
export { component } from './components/component.js';
export type { ComponentOptions } from './components/component.js';
export { enumOf } from './fields/enum.js';
export { object } from './objects/object.js';
export type * from './schema/types.js';
export type { ArchetypeColumns, ArchetypeStats, StoreOptions } from './store/types.js';
export type { Allocation, Allocator } from './tables/allocator.js';
export { describeShape } from './tables/archetype.js';

export type ArchetypeStore = PublicStore;
export const ArchetypeStore: new (options?: StoreOptions) => ArchetypeStore = StandaloneStore;
