import { has, optional, read } from 'ordo-ecs';
import { Burning, DT, Ember, Position, Star, compiled, rounded, world } from './galaxy.js';

export const element = <T extends HTMLElement>(selector: string) => document.querySelector<T>(selector)!;

const STAGES = [Star, Burning, Ember];
const archetypes = world.query(has(Position), ...STAGES.map((stage) => optional(read(stage))));
const timings = new Map<string, number[]>();

/** Runs `work`, and keeps its duration among the last 30 of that name. */
export function timed(name: string, work: () => void): void {
  const began = performance.now();
  work();
  timings.set(name, [performance.now() - began, ...(timings.get(name) ?? [])].slice(0, 30));
}

export function updatePanel(tick: number): void {
  element('#population').textContent = world.stats().inUse.toLocaleString('en');
  element('#compile-note').textContent =
    compiled.backend === 'simd' ? 'the same code, as SIMD' : 'without SIMD';
  element('#rounded-note').textContent = rounded.backend === 'simd' ? 'compiled, in 32 bits' : 'without SIMD';
  const seconds = (tick * DT).toFixed(2);
  element('#clock').textContent = `${seconds} s`;
  element('#rewind').ariaValueText = `${seconds} seconds`;
  for (const [name, durations] of timings) {
    const median = durations.toSorted((a, b) => a - b)[durations.length >> 1];
    element(`#${name}-time`).textContent = `${median.toFixed(2)} ms`;
  }

  const table = element<HTMLTableSectionElement>('tbody');
  table.replaceChildren();
  archetypes.eachChunk((chunk, ...columns) => {
    const { name } = STAGES[columns.findIndex(Boolean)];
    const row = Object.assign(table.insertRow(), { className: name });
    row.insertCell().textContent = `Position, Velocity, ${name}`;
    row.insertCell().textContent = chunk.count.toLocaleString('en');
  });
}
