import { math } from '@ordo-ecs/math';
import { describe, expect, it } from 'vitest';

const COUNT = 30_000;
const { MAX_VALUE, MIN_VALUE, EPSILON } = Number;
const withSigns = (values) => values.flatMap((value) => [value, -value]);

/** Points that fill the range from 0 to 1 evenly, in a different order for each irrational step. */
const spread = (step, count = COUNT) => Array.from({ length: count }, (_, index) => (index * step) % 1);
const between = (low, high, step = Math.SQRT2) => spread(step).map((at) => low + at * (high - low));
/** Every size of number, subnormal ones included. */
const everySize = (step) =>
  between(-1074, 1024, step).map((power, index) => (index % 3 ? 1 : -1) * 2 ** power);
const neighbours = (x) => [x * (1 - EPSILON), x, x * (1 + EPSILON)];
const zip = (...lists) => lists[0].map((_, index) => lists.map((list) => list[index]));

const SMALL = withSigns([
  0,
  MIN_VALUE,
  2 ** -1022,
  1e-300,
  1e-20,
  0.5,
  1 - EPSILON / 2,
  1,
  1 + EPSILON,
  2,
  2.5,
  3,
  Infinity,
  NaN,
]);
const SPECIAL = [...SMALL, ...withSigns([1e20, 2 ** 53 - 1, 2 ** 53, 1e300, MAX_VALUE])];
const PAIRS = SPECIAL.flatMap((x) => SPECIAL.map((y) => [x, y]));

/** The inputs for which a function is further from Math's than `1e-10 * max(floor, |result|)`, or is special where that is not. */
function misses(name, inputs, floor) {
  return inputs
    .map((input) => (Array.isArray(input) ? input : [input]))
    .filter((given) => {
      const [actual, expected] = [math[name](...given), Math[name](...given)];
      if (expected === 0 || actual === 0 || !Number.isFinite(expected)) return !Object.is(actual, expected);
      return !(Math.abs(actual - expected) <= 1e-10 * Math.max(floor, Math.abs(expected)) + MIN_VALUE);
    })
    .slice(0, 5);
}

describe('agrees with Math', () => {
  // The numbers next to a zero or a pole are the hardest.
  const quarterTurns = Array.from({ length: 636_620 }, (_, index) => (index * Math.PI) / 2);
  const angles = [
    ...SMALL,
    ...between(-7, 7),
    ...between(-1e6, 1e6),
    ...everySize(Math.E).filter((x) => Math.abs(x) <= 1e6),
  ];
  it.each(['sin', 'cos', 'tan'])('%s, up to a million radians', (name) => {
    expect(misses(name, angles.concat(quarterTurns), name === 'tan' ? 0 : 1)).toEqual([]);
  });

  it.each(['asin', 'acos', 'atan'])('%s', (name) => {
    const nearOne = withSigns(between(-53, 0).map((power) => 1 - 2 ** power));
    expect(misses(name, [...SPECIAL, ...between(-1.1, 1.1), ...nearOne, ...everySize(Math.E)], 1)).toEqual(
      [],
    );
  });

  it('atan2', () => {
    const plain = zip(between(-5, 5), between(-5, 5, Math.E));
    expect(misses('atan2', [...PAIRS, ...plain, ...zip(everySize(Math.PI), everySize(Math.E))], 1)).toEqual(
      [],
    );
  });

  it('exp, relatively', () => {
    const edges = [709.782712893384, -745.1332191019411].flatMap(neighbours);
    expect(
      misses(
        'exp',
        [...SPECIAL, ...edges, ...between(-2, 2), ...between(-750, 750), ...everySize(Math.E)],
        0,
      ),
    ).toEqual([]);
  });

  it('log, relatively', () => {
    expect(
      misses('log', [...SPECIAL, ...between(0, 3), ...between(0.999, 1.001), ...everySize(Math.E)], 0),
    ).toEqual([]);
  });

  it('pow, relatively, out to the largest and smallest results', () => {
    const extreme = (bases) =>
      zip(bases, between(-760, 720, Math.PI)).map(([x, power]) => [x, power / Math.log(Math.abs(x))]);
    const whole = zip(between(-20, 20), between(-40, 40, Math.E).map(Math.round));
    const bases = [between(0.5, 2), between(1 - 1e-9, 1 + 1e-9), everySize(Math.E)];
    expect(misses('pow', [...PAIRS, ...whole, ...bases.flatMap(extreme)], 0)).toEqual([]);
  });

  it('hypot, relatively, of one to four numbers', () => {
    const alike = everySize(Math.E).map((x) => [x, x / 3, -x / 2, x / 5]);
    const padded = PAIRS.map(([x, y]) => [1, 2, x, y]);
    const inputs = [...SPECIAL, ...PAIRS, ...padded, ...alike, ...zip(everySize(Math.PI), everySize(Math.E))];
    expect(misses('hypot', inputs, 0)).toEqual([]);
  });
});

it('is exact where a game would notice', () => {
  const { sin, cos, atan2, acos, asin, exp, log, hypot } = math;
  const { PI } = Math;
  expect([cos(0), cos(PI), sin(PI / 2), sin(-PI / 2), sin(1e-9)]).toEqual([1, -1, 1, -1, 1e-9]);
  expect([atan2(1, 1), atan2(1, 0), acos(-1), acos(1), asin(1)]).toEqual([PI / 4, PI / 2, PI, 0, PI / 2]);
  expect([exp(0), log(1), hypot(3, 4), math.pow(2, -1074), math.pow(0.25, 0.5)]).toEqual([
    1,
    0,
    5,
    MIN_VALUE,
    0.5,
  ]);
});

it('gives whole powers of whole numbers exactly, up to a billion', () => {
  const wrong = [];
  for (let base = -31_622; base <= 31_622; base++) {
    for (let exponent = 1, power = base; exponent <= 30 && Math.abs(power) <= 1e9; exponent++, power *= base)
      if (math.pow(base, exponent) !== power) wrong.push([base, exponent]);
  }
  expect(wrong).toEqual([]);
});

it('keeps sines and cosines within 1, for any finite angle', () => {
  const angles = [...between(-1e-7, 1e-7), ...everySize(Math.E)];
  expect(angles.filter((x) => !(Math.abs(math.cos(x)) <= 1 && Math.abs(math.sin(x)) <= 1))).toEqual([]);
});
