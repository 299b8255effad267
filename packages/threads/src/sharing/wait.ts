import { BOARD } from '../workers/board.js';

/** A chunk seldom takes longer. After that the caller sleeps if it may, as the worker may be waiting for its core. */
const SPIN_MS = 0.1;
const NAP_MS = 20;
/** A longer step of the clock means that this thread was paused too, as in a debugger or a laptop's sleep. */
const LONGEST_STEP_MS = 50;

/** Returns `false` on a thread that may not sleep, such as a page's own. */
function nap(board: Int32Array, left: number): boolean {
  try {
    Atomics.wait(board, BOARD.left, left, NAP_MS);
    return true;
  } catch {
    return false;
  }
}

/** Waits for the chunks that workers have taken, and attends to their requests. Returns `false` if they are not done in `patience` milliseconds. */
export function waitForChunks(
  board: Int32Array,
  since: number,
  patience: number,
  attend: () => void,
): boolean {
  let waited = 0;
  let mayNap = true;
  for (let left; (left = Atomics.load(board, BOARD.left)) !== 0;) {
    if (waited > patience) return false;
    if (left >= BOARD.request) {
      attend();
      waited = 0;
    } else if (mayNap && waited > SPIN_MS) mayNap = nap(board, left);
    const now = performance.now();
    waited += Math.min(now - since, LONGEST_STEP_MS);
    since = now;
  }
  return true;
}
