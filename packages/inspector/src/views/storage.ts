import { inspect } from '@ordo-ecs/inspect';
import type { World } from '@ordo-ecs/world';
import { html, nothing } from 'lit-html';
import { formatBytes, formatCount } from '../model/text.js';
import { bar } from './bar.js';

interface Usage {
  readonly name: string;
  readonly count: number;
  readonly bytes: number;
}

/** A world can have 65,535 archetypes. Only the largest get a line, and the total covers them all. */
const MAX_LINES = 256;

function table(title: string, usages: Usage[]) {
  if (usages.length === 0) return nothing;
  const sum = (key: 'count' | 'bytes') => usages.reduce((total, usage) => total + usage[key], 0);
  const name =
    usages.length > MAX_LINES
      ? `All ${formatCount(usages.length)}, of which the largest are listed`
      : 'Total';
  const total = { name, count: sum('count'), bytes: sum('bytes') };
  const largest = usages.sort((a, b) => b.bytes - a.bytes).slice(0, MAX_LINES);
  const line = ({ name, count, bytes }: Usage) =>
    html`<tr>
      <td>${name}</td>
      <td class="bar">${bar(bytes, total.bytes)}</td>
      <td class="number">${formatCount(count)}</td>
      <td class="number">${formatBytes(bytes)}</td>
    </tr>`;
  return html`<table class="storage" aria-label=${title}>
    <thead>
      <tr>
        <th>${title}</th>
        <th class="bar">Share</th>
        <th class="number">Rows</th>
        <th class="number">Memory</th>
      </tr>
    </thead>
    <tbody>
      ${largest.map(line)}
    </tbody>
    <tfoot>
      ${line(total)}
    </tfoot>
  </table>`;
}

export function renderStorage(world: World) {
  const { archetypes, components } = inspect(world);
  const tables = archetypes.map(({ components, count, bytes }) => ({
    name: components.join(', ') || 'No table components',
    count,
    bytes,
  }));
  const sets = components.flatMap(({ name, count, bytes }) =>
    bytes === undefined ? [] : { name, count, bytes },
  );
  return html`${table('Archetypes', tables)}${table('Sparse components and relations', sets)}`;
}
