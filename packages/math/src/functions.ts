import { template } from '@ordo-ecs/codegen';
import type { PortableMath } from './types.js';

/**
 * A template, whose text `compile` inlines into SIMD lanes. There both sides of a branch usually run, so branches and
 * divisions are few, and there are no tables. It may use only operations that every engine rounds exactly.
 *
 * Each polynomial is the shortest that meets 1e-10 on its interval, with the minimax coefficients that the Remez
 * exchange gives. A change to any of them changes the hashes that users have recorded.
 */
export const bindMath = /* @__PURE__ */ template(function (
  exponentOf: (x: number) => number,
  powerOfTwo: (k: number) => number,
): PortableMath {
  /** The nearest whole number, below 2 ** 51. A sum with 1.5 * 2 ** 52 has no bits left for a fraction. */
  const nearest = (x: number) => x + 6755399441055744 - 6755399441055744;

  /** Whether the sign is minus, for -0 too. */
  const isNegative = (x: number) => x + 1 / x < 0;

  /** `sin(angle - count * π + halfTurns * π)`, for an angle within π / 2 of `count * π`. The error is 2e-11. */
  const wave = (angle: number, count: number, halfTurns: number) => {
    const turns = halfTurns * 0.5;
    const sign = 1 - 4 * Math.abs(turns - nearest(turns));
    // π in two parts. The first has 32 bits, so that its product is exact.
    const x = angle - count * 3.1415926534682512 - count * 1.2154201013012384e-10;
    const z = x * x;
    const tail = -0.00019840782434735318 + z * (2.7521558162446188e-6 + z * -2.382855130504524e-8);
    const y = sign * x * (1 + z * (-0.16666666601723207 + z * (0.00833333031842683 + z * tail)));
    // The polynomial ends a hair above 1, so that the peaks are exact.
    return y > 1 ? 1 : y < -1 ? -1 : y;
  };

  const sin = (angle: number) => {
    const halfTurns = nearest(angle * 0.3183098861837907);
    return wave(angle, halfTurns, halfTurns);
  };

  const cos = (angle: number) => {
    const halfTurns = nearest(angle * 0.3183098861837907 + 0.5);
    return wave(angle, halfTurns - 0.5, halfTurns);
  };

  /** A ratio of polynomials within π / 4 of a zero, and its inverse near a pole. The relative error is 3e-11. */
  const tan = (angle: number) => {
    const count = nearest(angle * 0.6366197723675814);
    // Next to a pole nearly all digits cancel, so π / 2 needs three parts.
    const x =
      angle - count * 1.5707963267341256 - count * 6.077100506303966e-11 - count * 2.0222662487959506e-21;
    const z = x * x;
    const odd = x * (1 + z * (-0.11136105455743915 + z * 0.0010751243287336059));
    const even = 1 + z * (-0.44469438657841365 + z * 0.015973234508498493);
    const isPole = nearest(count * 0.5) !== count * 0.5;
    return (isPole ? -even : odd) / (isPole ? odd : even);
  };

  /** The arctangent from 0 to 1, in two chains that the processor overlaps. The error is 3e-11. */
  const octant = (x: number) => {
    const z = x * x;
    const w = z * z;
    const evenTail = -0.053061910217069845 + w * (-0.015091316958330239 + w * -0.0006103289622232158);
    const even =
      -0.33333330437258113 + w * (-0.14283246398065427 + w * (-0.08955781512387115 + w * evenTail));
    const oddTail = 0.07177863936055252 + w * (0.03279879037701186 + w * 0.0044321881462915);
    const odd = 0.1999986267054592 + w * (0.11087705842286305 + w * oddTail);
    return x * (1 + z * even + w * odd);
  };

  const atan2 = (y: number, x: number) => {
    const pi = 3.141592653589793;
    if (y === 0) return x !== x ? x : isNegative(x) ? (isNegative(y) ? -pi : pi) : y;
    const across = Math.abs(x);
    const up = Math.abs(y);
    const isSteep = up > across;
    // Two infinities have no ratio.
    const least = up === across ? 0.25 * pi : octant((isSteep ? across : up) / (isSteep ? up : across));
    const acute = isSteep ? 0.5 * pi - least : least;
    const angle = x < 0 ? pi - acute : acute;
    return y < 0 ? -angle : angle;
  };

  const atan = (x: number) => atan2(x, 1);
  const asin = (x: number) => atan2(x, Math.sqrt((1 - x) * (1 + x)));
  const acos = (x: number) => atan2(Math.sqrt((1 - x) * (1 + x)), x);

  /** `exp(x) * 2 ** k`, for an `x` within ln(2) / 2 of 0 and a whole `k` within 2,000. The relative error is 5e-11. */
  const scaledExp = (x: number, k: number) => {
    const z = x * x;
    const even = 1 + z * (0.500000007714216 + z * (0.041666272564895954 + z * 0.001394589692475207));
    const odd =
      1.000000000208596 + z * (0.16666665163670136 + z * (0.008333568934255289 + z * 0.00019767652077479385));
    // In two steps, which overflow and underflow as the true result does.
    const half = Math.floor(k * 0.5);
    return (even + x * odd) * powerOfTwo(half) * powerOfTwo(k - half);
  };

  const exp = (power: number) => {
    const x = power > 1000 ? 1000 : power < -1000 ? -1000 : power;
    const k = nearest(x * 1.4426950408889634);
    // ln(2) in two parts, as π is above.
    return scaledExp(x - k * 0.6931471803691238 - k * 1.9082149292705877e-10, k);
  };

  /** The exponent of the power of two that is nearest to a positive, finite `x`. A tiny one is made normal first. */
  const octaveOf = (x: number) => {
    const isTiny = x < 1e-300;
    return exponentOf(x * (isTiny ? 4294967296 * 4294967296 : 1) * 0.7071067811865476) + (isTiny ? -63 : 1);
  };

  /** `log(x / 2 ** octave)`. `pow` multiplies its relative error by up to 745, so that is only 3e-14. */
  const logInOctave = (x: number, octave: number) => {
    const half = Math.floor(octave * -0.5);
    const mantissa = x * powerOfTwo(half) * powerOfTwo(-octave - half);
    const s = (mantissa - 1) / (mantissa + 1);
    const z = s * s;
    const tail = 0.28572109042937366 + z * (0.22176194688684286 + z * 0.19584050380403434);
    return s * (2 + z * (0.6666666667579969 + z * (0.3999999562262066 + z * tail)));
  };

  const log = (x: number) => {
    const octave = octaveOf(x);
    const y = octave * 0.6931471805599453 + logInOctave(x, octave);
    return x > 0 ? (x < Infinity ? y : x) : x === 0 ? -Infinity : NaN;
  };

  /** `pow` for a base that is not negative, and an exponent that is not 0. */
  const raise = (base: number, exponent: number) => {
    const octave = octaveOf(base);
    const rest = logInOctave(base, octave);
    const octaves =
      exponent * (base === 0 ? -Infinity : base < Infinity ? octave + rest * 1.4426950408889634 : base);
    const isExtreme = Math.abs(octaves) > 1500;
    const k = nearest(isExtreme ? (octaves > 0 ? 1500 : -1500) : octaves);
    return scaledExp(isExtreme ? 0 : (exponent * octave - k) * 0.6931471805599453 + exponent * rest, k);
  };

  const pow = (base: number, exponent: number) => {
    const size = raise(Math.abs(base), exponent);
    const isWhole = Math.floor(exponent) === exponent;
    // So that 10 ** 2 is not 99.99….
    const isExact = isWhole && exponent > 0 && Math.floor(base) === base && size < 2e9;
    const y = isExact ? nearest(size) : size;
    const isOdd = isWhole && Math.floor(exponent * 0.5) * 2 !== exponent;
    const signed = isOdd && isNegative(base) ? -y : y;
    const isComplex = base < 0 && base > -Infinity && !isWhole;
    return exponent === 0 ? 1 : exponent === 1 ? base : isComplex ? NaN : signed;
  };

  const squared = (x: number, y: number, z: number, w: number) => x * x + y * y + z * z + w * w;

  const hypot = (x: number, y = 0, z = 0, w = 0) => {
    const sum = squared(x, y, z, w);
    if (sum > 1e-280 && sum < 1e280) return Math.sqrt(sum);
    // The squares have overflowed or underflowed. These scales are 2 ** -600 and 2 ** 600.
    const scale = sum > 1 ? 2.409919865102884e-181 : 4.149515568880993e180;
    const length = Math.sqrt(squared(x * scale, y * scale, z * scale, w * scale)) / scale;
    // An infinity wins even over NaN.
    const isInfinite =
      Math.abs(x) === Infinity ||
      Math.abs(y) === Infinity ||
      Math.abs(z) === Infinity ||
      Math.abs(w) === Infinity;
    return isInfinite ? Infinity : length;
  };

  /** The finaliser of MurmurHash3: each bit of a word changes about half of the result's. */
  const mix = (word: number) => {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b | 0);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35 | 0);
    return twice ^ (twice >>> 16);
  };

  const random = (a: number, b = 0, c = 0) => {
    // 2 ** 32 over the golden ratio, whose multiples spread a counter over all the bits.
    const golden = 0x9e3779b9 | 0;
    const first = mix(a ^ golden);
    const second = mix((first + Math.imul(b, golden)) | 0);
    // `first` comes in again, or else every `a` would walk the same sequence from another start.
    return (mix((second + first + Math.imul(c, golden)) | 0) >>> 0) / 4294967296;
  };

  return { sin, cos, tan, asin, acos, atan, atan2, exp, log, pow, hypot, random };
});
