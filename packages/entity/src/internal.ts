// What the packages above need. It changes without notice, so applications do not import it.
export { PoolState, nextHandles, readEntities, readHandles, readSlotBits, writeEntities } from './state.js';
