import type { Storage } from './node.js';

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

export function facts(min: number, max: number, flags: Partial<Facts> = {}): Facts {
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
export const isPlainInt32 = (a: Facts): boolean => isInt32(a) && !a.mayBeMinusZero;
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
