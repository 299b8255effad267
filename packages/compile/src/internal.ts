// For those who work on the compiler. It changes without notice, so applications do not import it.
export { printForms } from './print-forms.js';
