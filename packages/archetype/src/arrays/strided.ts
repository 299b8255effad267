import { template } from '@ordo-ecs/codegen';
import type { ColumnData, RowCopy, Strided } from '../fields/kind.js';

const bindCopy = /* @__PURE__ */ template(function (
  rest: RowCopy | null,
  source: ColumnData,
  target: ColumnData,
  stride: number,
): RowCopy {
  return (from, to) => {
    if (rest !== null) rest(from, to);
    for (let index = 0; index < stride; index++) target[to * stride + index] = source[from * stride + index];
  };
});

export const STRIDED: Strided = {
  bindCopy,
  repeat(lane, stride, start, count) {
    for (let done = 1; done < count; done *= 2) {
      lane.copyWithin(
        (start + done) * stride,
        start * stride,
        (start + Math.min(done, count - done)) * stride,
      );
    }
  },
};
