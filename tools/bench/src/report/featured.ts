import { median } from '../harness/statistics.js';
import type { Figures } from '../harness/suite.js';
import { best } from '../harness/targets.js';
import type { Row } from '../harness/types.js';
import { rows } from '../rows/index.js';
import { TUNED } from '../rows/neighbours.js';

/** What the performance page shows of one row. */
export interface Feature {
  readonly row: Row;
  /** Ordo's entries. */
  readonly entries: readonly string[];
  /** They are compared with the fastest of these. */
  readonly against: readonly string[];
}

export interface Comparison {
  readonly rival: string;
  readonly speedup: number;
}

function feature(id: string, entries: string[], against?: string[]): Feature {
  const row = rows.find((row) => row.id === id);
  if (!row) throw new Error(`The performance page shows "${id}", which is not a row.`);
  const others = row.entries.filter(({ library }) => library !== 'ordo').map(({ name }) => name);
  return { row, entries, against: against ?? others };
}

/** The rows that users would choose by. */
export const featured: readonly Feature[] = [
  ...['strategy', 'boids', 'n_body', 'nearest', 'shooter'].map((id) =>
    feature(id, ['compiled', 'each'], TUNED),
  ),
  feature('move_10k', ['each', 'eachChunk', 'compiled', 'rounded']),
  feature('move_closure', ['each', 'closure']),
  feature('packed_5', ['each', 'compiled']),
  feature('add_remove', ['calls', 'sparse']),
  feature('insert_take', ['transformer']),
  feature('spawn_despawn', ['transformer', 'calls']),
  feature('scattered', ['transformer', 'sparse', 'compiled']),
  feature('reads', ['field', 'get']),
  feature('particles', ['each', 'compiled']),
  feature('game', ['each', 'sparse', 'compiled']),
  feature('relation_build', ['ordo']),
  feature('relation_propagate', ['ordo']),
  feature('events_100k', ['channel']),
  feature('checkpoint_10k', ['checkpoint']),
  feature('save_10k', ['save']),
];

/** The row with only the entries that the page needs. */
export function rowOf({ row, entries, against }: Feature): Row {
  return {
    ...row,
    entries: row.entries.filter(({ name }) => [...entries, ...against, 'threads'].includes(name)),
  };
}

/** Undefined when either side was not measured. */
export function compare({ against }: Feature, entry: string, figures: Figures = {}): Comparison | undefined {
  const rival = best(against, figures);
  if (rival === undefined || !(entry in figures)) return undefined;
  return { rival, speedup: median(figures[rival]) / median(figures[entry]) };
}

export function times(speedup: number): string {
  return `${speedup.toFixed(speedup < 10 ? 2 : 1)}×`;
}
