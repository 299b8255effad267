// MurmurHash3_x86_128, by Austin Appleby: a wide hash that needs only 32-bit arithmetic. It is written out here
// because a column must be hashed in place, a word at a time, and without WebAssembly.
const C1 = 0x239b961b;
const C2 = 0xab0e9789 | 0;
const C3 = 0x38b34ae5;
const C4 = 0xa1e38b93 | 0;

const rotate = (word: number, bits: number) => (word << bits) | (word >>> (32 - bits));
const scramble = (word: number, before: number, bits: number, after: number) =>
  Math.imul(rotate(Math.imul(word, before), bits), after);

function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function absorb(state: Int32Array, words: Int32Array, end: number): void {
  let a = state[0];
  let b = state[1];
  let c = state[2];
  let d = state[3];
  for (let at = 0; at < end; at = (at + 4) | 0) {
    a = (Math.imul(rotate(a ^ scramble(words[at], C1, 15, C2), 19) + b, 5) + 0x561ccd1b) | 0;
    b = (Math.imul(rotate(b ^ scramble(words[at | 1], C2, 16, C3), 17) + c, 5) + 0x0bcaa747) | 0;
    c = (Math.imul(rotate(c ^ scramble(words[at | 2], C3, 17, C4), 15) + d, 5) + 0x96cd1c35) | 0;
    d = (Math.imul(rotate(d ^ scramble(words[at | 3], C4, 18, C1), 13) + a, 5) + 0x32ac3b17) | 0;
  }
  state[0] = a;
  state[1] = b;
  state[2] = c;
  state[3] = d;
}

function blend(state: Int32Array): void {
  state[0] += state[1] + state[2] + state[3];
  for (let lane = 1; lane < 4; lane++) state[lane] += state[0];
}

/** Word `index` of the bytes from `start` on, with zeros past their end. */
function tailWord(bytes: Uint8Array, start: number, index: number): number {
  let word = 0;
  for (let at = Math.min(start + 4 * index + 4, bytes.length) - 1; at >= start + 4 * index; at--) {
    word = (word << 8) | bytes[at];
  }
  return word;
}

/** MurmurHash3_x86_128 of some bytes, as its four 32-bit words. It is the checksum of a save. */
export function murmur3(bytes: Uint8Array, seed = 0): Int32Array<ArrayBuffer> {
  if (bytes.byteOffset % 4 !== 0) bytes = new Uint8Array(bytes);
  const body = bytes.length - (bytes.length % 16);
  const state = new Int32Array(4).fill(seed);
  if (body > 0) absorb(state, new Int32Array(bytes.buffer, bytes.byteOffset, body / 4), body / 4);
  state[0] ^= scramble(tailWord(bytes, body, 0), C1, 15, C2) ^ bytes.length;
  state[1] ^= scramble(tailWord(bytes, body, 1), C2, 16, C3) ^ bytes.length;
  state[2] ^= scramble(tailWord(bytes, body, 2), C3, 17, C4) ^ bytes.length;
  state[3] ^= scramble(tailWord(bytes, body, 3), C4, 18, C1) ^ bytes.length;
  blend(state);
  for (let lane = 0; lane < 4; lane++) state[lane] = avalanche(state[lane]);
  blend(state);
  return state;
}
