import type { RowNumbers } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import type { EntityPool } from '@ordo-ecs/entity';
import type { CellLayout } from '../grid/layout.js';
import type { Span, bindSearches } from '../grid/searches.js';
import type { Current } from './current.js';

export type Accept = (neighbour: unknown) => unknown;

/** The numbers of the members that a search has found. */
export interface FoundList {
  /** It has some row's number at `count` too. */
  members: Int32Array;
  count: number;
  /** Its own memory, which `members` usually is. */
  buffer: Int32Array;
  /** While no search has it: the next such list. */
  next: FoundList | null;
}

/** Finds members by number. */
export interface Finder {
  /** What to look for: x, y, z and a radius, or the two corners of a box. A fraction that is passed is allocated. */
  readonly shape: Float64Array;
  inBall(): FoundList;
  inBox(): FoundList;
  nearest(accept: Accept | undefined): number;
  /** A list that is never released is simply collected. */
  release(list: FoundList): void;
  isAlive(member: number): boolean;
}

/** A template that gives the logic of searches its plain primitives. */
// prettier-ignore
export const bindFinder = /* @__PURE__ */ template(function (
  layout: CellLayout, isSolid: boolean, current: Current, pool: EntityPool, sequence: RowNumbers, bind: typeof bindSearches.shared,
): Finder {
  const { handles, slotMask } = pool;
  const shape = new Float64Array(6);
  let spare: FoundList | null = null;

  const release = (list: FoundList) => {
    list.next = spare;
    spare = list;
  };

  const grow = (list: FoundList, length: number) => {
    const buffer = new Int32Array(2 * length);
    buffer.set(list.buffer);
    list.buffer = buffer;
  };

  const isAlive = (member: number) => {
    const entity = current.entities[member];
    return handles[entity & slotMask] === entity;
  };

  /**
   * Lists the members in a box, or in a ball whose span is given or else found. A candidate is written down before it is
   * tested, so that no branch depends on the test. It is too long for V8 to inline, which leaves room for the iterator.
   */
  const list = (isBox: boolean, given: Span | null): FoundList => {
    const x = shape[0];
    const y = shape[1];
    const z = shape[2];
    const limit = given === null ? shape[3] * shape[3] : shape[3];
    const { start, length, stripsY, stripsZ } = given ?? ballSpan(x, y, z, shape[3]);
    const { size, strideY, strideZ } = layout;
    const { starts, xs, ys, zs } = current;
    const found = spare ?? { members: starts, count: 0, buffer: new Int32Array(64), next: null };
    spare = found.next;
    if (!isBox && limit === Infinity) {
      found.count = starts[length];
      found.members = sequence.upTo(found.count + 1);
      return found;
    }
    let count = 0;
    for (let k = 0; k < stripsZ; k++) {
      for (let j = 0; j < stripsY; j++) {
        let first = (start + Math.imul(j, strideY) + Math.imul(k, strideZ)) & (size - 1);
        for (let last = first + length; last > 0; last -= size, first = 0) {
          const from = starts[first];
          const to = starts[Math.min(last, size)];
          if (count + to - from >= found.buffer.length) grow(found, count + to - from);
          const { buffer } = found;
          if (isBox) {
            for (let member = from; member < to; member++) {
              const isInX = +(xs[member] >= x) & +(xs[member] <= shape[3]);
              const isInY = +(ys[member] >= y) & +(ys[member] <= shape[4]);
              buffer[count] = member;
              count += isInX & isInY & (isSolid ? +(zs[member] >= z) & +(zs[member] <= shape[5]) : 1);
            }
          } else {
            for (let member = from; member < to; member++) {
              const dx = xs[member] - x;
              const dy = ys[member] - y;
              const dz = isSolid ? zs[member] - z : 0;
              buffer[count] = member;
              count = (count + +((isSolid ? dx * dx + dy * dy + dz * dz : dx * dx + dy * dy) <= limit)) | 0;
            }
          }
        }
      }
    }
    found.members = found.buffer;
    found.count = count;
    return found;
  };

  const { boxSpan, ballSpan, nearest } = bind<FoundList, unknown>(layout, isSolid, {
    listBall(span, x, y, z, limit) {
      shape[0] = x;
      shape[1] = y;
      shape[2] = z;
      shape[3] = limit;
      return list(false, span);
    },
    memberAt: ({ members }, index) => members[index],
    release,
    distanceTo(member, x, y, z) {
      const dx = current.xs[member] - x;
      const dy = current.ys[member] - y;
      const dz = isSolid ? current.zs[member] - z : 0;
      return isSolid ? dx * dx + dy * dy + dz * dz : dx * dx + dy * dy;
    },
    slotOf: (member) => current.entities[member] & slotMask,
    isAlive,
    neighbourOf: (member) => current.neighbourOf(member),
  });

  return {
    shape,
    inBall: () => list(false, null),
    inBox: () => list(true, boxSpan(shape[0], shape[1], shape[2], shape[3], shape[4], shape[5])),
    nearest: (accept) => nearest(shape[0], shape[1], shape[2], shape[3], accept),
    release,
    isAlive,
  };
});
