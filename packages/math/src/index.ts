export { math } from './math.js';
export type { PortableMath } from './types.js';
