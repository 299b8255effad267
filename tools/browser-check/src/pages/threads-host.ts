import { outcomeOf } from '../in-worker.js';

Object.assign(globalThis, { outcome: outcomeOf('threads-worker.js') });
