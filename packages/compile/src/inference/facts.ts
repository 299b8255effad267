import type { Operation, Storage } from '../graph/node.js';

/** What is known of a number. */
export interface Facts {
  /** Bounds, unless it is NaN. */
  readonly min: number;
  readonly max: number;
  /** It is a finite integer, unless it is NaN. */
  readonly whole: boolean;
  /** An f32 holds it exactly. */
  readonly single: boolean;
  readonly mayBeNaN: boolean;
  readonly mayBeMinusZero: boolean;
}

const INT_MIN = -(2 ** 31);
const INT_MAX = 2 ** 31 - 1;
const UINT_MAX = 2 ** 32 - 1;
export const LARGEST_SINGLE_INTEGER = 2 ** 24;

/** Most integers in a game are within this of zero, which leaves room to add and scale them in 32 bits. */
export const SMALL = 2 ** 22;

export const magnitudeOf = ({ min, max }: Facts): number => Math.max(-min, max);

function facts(min: number, max: number, flags: Partial<Facts> = {}): Facts {
  min = min >= -Infinity ? min : -Infinity;
  max = max <= Infinity ? max : Infinity;
  const magnitude = Math.max(-min, max);
  const whole = (flags.whole ?? true) && magnitude < Infinity;
  const single = flags.single === true || (whole && magnitude <= LARGEST_SINGLE_INTEGER);
  return {
    min,
    max,
    whole,
    single,
    mayBeNaN: flags.mayBeNaN ?? false,
    mayBeMinusZero: flags.mayBeMinusZero ?? false,
  };
}

export const anything = (single = false): Facts =>
  facts(-Infinity, Infinity, { single, mayBeNaN: true, mayBeMinusZero: true });

export const isInteger = ({ whole, mayBeNaN }: Facts): boolean => whole && !mayBeNaN;
export const isInt32 = (a: Facts): boolean => isInteger(a) && a.min >= INT_MIN && a.max <= INT_MAX;
export const isUint32 = (a: Facts): boolean => isInteger(a) && a.min >= 0 && a.max <= UINT_MAX;
export const isSafeInteger = (a: Facts): boolean => isInteger(a) && magnitudeOf(a) <= Number.MAX_SAFE_INTEGER;
export const isSingle = ({ single }: Facts): boolean => single;
/** Whether cutting off its fraction leaves an i32, or it is NaN. */
export const truncatesToInt32 = ({ min, max }: Facts): boolean => min > INT_MIN - 1 && max < INT_MAX + 1;

export const sameFacts = (a: Facts, b: Facts): boolean =>
  a.min === b.min &&
  a.max === b.max &&
  a.whole === b.whole &&
  a.single === b.single &&
  a.mayBeNaN === b.mayBeNaN &&
  a.mayBeMinusZero === b.mayBeMinusZero;

export function factsOfConstant(value: number): Facts {
  if (Number.isNaN(value)) return facts(0, 0, { mayBeNaN: true });
  const single = Math.fround(value) === value;
  return facts(value, value, {
    whole: Number.isInteger(value),
    single,
    mayBeMinusZero: Object.is(value, -0),
  });
}

/** One of a few broad classes, so that an input which changes causes few compilations. */
export function classOf(value: number): Facts {
  if ((value | 0) !== value || Object.is(value, -0)) return anything(Object.is(Math.fround(value), value));
  return facts(
    value < -SMALL ? INT_MIN : value < 0 ? -SMALL : Math.min(value, 1),
    value > SMALL ? INT_MAX : SMALL,
  );
}

export function admits(a: Facts, value: number): boolean {
  if (value !== value) return a.mayBeNaN;
  if (value < a.min || value > a.max || (a.whole && Math.floor(value) !== value)) return false;
  return (!a.single || Math.fround(value) === value) && (a.mayBeMinusZero || value !== 0 || 1 / value > 0);
}

export function factsOfStorage(storage: Storage): Facts {
  if (storage[0] === 'f') return anything(storage === 'f32');
  const values = 2 ** Number(storage.slice(1));
  return storage[0] === 'u' ? facts(0, values - 1) : facts(-values / 2, values / 2 - 1);
}

/** The facts of a number that is checked to be a small integer. */
export function ifSmall({ min, max, mayBeMinusZero }: Facts): Facts {
  const clamp = (bound: number) => Math.min(Math.max(bound, -SMALL), SMALL);
  return facts(clamp(min), clamp(max), { mayBeMinusZero });
}

export function either(
  a: Facts,
  b: Facts,
  min = Math.min(a.min, b.min),
  max = Math.max(a.max, b.max),
): Facts {
  return facts(min, max, {
    whole: a.whole && b.whole,
    single: a.single && b.single,
    mayBeNaN: a.mayBeNaN || b.mayBeNaN,
    mayBeMinusZero: a.mayBeMinusZero || b.mayBeMinusZero,
  });
}

const mayBeZero = ({ min, max }: Facts) => min <= 0 && max >= 0;
const mayBeNegative = (a: Facts) => a.min < 0 || a.mayBeMinusZero;
const mayBeInfinite = (a: Facts) => magnitudeOf(a) === Infinity;

/** Rounding never reverses an order, so the bounds of a result are among the results of the bounds. */
function arithmetic(a: Facts, b: Facts, bounds: number[], flags: Partial<Facts>): Facts {
  const mayBeNaN = a.mayBeNaN || b.mayBeNaN || mayBeInfinite(a) || mayBeInfinite(b);
  return facts(Math.min(...bounds), Math.max(...bounds), { whole: a.whole && b.whole, mayBeNaN, ...flags });
}

function product(a: Facts, b: Facts): Facts {
  // Fractions can underflow to zero.
  const vanishes = (x: Facts, y: Facts) =>
    x.mayBeMinusZero || ((mayBeZero(x) || !x.whole || !y.whole) && y.min < 0);
  const corners = [a.min * b.min, a.min * b.max, a.max * b.min, a.max * b.max];
  return arithmetic(a, b, corners, { mayBeMinusZero: vanishes(a, b) || vanishes(b, a) });
}

export function square(a: Facts): Facts {
  return facts(0, magnitudeOf(a) ** 2, { whole: a.whole, mayBeNaN: a.mayBeNaN });
}

const rounding = (round: (a: number) => number) => (a: Facts) =>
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
function bitsOf(left: Facts, right: Facts): Facts {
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

type Numeric = Exclude<Operation, 'lt' | 'le' | 'eq' | 'truthy' | 'not' | 'select'>;

/** The facts of each operation's result, from those of its operands. */
export const RULES: Record<Numeric, (a: Facts, b: Facts) => Facts> = {
  add: (a, b) =>
    arithmetic(a, b, [a.min + b.min, a.max + b.max], {
      mayBeMinusZero: a.mayBeMinusZero && b.mayBeMinusZero,
    }),
  sub: (a, b) => arithmetic(a, b, [a.min - b.max, a.max - b.min], { mayBeMinusZero: a.mayBeMinusZero }),
  mul: product,
  div(a, b) {
    if (mayBeZero(b)) return anything();
    const corners = [a.min / b.min, a.min / b.max, a.max / b.min, a.max / b.max];
    return arithmetic(a, b, corners, { whole: false, mayBeMinusZero: mayBeNegative(a) || b.min < 0 });
  },
  mod(a, b) {
    const whole = a.whole && b.whole;
    const limit = Math.max(0, magnitudeOf(b) - Number(whole));
    return facts(Math.max(Math.min(a.min, 0), -limit), Math.min(Math.max(a.max, 0), limit), {
      whole,
      mayBeNaN: a.mayBeNaN || b.mayBeNaN || mayBeInfinite(a) || mayBeZero(b),
      mayBeMinusZero: mayBeNegative(a),
    });
  },
  neg: (a) => facts(-a.max, -a.min, { ...a, mayBeMinusZero: mayBeZero(a) }),
  abs: (a) => facts(Math.max(0, a.min, -a.max), magnitudeOf(a), { ...a, mayBeMinusZero: false }),
  min: (a, b) => either(a, b, Math.min(a.min, b.min), Math.min(a.max, b.max)),
  max: (a, b) => either(a, b, Math.max(a.min, b.min), Math.max(a.max, b.max)),
  sqrt: (a) =>
    facts(0, Math.sqrt(a.max), { ...a, whole: false, single: false, mayBeNaN: a.mayBeNaN || a.min < 0 }),
  floor: /* @__PURE__ */ rounding(Math.floor),
  ceil: /* @__PURE__ */ rounding(Math.ceil),
  trunc: /* @__PURE__ */ rounding(Math.trunc),
  round: /* @__PURE__ */ rounding(Math.round),
  fround: (a) =>
    facts(Math.fround(a.min), Math.fround(a.max), {
      ...a,
      single: true,
      mayBeMinusZero: a.whole ? a.mayBeMinusZero : mayBeNegative(a),
    }),
  and(a, b) {
    const limits = [int32(a), int32(b)].filter(({ min }) => min >= 0).map(({ max }) => max);
    return limits.length > 0 ? facts(0, Math.min(...limits)) : bitsOf(a, b);
  },
  or: (a, b) => (magnitudeOf(b) === 0 ? int32(a) : bitsOf(a, b)),
  xor: bitsOf,
  shl: (a, count) => int32(shifted(int32(a), count, 1)),
  shr: (a, count) => shifted(int32(a), count, -1),
  ushr: (a, count) => shifted(int32(a).min >= 0 ? int32(a) : factsOfStorage('u32'), count, -1),
  imul: (a, b) => int32(product(int32(a), int32(b))),
  clz32: () => facts(0, 32),
};
