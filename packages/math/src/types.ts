/** Functions that give the same bits on every engine. They agree with `Math`'s to 1e-10, absolutely or relatively. */
export interface PortableMath {
  /** For angles up to 1e6 radians, as are `cos` and `tan`. */
  readonly sin: (angle: number) => number;
  readonly cos: (angle: number) => number;
  readonly tan: (angle: number) => number;
  readonly asin: (x: number) => number;
  readonly acos: (x: number) => number;
  readonly atan: (x: number) => number;
  readonly atan2: (y: number, x: number) => number;
  readonly exp: (x: number) => number;
  readonly log: (x: number) => number;
  /** A whole power of a whole number is exact up to 1e9. */
  readonly pow: (base: number, exponent: number) => number;
  /** The length of a vector of up to four numbers. */
  readonly hypot: (x: number, y?: number, z?: number, w?: number) => number;
  /** Mixes 32-bit integers, such as a handle, a tick and a seed, into a number from 0 up to 1. It has no state. */
  readonly random: (a: number, b?: number, c?: number) => number;
}
