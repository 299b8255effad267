import { array, component } from '@ordo-ecs/archetype';
import { ErrorCode, isFailure } from '@ordo-ecs/core';
import { simdMemory } from '@ordo-ecs/kernel';
import { has, read } from '@ordo-ecs/query';
import { World } from '@ordo-ecs/world';
import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { expectError, loggedWorld, MODES } from './support.js';

const Value = component('Value', { n: 'f64' });
const Other = component('Other', { n: 'f64' });
const KIB = 1024;

it('keeps allocations aligned, apart and intact, and gives everything back', () => {
  const size = fc.oneof(fc.nat(200), fc.nat(300 * KIB));
  const property = fc.property(
    fc.array(fc.tuple(size, fc.option(fc.nat(), { freq: 2 })), { size: 'large' }),
    (steps) => {
      const memory = simdMemory();
      const live = [];
      function release(index) {
        const [{ allocation, bytes, length, mark }] = live.splice(index, 1);
        expect(bytes.length).toBe(length);
        expect(Buffer.compare(bytes, Buffer.alloc(length, mark))).toBe(0);
        memory.free(allocation);
      }
      steps.forEach(([length, victim], mark) => {
        const allocation = memory.allocate(length);
        expect(allocation.byteOffset % 32).toBe(0);
        live.push({
          allocation,
          length,
          mark,
          bytes: new Uint8Array(allocation.buffer, allocation.byteOffset, length).fill(mark),
        });
        if (victim !== null) release(victim % live.length);
      });
      while (live.length > 0) release(0);
      expect(memory.stats()).toEqual({ slabs: 0, bytesReserved: 0, bytesInUse: 0 });
    },
  );
  fc.assert(property, { seed: 4, numRuns: 40 });
});

it.each([
  [0, 1, 2],
  [2, 1, 0],
  [0, 2, 1],
])('joins neighbours that are freed in the order %i, %i, %i', (...order) => {
  const memory = simdMemory();
  const blocks = Array.from({ length: 4 }, () => memory.allocate(KIB));
  for (const index of order) memory.free(blocks[index]);
  expect(memory.allocate(3 * KIB).byteOffset).toBe(blocks[0].byteOffset);
});

it('reserves nothing until it is used, and little for a small world', () => {
  const memory = simdMemory();
  expect(memory.stats().bytesReserved).toBe(0);
  new World({ components: [Value], memory }).spawn(Value);
  expect(memory.stats().bytesReserved).toBe(256 * KIB);
});

it('holds two million entities in a few slabs, and reuses what compact() frees', () => {
  const memory = simdMemory();
  const world = new World({ capacity: 2 ** 21, slotBits: 21, components: [Value], memory });
  const reserved = [];
  for (let round = 0; round < 3; round++) {
    for (let count = 0; count < 2 ** 21; count++) world.spawn(Value);
    expect(memory.stats().slabs).toBeLessThanOrEqual(4);
    reserved.push(memory.stats().bytesReserved);
    expect(reserved[round]).toBeLessThan(5 * memory.stats().bytesInUse);
    world.clear();
    world.compact();
    expect(memory.stats().bytesReserved).toBeLessThanOrEqual(256 * KIB);
  }
  expect(reserved[2]).toBe(reserved[1]);
});

it('frees the columns of worlds that are dropped, and keeps those of the others', async () => {
  const memory = simdMemory();
  const kept = new World({ components: [Value], memory });
  const entity = kept.spawn(Value.with({ n: 42 }));
  const before = memory.stats();
  (() => {
    for (let count = 0; count < 20; count++)
      new World({ components: [Value], memory }).prefab(Value).spawn(20_000);
  })();
  expect(memory.stats().bytesInUse).toBeGreaterThan(4000 * KIB);
  await vi.waitFor(() => (gc(), expect(memory.stats()).toEqual(before)), 10_000);
  expect(kept.get(entity, Value).n).toBe(42);
});

it("leaves the program's finalizers running when a memory is dropped soon after its world", async () => {
  (() => {
    const memory = simdMemory();
    (() => new World({ components: [Value], memory }).spawn(Value))();
    gc();
    memory.stats();
  })();
  gc();
  await new Promise((resolve) => setTimeout(resolve, 20));
  const finalized = [];
  const registry = new FinalizationRegistry((name) => finalized.push(name));
  await vi.waitFor(() => (registry.register({}, 'own'), gc(), expect(finalized).toContain('own')), 10_000);
});

it('keeps the columns of a running loop alive while another archetype grows', () => {
  const memory = simdMemory();
  const world = new World({ components: [Value, Other], memory });
  world.spawn(Value.with({ n: 42 }));
  let seen;
  world.query(read(Value)).eachChunk((_, value) => {
    for (let count = 0; count < 60_000; count++) world.spawn(Other.with({ n: -1 }));
    seen = value.n[0];
  });
  expect(memory.stats().slabs).toBeGreaterThan(1);
  expect(seen).toBe(42);
});

it.each(MODES)('makes running out a budget failure with nothing lost, in %s mode', (mode) => {
  const memory = simdMemory({ maxBytes: 128 * KIB });
  const { world, events } = loggedWorld({ mode, components: [Value], memory });
  const entities = [];
  let result;
  while (!isFailure((result = world.create(Value.with({ n: entities.length }))))) entities.push(result);

  expect(result).toEqual({ ok: false, code: ErrorCode.BudgetExhausted, event: 'memory_budget' });
  expect(events()).toContain('memory_budget');
  expect(memory.stats().bytesReserved).toBeLessThanOrEqual(128 * KIB);
  // Rows of 12 bytes: 4,096 fit, but not beside the 8,192 that they would grow to.
  expect(entities).toHaveLength(4096);
  expect(world.stats().inUse).toBe(entities.length);
  expect(world.query(has(Value)).toArray()).toEqual(entities);
  expect(entities.map((entity) => world.get(entity, Value).n)).toEqual(entities.map((_, index) => index));
});

it('answers a request that no engine can meet with undefined', () => {
  expect(simdMemory().allocate(2 ** 60)).toBeUndefined();
});

it.each([{ maxBytes: 100 }, { maxBytes: NaN }, { maxBytes: '1e9' }, { max: 1e9 }, null])(
  'refuses the options %o',
  (options) => {
    expectError(() => simdMemory(options), 'invalid_setup');
  },
);

it('puts rows back in order by whole runs, as ordinary memory does row by row', () => {
  const Mixed = component('Mixed', { a: 'u8', b: 'i16', c: 'f32', d: array('f64', 3) });
  const Away = component('Away');
  // Each batch is a list of blocks of neighbours that change sides.
  const batch = fc.array(fc.tuple(fc.nat(2999), fc.oneof(fc.constant(1), fc.nat(40))), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(
    fc.integer({ min: 2, max: 20 }),
    fc.array(batch, { minLength: 3, maxLength: 6 }),
    (share, batches) => {
      const [simd, ordinary] = [simdMemory(), undefined].map((memory) => {
        const world = new World({ components: [Mixed, Away], capacity: 3000, memory });
        const entities = Array.from({ length: 3000 }, (_, n) =>
          world.spawn(Mixed.with({ a: n & 255, b: n, c: n, d: [n, -n, 0.5] }), ...(n % share ? [] : [Away])),
        );
        const seen = [];
        for (const blocks of batches) {
          for (const entity of blocks.flatMap(([first, length]) => entities.slice(first, first + length))) {
            world[world.has(entity, Away) ? 'removeComponent' : 'addComponent'](entity, Away);
          }
          world.query(read(Mixed)).eachChunk(({ count, entities }, { a, b, c, d }) => {
            seen.push(
              [entities, a, b, c].map((column) => column.slice(0, count)).join(),
              d.slice(0, 3 * count).join(),
            );
          });
        }
        return [seen, entities.map(world.field(Mixed, 'b').get).join()];
      });
      expect(simd).toEqual(ordinary);
    },
  );
  const instances = vi.spyOn(WebAssembly, 'Instance');
  fc.assert(property, { seed: 7, numRuns: 25 });
  expect(instances).toHaveBeenCalled();
  instances.mockRestore();
});
