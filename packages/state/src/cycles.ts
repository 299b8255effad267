/** Whether following `next`, which holds places in itself or -1 for an end, can lead back to where it started. */
export function hasCycle(next: ArrayLike<number>): boolean {
  // Each walk leaves its own number, and stops where any walk has been, so the whole takes linear time.
  const walks = new Int32Array(next.length);
  for (let start = 0; start < next.length; start++) {
    let at = start;
    for (; at >= 0 && walks[at] === 0; at = next[at]) walks[at] = start + 1;
    if (at >= 0 && walks[at] === start + 1) return true;
  }
  return false;
}
