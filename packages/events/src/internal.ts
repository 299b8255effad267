// What the packages above need. It changes without notice, so applications do not import it.
export { EventCursor } from './cursor.js';
export { EventLog } from './log.js';
export { ReaderPosition } from './position.js';
