/** How much work earns code of its own. A copy costs a compilation, and is slow until the engine has optimised it. */
export const THRESHOLDS = {
  /** Rows that a callback visits before it gets a loop in which it can be inlined. */
  callbackRows: 2_000,
  /** Rows that a callback visits in one archetype before that pair gets a loop whose columns are constants. */
  archetypeRows: 200_000,
  /** Rows that such a loop is given in its first pass: enough for Firefox to note the callback, too few to inline it. */
  trialRows: 32,
  /** Rows that a world's loops visit for each copy that is made for a callback. */
  rowsPerCallbackCopy: 10_000,
  /** Rows that are moved, copied or listed between the same tables. */
  copiedRows: 50_000,
  /** Calls of `addComponent` with values for one component. */
  valueReads: 200,
  /** Rows that a watcher compares in the same arrays. */
  comparedRows: 100_000,
  /** Runs of a kernel. Copying its parameter readers at once would add half to the first build (`kernel_build`). */
  kernelRuns: 100,
} as const;
