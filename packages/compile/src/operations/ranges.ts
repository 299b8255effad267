// What is known of a result, from what is known of its operands.
import {
  anything,
  either,
  type Facts,
  facts,
  factsOfStorage,
  magnitudeOf,
  truncatesToInt32,
} from '../ir/facts.js';

const mayBeZero = ({ min, max }: Facts) => min <= 0 && max >= 0;
const mayBeNegative = (a: Facts) => a.min < 0 || a.mayBeMinusZero;
const mayBeInfinite = (a: Facts) => magnitudeOf(a) === Infinity;

/** Rounding never reverses an order, so the bounds of a result are among the results of the bounds. */
function arithmetic(a: Facts, b: Facts, bounds: number[], flags: Partial<Facts>): Facts {
  const mayBeNaN = a.mayBeNaN || b.mayBeNaN || mayBeInfinite(a) || mayBeInfinite(b);
  return facts(Math.min(...bounds), Math.max(...bounds), { whole: a.whole && b.whole, mayBeNaN, ...flags });
}

export function product(a: Facts, b: Facts): Facts {
  // Fractions can underflow to zero.
  const vanishes = (x: Facts, y: Facts) =>
    x.mayBeMinusZero || ((mayBeZero(x) || !x.whole || !y.whole) && y.min < 0);
  const corners = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
  return arithmetic(a, b, corners, { mayBeMinusZero: vanishes(a, b) || vanishes(b, a) });
}

export function square(a: Facts): Facts {
  return facts(0, magnitudeOf(a) ** 2, { whole: a.whole, mayBeNaN: a.mayBeNaN });
}

export const rounded = (a: Facts, round: (a: number) => number): Facts =>
  a.whole
    ? a
    : facts(round(a.min), round(a.max), {
        ...a,
        whole: true,
        mayBeMinusZero: round === Math.floor ? a.mayBeMinusZero : mayBeNegative(a),
      });

/** What `a | 0` gives. */
function int32(a: Facts): Facts {
  if (!truncatesToInt32(a)) return factsOfStorage('i32');
  const [min, max] = [a.min | 0, a.max | 0];
  return a.mayBeNaN ? facts(Math.min(min, 0), Math.max(max, 0)) : facts(min, max);
}

/** Every integer with no more bits than these have. */
export function bitsOf(left: Facts, right: Facts): Facts {
  const [a, b] = [int32(left), int32(right)];
  const limit = 2 ** (32 - Math.clz32(Math.max(a.max, b.max, ~a.min, ~b.min)));
  return facts(a.min < 0 || b.min < 0 ? -limit : 0, limit - 1);
}

/** The least and greatest count of a shift. */
function countsOf(count: Facts): [number, number] {
  const { min, max } = int32(count);
  return min >= 0 && max <= 31 ? [min, max] : [0, 31];
}

function shifted({ min, max }: Facts, count: Facts, direction: 1 | -1): Facts {
  const bounds = countsOf(count).flatMap((bits) =>
    [min, max].map((a) => Math.floor(a * 2 ** (direction * bits))),
  );
  return facts(Math.min(...bounds), Math.max(...bounds));
}

export type Range = (a: Facts, b: Facts) => Facts;

export const sum: Range = (a, b) =>
  arithmetic(a, b, [a.min + b.min, a.max + b.max], { mayBeMinusZero: a.mayBeMinusZero && b.mayBeMinusZero });

export const difference: Range = (a, b) =>
  arithmetic(a, b, [a.min - b.max, a.max - b.min], { mayBeMinusZero: a.mayBeMinusZero });

export const quotient: Range = (a, b) => {
  if (mayBeZero(b)) return anything();
  const corners = [a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max];
  return arithmetic(a, b, corners, { whole: false, mayBeMinusZero: mayBeNegative(a) || b.min < 0 });
};

export const remainder: Range = (a, b) => {
  const whole = a.whole && b.whole;
  const limit = Math.max(0, magnitudeOf(b) - Number(whole));
  return facts(Math.max(Math.min(a.min, 0), -limit), Math.min(Math.max(a.max, 0), limit), {
    whole,
    mayBeNaN: a.mayBeNaN || b.mayBeNaN || mayBeInfinite(a) || mayBeZero(b),
    mayBeMinusZero: mayBeNegative(a),
  });
};

export const negated: Range = (a) => facts(-a.max, -a.min, { ...a, mayBeMinusZero: mayBeZero(a) });
export const absolute: Range = (a) =>
  facts(Math.max(0, a.min, -a.max), magnitudeOf(a), { ...a, mayBeMinusZero: false });
export const least: Range = (a, b) => either(a, b, Math.min(a.min, b.min), Math.min(a.max, b.max));
export const greatest: Range = (a, b) => either(a, b, Math.max(a.min, b.min), Math.max(a.max, b.max));

export const root: Range = (a) =>
  facts(0, Math.sqrt(a.max), { ...a, whole: false, single: false, mayBeNaN: a.mayBeNaN || a.min < 0 });

export const single: Range = (a) =>
  facts(Math.fround(a.min), Math.fround(a.max), {
    ...a,
    single: true,
    mayBeMinusZero: a.whole ? a.mayBeMinusZero : mayBeNegative(a),
  });

export const masked: Range = (a, b) => {
  const limits = [int32(a), int32(b)].filter(({ min }) => min >= 0).map(({ max }) => max);
  return limits.length > 0 ? facts(0, Math.min(...limits)) : bitsOf(a, b);
};

export const merged: Range = (a, b) => (magnitudeOf(b) === 0 ? int32(a) : bitsOf(a, b));
export const shiftedLeft: Range = (a, count) => int32(shifted(int32(a), count, 1));
export const shiftedRight: Range = (a, count) => shifted(int32(a), count, -1);
export const shiftedUnsigned: Range = (a, count) =>
  shifted(int32(a).min >= 0 ? int32(a) : factsOfStorage('u32'), count, -1);
export const wrappedProduct: Range = (a, b) => int32(product(int32(a), int32(b)));
