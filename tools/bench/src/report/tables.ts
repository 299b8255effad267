import { markdownTable } from 'markdown-table';
import { isInBytes } from '../harness/entries.js';
import type { Environment, Results } from '../harness/results.js';
import { median, spread } from '../harness/statistics.js';
import type { Figures } from '../harness/suite.js';
import { judge } from '../harness/targets.js';
import type { Row } from '../harness/types.js';
import { rows } from '../rows/index.js';

const VERDICT_HEADINGS = ['compared', 'ratio', 'target', 'result'];

export function renderResults(results: Results): string {
  const { environment } = results;
  const caption =
    `${environment.engine} ${environment.version} on ${environment.hardware}; ${describePackages(environment)}. ` +
    `Each figure is the median of its processes, ± half their range.${describeCommits(results)}`;
  return `${caption}\n\n${figureTable(results)}`;
}

export function describePackages({ versions }: Environment): string {
  return Object.entries(versions)
    .map(([name, version]) => `${name} ${version}`)
    .join(', ');
}

function describeCommits({ commits = {} }: Results): string {
  const distinct = [...new Set(Object.values(commits))];
  const rowsAt = (commit: string) => Object.keys(commits).filter((id) => commits[id] === commit);
  return distinct
    .map((commit) => ` Measured at ${commit}${distinct.length > 1 ? `: ${rowsAt(commit).join(', ')}` : ''}.`)
    .join('');
}

/** One entry's figure, with its unit and spread. */
export function figureOf(row: Row, name: string, values: readonly number[]): string {
  const entry = row.entries.find((entry) => entry.name === name)!;
  const [scale, unit] = unitOf(median(values), isInBytes(entry));
  const per = row.per ? { entities: '/entity', changes: '/change' }[row.per] : '';
  const range = values.length > 1 ? ` ±${Math.round(spread(values) * 100)}%` : '';
  return `${threeDigits(median(values) / scale)} ${unit}${per}${range}`;
}

export function renderLegend(): string {
  return markdownTable([['row', 'work'], ...rows.map(({ id, title }) => [`\`${id}\``, title])]);
}

function threeDigits(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-US', { maximumSignificantDigits: 3 });
}

/** A line for each entry, and beside them a line for each target. */
function figureTable(results: Results): string {
  const lines = rows
    .filter(({ id }) => id in results.rows)
    .flatMap((row) => {
      const figures = results.rows[row.id];
      const entries = row.entries
        .filter(({ name }) => name in figures)
        .map(({ name }) => [name, figureOf(row, name, figures[name])]);
      return sideBySide([[row.id]], entries, verdicts(row, figures));
    });
  return markdownTable([['row', 'entry', 'figure', ...VERDICT_HEADINGS], ...lines]);
}

function verdicts(row: Row, figures: Figures): string[][] {
  const lines = row.targets.flatMap((target) => {
    const verdict = judge(target, figures);
    if (!verdict) return [];
    const { entry, against, ratio, met } = verdict;
    const isMemory = row.entries.some((each) => each.name === entry && isInBytes(each));
    const other = typeof against === 'number' ? `${against / 1e6} ${isMemory ? 'MB' : 'ms'}` : against;
    const pair = `${entry} vs ${other}`;
    const result = met === undefined ? '' : met ? 'met' : 'MISSED';
    const times = `${ratio.toFixed(2)}×`;
    if (target.speedup !== undefined) return [[pair, `${times} speed`, `≥ ${target.speedup}×`, result]];
    return [[pair, `${times} cost`, target.within === undefined ? '' : `≤ ${target.within}×`, result]];
  });
  return lines.length > 0 ? lines : [VERDICT_HEADINGS.map(() => '')];
}

function unitOf(value: number, bytes: boolean): [scale: number, unit: string] {
  const power = Math.min(2, Math.max(0, Math.floor(Math.log10(Math.max(value, 1)) / 3)));
  return [1000 ** power, (bytes ? ['B', 'kB', 'MB'] : ['ns', 'µs', 'ms'])[power]];
}

/** Joins blocks of lines from left to right, padding the shorter ones with blanks. */
function sideBySide(...blocks: string[][][]): string[][] {
  const length = Math.max(...blocks.map((block) => block.length));
  return Array.from({ length }, (_, line) =>
    blocks.flatMap((block) => block[line] ?? block[0].map(() => '')),
  );
}
