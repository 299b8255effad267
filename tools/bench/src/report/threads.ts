import { markdownTable } from 'markdown-table';
import { labelOf, type Results } from '../harness/results.js';
import { median } from '../harness/statistics.js';
import type { Figures } from '../harness/suite.js';
import { compare, featured, times } from './featured.js';

const PREDICTED_CORES = [4, 8];

const INTRODUCTION =
  'Those figures are for one thread. These are for `compiled` on [two](threads.md), against itself on one, and then against the peer. ' +
  'They vary much between processes on this virtual machine, whose second core is often late. ' +
  "The serial share is inferred from the gain, so a late core raises it. The last columns are **predictions** from it by Amdahl's law.";

function gainOf(figures: Figures = {}): number | undefined {
  return figures.threads && figures.compiled && median(figures.compiled) / median(figures.threads);
}

/** A paragraph and a table for the rows that were measured on threads, or nothing. */
export function threadsSection(saved: readonly Results[]): string[] {
  const labels = saved.map(({ environment }) => labelOf(environment));
  const lines = featured.flatMap((feature) => {
    const { id } = feature.row;
    const first = gainOf(saved[0].rows[id]);
    if (first === undefined) return [];
    const serial = Math.min(Math.max(2 / first - 1, 0), 1);
    const measured = saved.map(({ rows }) => {
      const [gain, comparison] = [gainOf(rows[id]), compare(feature, 'threads', rows[id])];
      return [gain, comparison?.speedup].flatMap((ratio) => (ratio ? times(ratio) : [])).join(', ');
    });
    const predicted = PREDICTED_CORES.map((cores) => `${(1 / (serial + (1 - serial) / cores)).toFixed(1)}×`);
    return [[`\`${id}\``, ...measured, `${Math.round(100 * serial)}%`, ...predicted]];
  });
  const headings = [
    'work',
    ...labels,
    `serial share on ${labels[0]}`,
    ...PREDICTED_CORES.map((cores) => `${cores} cores`),
  ];
  return lines.length > 0 ? [INTRODUCTION, markdownTable([headings, ...lines])] : [];
}
