// What `compile` and `threads` need. It changes without notice, so applications do not import it.
import * as wasm from './wasm/code.js';

export { wasm };
export { gather } from './memory/gather.js';
export { maxPagesOf } from './memory/simd-memory.js';
export { SlabAllocator } from './memory/slab-allocator.js';
export { AREA_BYTES, type Slab } from './memory/slab.js';
export { allValues } from './program/arrange.js';
export { Builder, type VectorName } from './program/builder.js';
export { byLane, testByLane, wordOf } from './program/by-lane.js';
export { CALL_OPERANDS, CALL_WANTED, callForRows } from './program/calls.js';
export type {
  LaneColumn,
  InnerLoop,
  Instruction,
  LoopProgram,
  Position,
  ValueType,
} from './program/loop-program.js';
export { AREA, compileLoop, ENTRY_COUNT, entryWord, STOPPED_ENTRY } from './program/loop-writer.js';
export { printProgram } from './program/print.js';
export { gatherAt, loadColumn, loadLanes, loadWidened, loadWords, scatter } from './program/transfers.js';
export { broadcastAt, storeBits, storeColumn, typeOf } from './program/transfers.js';
export { vector } from './program/vector-operations.js';
export type { Exported, Imports, Portable } from './wasm/portable.js';
