import { component, insert, read, take } from 'ordo-ecs';
import { expect, onTestFinished, test } from 'vitest';
import { A, B, boom, contents, range, spawnRow, visits } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';

const tags = range(33).map((n) => component(`T${n}`));

/** An allocator of dirty memory that can be switched off. */
function rationed() {
  return {
    isEmpty: false,
    live: new Set(),
    allocate(byteLength) {
      if (this.isEmpty) return undefined;
      const allocation = { buffer: new Uint8Array(byteLength + 32).fill(255).buffer, byteOffset: 32 };
      this.live.add(allocation);
      return allocation;
    },
    free(allocation) {
      expect(this.live.delete(allocation)).toBe(true);
    },
  };
}

inBothModes((setUp) => {
  test('256 archetypes fit, not counting the empty set', () => {
    const { world, budget } = setUp({ capacity: 300, components: tags });
    const entities = range(257).map((bits) =>
      world.spawn(...tags.filter((_, n) => n < 9 && (bits >> n) & 1)),
    );
    budget('archetype_budget', () => world.addComponent(entities[1], tags[9]), '256');
    expect(world.addComponent(entities[1], tags[1])).toEqual(OK);
    world.clear();
    expect(world.isValid(world.create(tags[9]))).toBe(true);
  });
  test('32 components fit on an entity, in one archetype with no steps on the way', () => {
    const { world, budget } = setUp({ components: tags, maxArchetypes: 1 });
    const entity = world.spawn(...tags.slice(1));
    budget('component_limit', () => world.addComponent(entity, tags[0]), '32');
    budget('component_limit', () => world.create(...tags));
    budget('archetype_budget', () => world.removeComponent(entity, tags[1]));
    expect(tags.filter((tag) => world.has(entity, tag))).toEqual(tags.slice(1));
  });
  test('an allocator that runs out is memory_budget, and nothing is lost', () => {
    const memory = rationed();
    const { world, budget } = setUp({ memory });
    const entities = spawnRow(world, 16);
    const other = world.spawn(B);
    memory.isEmpty = true;
    budget('memory_budget', () => world.create(A));
    budget('memory_budget', () => world.addComponent(other, A));
    budget('memory_budget', () => world.prefab(A).spawn(5));
    budget('memory_budget', () => world.transform(take(B), insert(A)).run());
    world.destroy(entities[0]);
    expect(visits(world.query(read(A)))).toEqual(entities.slice(1));
    world.compact();
    memory.isEmpty = false;
    world.transform(take(B), insert(A)).run();
    expect(contents(world)).toEqual([...range(16).slice(1), 0].map((a) => ({ a })));
  });
  test('a transformer that finds no memory for scratch is memory_budget', () => {
    const memory = rationed();
    const { world, budget } = setUp({ memory });
    spawnRow(world, 100, B);
    memory.isEmpty = true;
    const transformer = world.transform(read(A), insert(B));
    const result = transformer.each((_, { a }, b) => (b.b = a));
    if (result !== 100) budget('memory_budget', () => transformer.each(boom));
    expect(contents(world)).toEqual(range(100).map((a) => ({ a, b: result === 100 ? a : 7 })));
  });
  test('rows that were accepted out of order can be visited though the allocator has run out', () => {
    const memory = rationed();
    const { world } = setUp({ memory });
    const entities = range(16).map(() => world.spawn());
    world.addComponent(entities[15], A);
    memory.isEmpty = true;
    onTestFinished(() => void (memory.isEmpty = false));
    const accepted = entities.toReversed().filter((entity) => world.addComponent(entity, A).ok);
    expect(visits(world.query(read(A)))).toEqual(accepted.toReversed());
  });
  test('growth gives the old memory back to the allocator', () => {
    const memory = rationed();
    const { world } = setUp({ memory });
    world.spawn(A);
    const held = memory.live.size;
    spawnRow(world, 150);
    expect(memory.live.size).toBe(held);
  });
});
