export { ArrayCopy } from './array-copy.js';
export type { NumberArray } from './array-copy.js';
export { bytesOf, compareNames, compareTexts } from './bytes/items.js';
export { murmur3 } from './bytes/murmur3.js';
export { Reader } from './bytes/reader.js';
export { Refusal } from './bytes/refusal.js';
export { Writer } from './bytes/writer.js';
export type * from './part.js';
