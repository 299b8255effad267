import { assertAgreement } from './checksum.js';
import type { Checksum } from './digest.js';
import { meterOf, sizeOf } from './entries.js';
import { spread } from './statistics.js';
import type { Entry, Row } from './types.js';

/** Half the range of two figures that need no third. */
const AGREEMENT = 0.02;
/** A peer this many times slower than another is not the fastest, even if its first process was an unlucky one. */
const OUTCLASSED = 2.5;

export interface Job {
  readonly row: Row;
  readonly entry: Entry;
  readonly ms: number;
  readonly check: boolean;
}

export interface Sample {
  readonly value: number;
  /** Empty unless a check was asked for. */
  readonly checksums: readonly Checksum[];
}

export type Launch = (job: Job) => Sample | Promise<Sample>;

export interface Effort {
  readonly processes: number;
  readonly ms: number;
  /** Leaves out the processes that could change no ratio. */
  readonly stopsEarly?: boolean;
}

/** By entry name, the figure from each process. */
export type Figures = Record<string, number[]>;

/** Gives each entry a process in turn, round after round, so that a noisy moment hits no entry twice. */
export async function runRow(row: Row, effort: Effort, launch: Launch): Promise<Figures> {
  const figures: Figures = Object.fromEntries(row.entries.map(({ name }) => [name, []]));
  const ms = effort.ms * (row.patience ?? 1);
  const stopsEarly = effort.stopsEarly && row.processes === undefined;
  for (let round = 0; round < (row.processes ?? effort.processes); round++) {
    const checksums = new Map<Entry, readonly Checksum[]>();
    for (const entry of row.entries) {
      if (round > 0 && stopsEarly && isSettled(row, entry, figures)) continue;
      const sample = await launch({ row, entry, ms, check: round === 0 });
      figures[entry.name].push(sample.value);
      checksums.set(entry, sample.checksums);
    }
    assertAgreement(row, checksums);
  }
  return figures;
}

function isSettled(row: Row, entry: Entry, figures: Figures): boolean {
  const own = figures[entry.name];
  if (own.length > 1 && spread(own) <= AGREEMENT) return true;
  if (entry.library === 'ordo' || meterOf(entry).kind !== 'steady') return false;

  const isFarAhead = (other: Entry) =>
    other.library !== 'ordo' &&
    sizeOf(row, other).entities === sizeOf(row, entry).entities &&
    Math.max(...figures[other.name]) * OUTCLASSED < Math.min(...own);
  const ahead = row.entries.filter(isFarAhead).map(({ name }) => name);
  // A target may compare with a slow peer on purpose.
  const lists = row.targets.flatMap(({ against }) => (typeof against === 'number' ? [] : [against]));
  return (
    ahead.length > 0 &&
    lists.every((names) => !names.includes(entry.name) || names.some((name) => ahead.includes(name)))
  );
}
