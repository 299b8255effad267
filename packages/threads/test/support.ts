import { spawnSync } from 'node:child_process';
import { component } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { Logger, MemorySink } from '@ordo-ecs/core';
import { write } from '@ordo-ecs/query';
import { threadedMemory } from '@ordo-ecs/threads';
import { tune } from '@ordo-ecs/threads/internal';
import { World } from '@ordo-ecs/world';
import { onTestFinished } from 'vitest';

export const MODES = ['debug', 'release'] as const;
export const Count = component('Count', { n: 'i32', x: 'f64', other: 'entity' });

/** A memory that shares every run, and its workers. */
export async function start(threads: number, habits = {}) {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on('worker', note);
  const memory = tune(await threadedMemory({ threads }), { shares: 'evenly', ...habits });
  process.off('worker', note);
  onTestFinished(() => memory.close());
  return { memory, workers };
}

/** A world of counters, and a compiled callback that adds one to each. */
export function counters(memory, { entities = 1000, ...options } = {}) {
  const sink = new MemorySink();
  let time = 0;
  const logger = new Logger({ sink, now: () => (time += 2000) });
  const world = new World({ components: [Count], memory, logger, ...options });
  const all = Array.from({ length: entities }, (_, index) => world.spawn(Count.with({ x: index })));
  const query = world.query(write(Count));
  const count = compile(query, (_, counter) => void counter.n++);
  const valuesOf = (name) => query.toArray().map((entity) => world.get(entity, Count)[name]);
  return {
    world,
    all,
    query,
    count,
    valuesOf,
    counts: () => [...new Set(valuesOf('n'))],
    records: sink.records,
  };
}

const PRELUDE = `
  import { component } from '@ordo-ecs/archetype';
  import { compile } from '@ordo-ecs/compile';
  import { write } from '@ordo-ecs/query';
  import { threadedMemory } from '@ordo-ecs/threads';
  import { tune } from '@ordo-ecs/threads/internal';
  import { World } from '@ordo-ecs/world';
  import { setTimeout } from 'node:timers/promises';
  const Count = component('Count', { n: 'i32' });
  function play(memory, entities = 1000) {
    const world = new World({ components: [Count], memory, capacity: entities, slotBits: 20 });
    const first = world.spawn(Count);
    world.prefab(Count).spawn(entities - 1);
    const count = compile(world.query(write(Count)), (_, counter) => void counter.n++);
    for (let run = 0; run < 3; run++) count.run();
    return [count.backend, world.get(first, Count).n];
  }`;

/** Runs a script in a process of its own, which must exit by itself, and gives the JSON that it prints. */
export function runScript(body: string, flags: string[] = []) {
  const args = [...flags, '--input-type=module', '--eval', PRELUDE + body];
  const options = { cwd: import.meta.dirname, encoding: 'utf8', timeout: 50_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
  if (status !== 0) throw new Error(`The script ended with ${status}. ${stderr}`);
  return JSON.parse(stdout);
}
