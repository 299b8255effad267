import assert from 'node:assert/strict';
import { World, compile, component, write } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';

const Count = component('Count', { n: 'f64' });
const memory = await threadedMemory({ threads: 2 });
const world = new World({ components: [Count], memory });
world.prefab(Count).spawn(60_000);
const counters = world.query(write(Count));
const count = compile(
  counters,
  (_entity, counter) => void (counter.n = Math.sqrt(counter.n * counter.n) + 1),
);

for (let run = 0; run < 200; run++) count.run();
counters.each((_entity, { n }) => assert.equal(n, 200));
// A worker that could not run what it was sent would have ended by now.
await new Promise((resolve) => setTimeout(resolve, 100));
assert.deepEqual([count.backend, memory.threads, memory.reason], ['simd', 2, undefined]);
