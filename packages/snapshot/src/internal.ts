// What the packages above need. It changes without notice, so applications do not import it.
export { Mirrors } from './mirrors/mirrors.js';
export type { Mirror } from './mirrors/mirrors.js';
export { pickBirths, readBirths } from './mirrors/pairing.js';
export type { Pairing } from './mirrors/pairing.js';
