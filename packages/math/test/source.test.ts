import { math } from '@ordo-ecs/math';
import { bindMath, exponentOf, powerOfTwo } from '@ordo-ecs/math/internal';
import { expect, it } from 'vitest';

const VALUES = [0, 5e-324, 1e-305, 0.3, 1, 2, 7.5, 710, 1e5, 1.7e308, Infinity, NaN].flatMap((x) => [x, -x]);

it('uses nothing that an engine may approximate', () => {
  const used = new Set(bindMath.source.match(/Math\.\w+|\*\*/g));
  expect([...used].sort()).toEqual(['Math.abs', 'Math.floor', 'Math.imul', 'Math.sqrt']);
});

it.each([0, -1, 1e300, NaN])(
  'gives the same bits from its text, with primitives that give %d out of range',
  (junk) => {
    const copy = new Function(`return ${bindMath.source}`)()(
      (x) => (x >= 2 ** -1022 && x < Infinity ? exponentOf(x) : junk),
      (k) => (Number.isInteger(k) && k >= -1022 && k <= 1023 ? powerOfTwo(k) : junk),
    );
    const resultsOf = (functions) =>
      Object.values(functions).map((each) => VALUES.flatMap((x) => VALUES.map((y) => each(x, y))));
    expect(resultsOf(copy)).toEqual(resultsOf(math));
  },
);
