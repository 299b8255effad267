import type { Schedule } from '@ordo-ecs/schedule';
import { html } from 'lit-html';
import { bar } from './bar.js';

export function renderSystems(schedule: Schedule) {
  const systems = schedule.stats();
  const longest = Math.max(...systems.map(({ recentMs }) => recentMs));
  const step = systems.reduce((sum, { phase, recentMs }) => sum + (phase === 'fixed' ? recentMs : 0), 0);
  return html`<table aria-label="Systems">
    <thead>
      <tr>
        <th>System</th>
        <th>Phase</th>
        <th class="bar">Time</th>
        <th class="number">ms</th>
      </tr>
    </thead>
    <tbody>
      ${systems.map(
        ({ name, phase, recentMs }) =>
          html`<tr>
            <td>${name}</td>
            <td class="muted">${phase}</td>
            <td class="bar">${bar(recentMs, longest)}</td>
            <td class="number">${recentMs.toFixed(3)}</td>
          </tr>`,
      )}
    </tbody>
    <tfoot>
      <tr>
        <td colspan="3">One fixed step</td>
        <td class="number">${step.toFixed(3)}</td>
      </tr>
    </tfoot>
  </table>`;
}
