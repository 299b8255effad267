// How much work earns code of its own. A copy costs a compilation, and is slow until the engine has optimised it.

/** Rows that a callback visits before it gets a loop in which it can be inlined. */
export const CALLBACK_ROWS = 2_000;
/** Rows that a callback visits in one archetype before that pair gets a loop whose columns are constants. */
export const ARCHETYPE_ROWS = 200_000;
/** Rows that such a loop is given in its first pass: enough for Firefox to note the callback, too few to inline it. */
export const TRIAL_ROWS = 32;
/** Rows that a world's loops visit for each copy that is made for a callback. */
export const ROWS_PER_CALLBACK_COPY = 10_000;
/** Rows that are moved, copied or listed between the same tables. */
export const COPIED_ROWS = 50_000;
/** Calls of `addComponent` with values for one component. */
export const VALUE_READS = 200;
/** Rows that a watcher compares in the same arrays. */
export const COMPARED_ROWS = 100_000;
