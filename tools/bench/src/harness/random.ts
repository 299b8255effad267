/** Scrambles 32 bits. Workloads use it as a random number that depends only on its argument. */
export function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16) ^ 0x5bd1e995, 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** A whole number from 0 up to `limit`, fixed by `index` and `stream`. */
export function pick(limit: number, index: number, stream: number): number {
  return (mix(mix(stream) + index) >>> 1) % limit;
}

/** The numbers from 0 up to `length`, in an order fixed by `stream`. */
export function permutation(length: number, stream: number): number[] {
  const order = Array.from({ length }, (_, index) => index);
  for (let last = length - 1; last > 0; last--) {
    const other = pick(last + 1, last, stream);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

/** A number from 0 up to 1 that a 32-bit float holds exactly, fixed by `index` and `stream`. */
export function fraction(index: number, stream: number): number {
  return (mix(mix(stream) + index) >>> 8) / 2 ** 24;
}
