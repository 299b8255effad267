// What the packages above need. It changes without notice, so applications do not import it.
export type { PassChanges } from './transformers/changes.js';
export { BatchLoop } from './prefabs/batch-loop.js';
export { BatchSpawner, type BatchSource } from './prefabs/batch-spawner.js';
export { Transaction } from './transformers/transaction.js';
export { Transfer } from './transformers/transfer.js';
export { QueryTransformer, planOfTransformer } from './transformers/transformer.js';
