import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { loadResults, saveResults } from '../dist/harness/results.js';
import { select } from '../dist/harness/select.js';
import { judge } from '../dist/harness/targets.js';
import { runRow } from '../dist/harness/suite.js';
import { featured } from '../dist/report/featured.js';
import { writeSummary, writeTables } from '../dist/report/page.js';
import { threadsSection } from '../dist/report/threads.js';
import { rows } from '../dist/rows/index.js';

const environment = { hardware: 'A <test> machine', engine: 'Node', version: '20.1.0', versions: {} };

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'ordo-bench-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

describe('a target', () => {
  const figures = { own: [9, 10, 20], near: [30], far: [100] };

  it.each([
    [{ against: ['far', 'near'], speedup: 3 }, 3, true],
    [{ against: ['far', 'near'], speedup: 3.1 }, 3, false],
    [{ against: ['far', 'not run'], speedup: 3 }, 10, undefined],
    [{ against: 20, within: 1 }, 0.5, true],
  ])('%j gives the ratio %d', (target, ratio, met) => {
    expect(judge({ entries: ['own'], ...target }, figures)).toMatchObject({ ratio, met });
  });
});

it('selects rows and entries by pattern, and refuses a name that matches nothing', () => {
  const chosen = select(rows, ['*_10k'], ['bit*']);
  expect(chosen.map(({ id, entries }) => [id, ...entries.map(({ name }) => name)])).toEqual([
    ['move_10k', 'bitecs'],
    ['save_10k', 'bitecs'],
  ]);
  expect(() => select(rows, ['move'], [])).toThrow('No row matches "move"');
});

it('merges saved rows only when they come from the same environment', () => {
  const folder = temporaryFolder();
  saveResults(folder, { environment, rows: { a: {} } });
  saveResults(folder, { environment, rows: { b: {} } });
  expect(loadResults(folder)[0].rows).toEqual({ a: {}, b: {} });
  saveResults(folder, { environment: { ...environment, hardware: 'another' }, rows: { c: {} } });
  expect(loadResults(folder)[0].rows).toEqual({ c: {} });
});

const saved = [
  {
    environment,
    rows: { move_10k: { each: [1000, 2000, 3000], piecs: [5000] }, frag_iter: { each: [7000] } },
    commits: { move_10k: 'new', frag_iter: 'old' },
  },
  {
    environment: { ...environment, engine: 'Bun' },
    rows: { move_10k: { each: [2], piecs: [3], oecs: [1] } },
  },
];

it('keeps a file for each engine, and lists Node first', () => {
  const folder = temporaryFolder();
  for (const results of saved) saveResults(folder, results);
  expect(loadResults(folder)).toMatchObject(saved);
});

it('writes every figure beside the results, with the commit that it is from', () => {
  const folder = temporaryFolder();
  writeTables(folder, saved);
  expect(readFileSync(join(folder, 'README.md'), 'utf8')).toMatch(
    /## Node 20.*Measured at old: frag_iter.*\| 2 µs ±50% .*\| 5 µs .*## Bun/s,
  );
});

it.each(featured)('the page shows entries that $row.id has', ({ row, entries, against }) => {
  expect(against).not.toEqual([]);
  expect(row.entries.map(({ name }) => name)).toEqual(expect.arrayContaining([...entries, ...against]));
});

it('leaves out only the processes that could change no ratio', async () => {
  const values = {
    steady: [100, 101],
    noisy: [10, 20, 30],
    fast: [10, 10],
    near: [20, 20],
    slow: [30],
    wanted: [90, 90],
  };
  const entries = Object.keys(values).map((name, index) => ({ name, library: index < 2 ? 'ordo' : name }));
  const targets = [{ against: ['fast', 'slow'] }, { against: ['wanted'] }];
  const left = structuredClone(values);
  const launch = ({ entry }) => ({ value: left[entry.name].shift(), checksums: [] });
  expect(
    await runRow({ size: {}, entries, targets }, { processes: 3, ms: 0, stopsEarly: true }, launch),
  ).toEqual(values);
});

it('rewrites only what stands between the markers', () => {
  const docs = temporaryFolder();
  const page = join(docs, 'performance.md');
  writeFileSync(page, 'Before\n<!-- bench:start -->\nstale\n<!-- bench:end -->\nAfter\n');
  writeSummary(docs, saved);

  const text = readFileSync(page, 'utf8');
  expect(text).toMatch(
    /^Before\n.*Node 20 +\| Bun .*\| 2 µs ±50% +\| 2.50× piecs \| 0.50× oecs .*\nAfter\n$/s,
  );
  expect(text).not.toContain('stale');
  const chart = readFileSync(join(docs, 'performance.svg'), 'utf8');
  expect(chart).toContain('2.50× each');
  expect(chart).not.toContain('<test>');
});

it('gives threads a table of their own, with the serial share and what it predicts', () => {
  const boids = { compiled: [160], threads: [100], piecs: [300], bitecs: [400] };
  expect(threadsSection(saved)).toEqual([]);
  expect(threadsSection([{ environment, rows: { boids } }])[1]).toMatch(
    /`boids` +\| 1.60×, 3.00× +\| 25% +\| 2.3× +\| 2.9×/,
  );
});
