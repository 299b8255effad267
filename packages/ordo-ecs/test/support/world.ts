import { tune } from '@ordo-ecs/threads/internal';
import { internalsOf } from '@ordo-ecs/world';
import { Logger, MemorySink, World, simdMemory } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';
import { expect } from 'vitest';

export const MODES = ['debug', 'release'] as const;

const threads = Number(process.env.ORDO_TEST_THREADS);
/** All the worlds of a project with threads have this memory, on which each thread does a part of every run. */
const threaded = threads ? tune(await threadedMemory({ threads }), { shares: 'evenly' }) : undefined;

/** A world as the running test project wants it, and the records that it logs. `watchesViews` is for tests of how long views live. */
export function makeWorld({ watchesViews = false, ...options } = {}) {
  const sink = new MemorySink();
  let time = 0;
  const world = new World({
    // A clock that leaps, so that no warning is rate-limited.
    logger: new Logger({ sink, now: () => (time += 2000) }),
    specialise: process.env.ORDO_TEST_LOOP === 'specialised' ? 'always' : 'auto',
    memory: process.env.ORDO_TEST_MEMORY === 'simd' ? simdMemory() : threaded,
    ...options,
  });
  // Or else small worlds would never reach the loop that has its views as constants.
  if (process.env.ORDO_TEST_LOOP === 'specialised' && !watchesViews)
    internalsOf(world).queries.views.freshRows = 0;
  return { world, records: sink.records };
}

/** Checks that every live entity has one row, in the archetype and slot order that the tables say, and no loop runs. */
export function expectSound(world) {
  const { store, guard } = internalsOf(world);
  const { rows, pool } = store;
  const faults = [];
  expect(guard.top).toBeUndefined();
  const live = world.query().toArray();
  let placed = live.filter((entity) => rows.homeOf(entity) === rows.empty).length;
  expect(rows.empty.count).toBe(placed);
  for (const archetype of rows.archetypes.slice(1)) {
    store.observe(archetype);
    const { entities, count, id } = archetype;
    for (let row = 0; row < count; row++) {
      const slot = pool.slotOf(entities[row]);
      const isFound =
        pool.isValid(entities[row]) && rows.archetypeOf[slot] === id && rows.rowOf[slot] === row;
      if (!isFound || (row > 0 && pool.slotOf(entities[row - 1]) >= slot)) faults.push(`row ${row} of ${id}`);
    }
    for (const table of [archetype, archetype.scratch]) {
      for (const { width, data } of table.columns) {
        const spare = width === 0 ? data.slice(table === archetype ? count : 0) : [];
        if (spare.some((value) => value !== undefined)) faults.push(`a value kept in a spare row of ${id}`);
      }
    }
    placed += count;
  }
  expect(faults).toEqual([]);
  expect([placed, live.length]).toEqual([world.stats().inUse, world.stats().inUse]);
}
