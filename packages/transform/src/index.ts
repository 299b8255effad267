export { CommandBuffer } from './commands.js';
export { Pass } from './transformers/pass.js';
export { Prefab } from './prefabs/prefab.js';
export type { Initialiser, NeedsCallback, PartViews, SpawnCallback } from './prefabs/prefab.js';
export { despawn, ensure, insert, remove, take } from './transformers/terms.js';
export type { ChangeKind, ChangeTerm, StagedView, TransformTerm } from './transformers/terms.js';
export { QueryTransformer } from './transformers/transformer.js';
export type { NoBooleanUseWhere } from './transformers/transformer.js';
export { Transforms } from './transforms.js';
