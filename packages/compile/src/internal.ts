// For `threads`, and for those who work on the compiler. It changes without notice, so applications do not import it.
export { ENTRY, PARAMETER, wordFor } from './lowering/layout.js';
export { DRAIN } from './lowering/records.js';
export { bindEngine } from './operations/engine.js';
export { printForms } from './print-forms.js';
export type { Directory } from './running/directory.js';
export { ALL_ROWS, areaOf, bindRows, EXACT_ROWS } from './running/sweep.js';
export type { Rows, Sharing, Sweep, SweepParts } from './running/sweep.js';
