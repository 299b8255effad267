import { exponentOf, powerOfTwo } from './exponents.js';
import { bindMath } from './functions.js';
import type { PortableMath } from './types.js';

function makeMath(): PortableMath {
  return Object.freeze(bindMath.shared(exponentOf, powerOfTwo));
}

/** Sines, powers and random numbers that are the same on every engine, called plainly or compiled. */
export const math: PortableMath = /* @__PURE__ */ makeMath();
