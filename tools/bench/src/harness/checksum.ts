import { Digest, type Checksum } from './digest.js';
import { sizeOf } from './entries.js';
import type { Entry, Row, Simulation } from './types.js';

const DEFAULT_STEPS = 24;

export function checksumOf(simulation: Simulation): Checksum {
  const digest = new Digest();
  simulation.digest(digest);
  return digest.finish();
}

/** Runs a new simulation for the row's fixed number of steps, and sums it up after each half of the last. */
export function checksumsAfterSteps(row: Row, simulation: Simulation): Checksum[] {
  const checksums: Checksum[] = [];
  for (let left = row.checkSteps ?? DEFAULT_STEPS; left > 0; left--) {
    simulation.prepare?.();
    for (const half of [simulation.step, simulation.undo]) {
      half?.();
      if (half && left === 1) checksums.push(checksumOf(simulation));
    }
  }
  return checksums;
}

/** Throws unless all entries of one size ended in the same state. */
export function assertAgreement(row: Row, results: ReadonlyMap<Entry, readonly Checksum[]>): void {
  const firstOfSize = new Map<string, [Entry, readonly Checksum[]]>();
  for (const [entry, checksums] of results) {
    const size = JSON.stringify({ ...sizeOf(row, entry), cell: undefined });
    const [first, expected] = firstOfSize.get(size) ?? [entry, checksums];
    firstOfSize.set(size, [first, expected]);
    if (checksums.length !== expected.length || checksums.some((sum, i) => differ(row, sum, expected[i]))) {
      throw new Error(
        `Checksum mismatch in ${row.id}: ${entry.name} gives ${JSON.stringify(checksums)} ` +
          `and ${first.name} gives ${JSON.stringify(expected)}. They do not do the same work.`,
      );
    }
  }
}

function differ({ tolerance }: Row, a: Checksum, b: Checksum): boolean {
  if (tolerance === undefined) return a.hash !== b.hash;
  return Math.abs(a.magnitude - b.magnitude) > tolerance * b.magnitude;
}
