// For tests, which must not depend on timing. It changes without notice, so applications do not import it.
export { tune } from './threaded-allocator.js';
