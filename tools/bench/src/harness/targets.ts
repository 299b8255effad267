import { median } from './statistics.js';
import type { Figures } from './suite.js';
import type { Target } from './types.js';

export interface Verdict {
  readonly entry: string;
  /** The entry that it is compared with, or the fixed figure. */
  readonly against: string | number;
  /** A speed-up where the target asks for one, otherwise a multiple of the cost. */
  readonly ratio: number;
  /** Undefined when the target has no bound, or some of its entries were not run. */
  readonly met: boolean | undefined;
}

export function best(names: readonly string[], figures: Figures): string | undefined {
  const measured = names.filter((name) => name in figures);
  return measured.sort((a, b) => median(figures[a]) - median(figures[b])).at(0);
}

/** Returns undefined when one side was not run at all. */
export function judge(target: Target, figures: Figures): Verdict | undefined {
  const entry = best(target.entries, figures);
  const against = typeof target.against === 'number' ? target.against : best(target.against, figures);
  if (entry === undefined || against === undefined) return undefined;

  const own = median(figures[entry]);
  const other = typeof against === 'number' ? against : median(figures[against]);
  const ratio = target.speedup === undefined ? own / other : other / own;
  const complete = typeof target.against === 'number' || target.against.every((name) => name in figures);
  return { entry, against, ratio, met: complete ? meets(target, ratio) : undefined };
}

function meets({ speedup, within }: Target, ratio: number): boolean | undefined {
  if (speedup !== undefined) return ratio >= speedup;
  return within === undefined ? undefined : ratio <= within;
}
