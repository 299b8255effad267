import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markdownTable } from 'markdown-table';
import { labelOf, type Results } from '../harness/results.js';
import { renderChart } from './chart.js';
import { compare, featured, times } from './featured.js';
import { describePackages, figureOf, renderLegend, renderResults } from './tables.js';
import { threadsSection } from './threads.js';

const START = '<!-- bench:start -->';
const END = '<!-- bench:end -->';

/** Replaces what stands between the markers in performance.md, and draws the first results as a chart. */
export function writeSummary(docs: string, saved: readonly Results[]): void {
  const file = join(docs, 'performance.md');
  const page = readFileSync(file, 'utf8');
  const [start, end] = [page.indexOf(START), page.indexOf(END)];
  if (start < 0 || end < start) throw new Error(`${file} needs the line ${START} and, after it, ${END}.`);

  const chart = '![The speed of each Ordo interface as a multiple of the fastest peer](performance.svg)';
  const parts = [
    page.slice(0, start) + START,
    chart,
    summaryTable(saved),
    ...threadsSection(saved),
    caption(saved),
    page.slice(end),
  ];
  writeFileSync(file, parts.join('\n\n'));
  writeFileSync(join(docs, 'performance.svg'), renderChart(saved[0]));
}

/** Writes every figure, with the verdict on each target, beside the saved results. */
export function writeTables(folder: string, saved: readonly Results[]): void {
  const sections = saved.map((results) => `## ${labelOf(results.environment)}\n\n${renderResults(results)}`);
  const note =
    '`bench report` writes this page from the JSON files beside it. [The method](../README.md) says how they are made.';
  writeFileSync(
    join(folder, 'README.md'),
    ['# All results', note, renderLegend(), ...sections].join('\n\n') + '\n',
  );
}

/** A line for each of Ordo's entries, and a column for each engine. */
function summaryTable(saved: readonly Results[]): string {
  const labels = saved.map(({ environment }) => labelOf(environment));
  const lines = featured.flatMap((feature) => {
    const { id, title } = feature.row;
    const first = saved[0].rows[id] ?? {};
    return feature.entries
      .filter((entry) => compare(feature, entry, first))
      .map((entry, index) => [
        index === 0 ? `\`${id}\`: ${title}` : '',
        `\`${entry}\``,
        figureOf(feature.row, entry, first[entry]),
        ...saved.map(({ rows }) => {
          const comparison = compare(feature, entry, rows[id]);
          return comparison ? `${times(comparison.speedup)} ${comparison.rival}` : '';
        }),
      ]);
  });
  return markdownTable([['work', 'Ordo', `time on ${labels[0]}`, ...labels], ...lines]);
}

function caption(saved: readonly Results[]): string {
  const engines = saved.map(({ environment }) => `${environment.engine} ${environment.version}`);
  const setUps = new Set(
    saved.map(({ environment }) => `${environment.hardware}, with ${describePackages(environment)}`),
  );
  return `Measured in ${engines.join(', ')}, on ${[...setUps].join('; and on ')}.`;
}
