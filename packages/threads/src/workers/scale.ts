import { template } from '@ordo-ecs/codegen';

/**
 * V8 does not count shared memory when it decides to collect garbage, and a worker makes no other garbage. So a slab
 * that a thread lets go of is given a buffer of its size, which V8 does count, and whose pages are never touched.
 */
// prettier-ignore
export const bindScale = /* @__PURE__ */ template(function () {
  const weights = new WeakMap<object, ArrayBuffer>();
  return (buffer: ArrayBufferLike): void => {
    try {
      weights.set(buffer, new ArrayBuffer(buffer.byteLength));
    } catch {
      // The engine has collected garbage before it refused.
    }
  };
});
