import { outcomeOf } from '../in-worker.js';

Object.assign(globalThis, { outcome: outcomeOf('worker.js') });
