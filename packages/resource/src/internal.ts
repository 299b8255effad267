// What the packages above need. It changes without notice, so applications do not import it.
export { ResourceValues } from './values.js';
