// The two steps that arithmetic cannot take quickly. A compiler has its own way to reach a float's bits.

const BIAS = 1023;

function listPowers(): Float64Array {
  const powers = new Float64Array(2048).fill(1);
  for (let k = 1; k <= BIAS; k++) {
    powers[BIAS + k] = powers[BIAS + k - 1] * 2;
    powers[BIAS - k] = powers[BIAS - k + 1] / 2;
  }
  return powers;
}

/** Building the bits instead makes `exp` three times as slow on Node 24. */
const POWERS = /* @__PURE__ */ listPowers();

/** Scratch memory, which holds nothing between calls. */
const BITS = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

/** `Math.floor(Math.log2(x))`, exactly, for a positive, finite and normal `x`. For any other, no result depends on it. */
export function exponentOf(x: number): number {
  BITS.setFloat64(0, x, true);
  return (BITS.getInt32(4, true) >> 20) - BIAS;
}

/** `2 ** k`, exactly, for a whole `k` from -1022 to 1023. For any other, no result depends on it. */
export function powerOfTwo(k: number): number {
  return POWERS[((k | 0) + BIAS) & 2047];
}
