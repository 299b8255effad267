import { template } from '@ordo-ecs/codegen';

/**
 * Copies those of `entities[start..end)` whose membership is `wanted` (1 or 0) to `out` from `at` on, and returns the
 * new end. It leaves holes out, and `out` may be `entities` itself. `isSettled` says that they are in slot order,
 * without holes.
 */
// prettier-ignore
export type Filter = (
  entities: Int32Array, start: number, end: number, wanted: number, out: Int32Array, at: number, isSettled: boolean,
) => number;

// prettier-ignore
export const bindFilter = /* @__PURE__ */ template(function (
  pageOf: Int32Array, bits: Int32Array, slotMask: number, rowMask: number,
): Filter {
  const words = pageOf.length;
  return (entities, start, end, wanted, out, at, isSettled) => {
    const flip = wanted - 1;
    let length = at & rowMask;
    for (let first = start & rowMask; first < end; first += 32) {
      const last = Math.min(first + 32, end & rowMask);
      const lowest = entities[first] & slotMask;
      if (isSettled && (entities[last - 1] & slotMask) === lowest + 31 && last === first + 32) {
        // Entities that were made together have neighbouring slots, whose bits give the matches directly.
        const low = bits[lowest >> 5 < words ? pageOf[lowest >> 5] : 0] >>> lowest;
        const high = bits[(lowest + 31) >> 5 < words ? pageOf[(lowest + 31) >> 5] : 0] << -lowest;
        for (let found = (low | high) ^ flip; found !== 0; found &= (found - 1) | 0) {
          out[length] = entities[first + 31 - Math.clz32(found & (-found | 0))];
          length = (length + 1) & rowMask;
        }
        continue;
      }
      for (let index = first; index < last; index++) {
        const entity = entities[index];
        const slot = entity & slotMask;
        if (entity === slot) continue;
        const page = slot >> 5 < words ? pageOf[slot >> 5] : 0;
        out[length] = entity;
        // Without a branch, which would be mispredicted.
        length = (length + (((bits[page] ^ flip) >> slot) & 1)) & rowMask;
      }
    }
    return length;
  };
});
