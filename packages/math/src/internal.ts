// What the packages above need. It changes without notice, so applications do not import it.
export { exponentOf, powerOfTwo } from './exponents.js';
export { bindMath } from './functions.js';
