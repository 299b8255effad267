import { simulateOnThreads } from '../on-threads.js';

Object.assign(globalThis, { outcome: simulateOnThreads(2) });
