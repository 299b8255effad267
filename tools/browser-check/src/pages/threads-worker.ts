import { simulateOnThreads } from '../on-threads.js';

postMessage(await simulateOnThreads(2));
