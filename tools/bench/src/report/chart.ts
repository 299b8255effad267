import type { Results } from '../harness/results.js';
import type { Figures } from '../harness/suite.js';
import { compare, featured, times, type Feature } from './featured.js';

const WIDTH = 860;
const PLOT = { left: 270, right: 750, top: 84 };
const BAR_HEIGHT = 14;
const GROUP_GAP = 12;
const COLOURS: Record<string, string> = {
  each: '#0072b2',
  eachChunk: '#56b4e9',
  transformer: '#009e73',
  compiled: '#d55e00',
};
const OTHER_COLOUR = '#8c8c8c';

interface Group {
  readonly id: string;
  readonly peer: string;
  readonly bars: readonly { name: string; speedup: number }[];
}

/** Bars that grow from 1× on a logarithmic axis: to the right where Ordo wins, to the left where it loses. */
export function renderChart({ environment, rows }: Results): string {
  const groups = featured.flatMap((feature) => groupOf(feature, rows[feature.row.id]));
  const powers = groups.flatMap(({ bars }) => bars.map(({ speedup }) => Math.log2(speedup)));
  const lowest = Math.floor(Math.min(-1, ...powers));
  const highest = Math.ceil(Math.max(1, ...powers));
  const xOf = (power: number) =>
    Math.round(PLOT.left + ((power - lowest) / (highest - lowest)) * (PLOT.right - PLOT.left));

  const marks: string[] = [];
  let y = PLOT.top + GROUP_GAP;
  for (const { id, peer, bars } of groups) {
    marks.push(text(16, y + 11, id, 'font-weight="600"'), text(150, y + 11, `vs ${peer}`, 'fill="#666"'));
    for (const { name, speedup } of bars) {
      const ends = [xOf(0), xOf(Math.log2(speedup))];
      const [left, right] = [Math.min(...ends), Math.max(...ends)];
      const shape = `x="${left}" y="${y + 1}" width="${Math.max(1, right - left)}" height="${BAR_HEIGHT - 2}"`;
      marks.push(`<rect ${shape} fill="${COLOURS[name] ?? OTHER_COLOUR}"/>`);
      marks.push(text(right + 5, y + 11, `${times(speedup)} ${name}`, 'font-size="11"'));
      y += BAR_HEIGHT;
    }
    marks.push(`<path d="M16 ${y + GROUP_GAP / 2}H${WIDTH - 16}" stroke="#eee"/>`);
    y += GROUP_GAP;
  }

  const grid = Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i).flatMap((power) => [
    `<path d="M${xOf(power)} ${PLOT.top}V${y}" stroke="${power === 0 ? '#222' : '#e4e4e4'}"/>`,
    text(xOf(power), PLOT.top - 6, power < 0 ? `1/${2 ** -power}` : `${2 ** power}×`, 'text-anchor="middle"'),
  ]);
  const frame = `viewBox="0 0 ${WIDTH} ${y + 12}" font-family="sans-serif" font-size="12" fill="#222"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>`,
    '<rect width="100%" height="100%" fill="#fff"/>',
    text(16, 28, 'Speed of Ordo as a multiple of the fastest peer', 'font-size="16" font-weight="600"'),
    text(
      16,
      48,
      `Further right is faster. ${environment.engine} ${environment.version}, ${environment.hardware}`,
      'fill="#666"',
    ),
    ...grid,
    ...marks,
    '</svg>\n',
  ].join('\n');
}

function groupOf(feature: Feature, figures: Figures | undefined): Group[] {
  const bars = feature.entries.flatMap((name) => {
    const comparison = compare(feature, name, figures);
    return comparison ? [{ name, ...comparison }] : [];
  });
  return bars.length > 0 ? [{ id: feature.row.id, peer: bars[0].rival, bars }] : [];
}

function text(x: number, y: number, content: string, attributes: string): string {
  const escaped = content.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${attributes}>${escaped}</text>`;
}
