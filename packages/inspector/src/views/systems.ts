import type { Schedule, SystemStats } from '@ordo-ecs/schedule';
import { html } from 'lit-html';
import { bar } from './bar.js';

const WINDOW_MS = 500;

/** Each system's mean time over the last half second. A browser's clock is too coarse to trust one run. */
export class Systems {
  private readonly schedule: Schedule;
  private samples = new Map<string, { stats: SystemStats; ms: number }>();
  private sampleAt = 0;

  constructor(schedule: Schedule) {
    this.schedule = schedule;
  }

  render() {
    if (performance.now() >= this.sampleAt) this.sample();
    const samples = [...this.samples.values()];
    const longest = Math.max(...samples.map(({ ms }) => ms));
    const step = samples.reduce((sum, { stats, ms }) => sum + (stats.phase === 'fixed' ? ms : 0), 0);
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
        ${samples.map(
          ({ stats: { name, phase }, ms }) =>
            html`<tr>
              <td>${name}</td>
              <td class="muted">${phase}</td>
              <td class="bar">${bar(ms, longest)}</td>
              <td class="number">${ms.toFixed(3)}</td>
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

  private sample(): void {
    const samples = this.schedule.stats().map((stats) => {
      const earlier = this.samples.get(stats.name);
      return [
        stats.name,
        { stats, ms: earlier ? (meanSince(earlier.stats, stats) ?? earlier.ms) : stats.meanMs },
      ] as const;
    });
    this.samples = new Map(samples);
    this.sampleAt = performance.now() + WINDOW_MS;
  }
}

function meanSince(then: SystemStats, now: SystemStats): number | undefined {
  const runs = now.runs - then.runs;
  return runs > 0 ? Math.max(now.meanMs * now.runs - then.meanMs * then.runs, 0) / runs : undefined;
}
