import { describe, expect, it } from 'vitest';
import { checksumOf, checksumsAfterSteps } from '../dist/harness/checksum.js';
import { loadBuilder, sizeOf } from '../dist/harness/entries.js';
import { runRow } from '../dist/harness/suite.js';
import { rows } from '../dist/rows/index.js';

const LIMITS = { entities: 520, archetypes: 20, changes: 20 };
const ONCE = { processes: 1, ms: 0 };

const shrink = (size) =>
  Object.fromEntries(
    Object.entries(size).map(([key, value]) => [key, key in LIMITS ? Math.min(value, LIMITS[key]) : value]),
  );

/** Stands in for a process: takes the checksum at a reduced size, and times nothing. */
const untimed =
  (tamper = (_entry, simulation) => simulation) =>
  async ({ row, entry }) => {
    const simulation = (await loadBuilder(row, entry))(shrink(sizeOf(row, entry)));
    return { value: 0, checksums: checksumsAfterSteps(row, tamper(entry, simulation)) };
  };

const rowNamed = (id) => rows.find((row) => row.id === id);

describe('every row', () => {
  it.each(rows)('$id: all entries end in the same state', async (row) => {
    expect(Object.keys(await runRow(row, ONCE, untimed()))).toHaveLength(row.entries.length);
  });

  it.each(rows)('$id: its targets name its entries', ({ entries, targets }) => {
    const named = targets.flatMap((target) => [target.entries, target.against].filter(Array.isArray).flat());
    expect(entries.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  });
});

describe('a planted fault fails the run', () => {
  const inBitecs = (change) =>
    untimed((entry, simulation) =>
      entry.name === 'bitecs' ? { ...simulation, ...change(simulation) } : simulation,
    );

  it.each(
    rows.filter(
      ({ entries }) =>
        entries.some(({ name }) => name === 'piecs') &&
        entries.some(({ name }) => name === 'bitecs') &&
        !entries[0].meter,
    ),
  )('$id: a step that does nothing', async (row) => {
    const entries = row.entries.filter(({ name }) => name === 'piecs' || name === 'bitecs');
    const idle = inBitecs(() => ({ step() {} }));
    await expect(runRow({ ...row, entries }, ONCE, idle)).rejects.toThrow(`mismatch in ${row.id}: bitecs`);
  });

  it('a second half that does nothing', async () => {
    const idle = inBitecs(() => ({ undo() {} }));
    await expect(runRow(rowNamed('add_remove'), ONCE, idle)).rejects.toThrow('Checksum mismatch');
  });

  it('one step too many, where a tolerance applies', async () => {
    const ahead = inBitecs(({ step }) => step());
    await expect(runRow({ ...rowNamed('move_10k'), tolerance: 1e-6 }, ONCE, ahead)).rejects.toThrow(
      'Checksum mismatch',
    );
  });
});

describe('the checksum', () => {
  const of = (...entities) =>
    checksumOf({
      digest(digest) {
        for (const [slot, x, y] of entities) {
          digest.field('x')(slot, x);
          digest.field('y')(slot, y);
        }
      },
    }).hash;

  it('ignores handles and the order of visits', () => {
    expect(of([0, 1, 2], [1, 3, 4])).toBe(of([9, 3, 4], [5, 1, 2]));
  });

  it('knows which entity and which field holds a value', () => {
    expect(of([0, 1, 2], [1, 3, 4])).not.toBe(of([0, 1, 4], [1, 3, 2]));
    expect(of([0, 1, 2])).not.toBe(of([0, 2, 1]));
  });

  it.each([NaN, Infinity, 1e-40])('refuses a value that has drifted to %d', (value) => {
    expect(() => of([0, value, 0])).toThrow('drifted');
  });
});
