export const jsonCodec = {
  encode: (value) => new TextEncoder().encode(JSON.stringify(value)),
  decode: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
};

/** A copy of the values of a view or ref that outlives it: each array view becomes an array. */
export const plain = (view) =>
  Object.fromEntries(Object.entries(view).map(([name, value]) => [name, value?.copyTo ? [...value] : value]));

/** How much more the heap and the array buffers hold after the action, when all garbage has gone. */
export function memoryGrowth(action) {
  const measure = () => {
    for (let turn = 0; turn < 3; turn++) globalThis.gc();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = measure();
  action();
  return measure() - before;
}
