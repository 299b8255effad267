import {
  checkpoint,
  compile,
  component,
  has,
  insert,
  load,
  read,
  remove,
  save,
  simdMemory,
  watch,
  write,
} from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, B, Tag, range, visits } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { queue } from '../../support/routes.js';
import { memoryGrowth } from '../../support/values.js';

const tags = range(16).map((n) => component(`T${n}`));
const components = [A, B, Tag, ...tags];
const tagsOf = (bits) => tags.filter((_, n) => (bits >> n) & 1);

/** The tag to toggle at each step, so that every step makes a set that is new. */
const toggledAt = (step) => tags[31 - Math.clz32((step + 1) & -(step + 1))];

function wander(world, entity, steps, from = 0) {
  for (let step = from; step < from + steps; step++) {
    const tag = toggledAt(step);
    if (world.has(entity, tag)) world.removeComponent(entity, tag);
    else world.addComponent(entity, tag);
  }
}

inBothModes((setUp, mode) => {
  test.each([
    ['calls', (world, entity, tag, adds) => world[adds ? 'addComponent' : 'removeComponent'](entity, tag)],
    [
      'commands',
      (world, entity, tag, adds) =>
        queue(world, (to) => to[adds ? 'addComponent' : 'removeComponent'](entity, tag)),
    ],
    ['transformers', (world, _, tag, adds) => world.transform(has(A), (adds ? insert : remove)(tag)).run()],
  ])('one entity goes through every set of nine tags by %s', (_, toggle) => {
    const { world, records } = setUp({ components });
    const entity = world.spawn(A.with({ a: 5 }));
    for (const step of range(511)) {
      toggle(world, entity, toggledAt(step), !world.has(entity, toggledAt(step)));
      expect(world.archetypeStats().archetypeCount).toBeLessThanOrEqual(256);
    }
    expect([records, world.get(entity, A).a]).toEqual([[], 5]);
    expect(tags.filter((tag) => world.has(entity, tag))).toEqual([tags[8]]);
  });

  describe.each([
    ['create', (world) => world.create(A, Tag)],
    ['addComponent', (world, entity) => world.addComponent(entity, Tag)],
    ['removeComponent', (world, entity) => world.removeComponent(entity, B)],
    ['a prefab', (world) => world.prefab(A, Tag).spawn(2)],
    ['a transformer', (world) => world.transform(has(B), insert(Tag)).run()],
  ])('%s', (_, call) => {
    test.each([0, 3, 100])('is refused by the state alone, after %i other sets', (history) => {
      const { world, budget, records } = setUp({ components, maxArchetypes: 4 });
      const wanderer = world.spawn(A);
      wander(world, wanderer, history);
      world.destroy(wanderer);
      // The call's own target has existed, and is empty.
      world.destroy(world.spawn(A, Tag));
      const entity = world.spawn(A, B);
      const others = [1, 2, 3].map((bits) => world.spawn(...tagsOf(bits)));
      expect(records).toEqual([]);
      budget('archetype_budget', () => call(world, entity), '4');
      world.destroy(others[0]);
      call(world, entity);
      expect(records).toHaveLength(1);
    });
  });

  test("all of a transformer's targets count, and none is reclaimed to make room for another", () => {
    const { world, budget } = setUp({ components, maxArchetypes: 6 });
    const entities = range(4).map((a) => world.spawn(A.with({ a }), ...tagsOf(a)));
    const give = world.transform(read(A), insert(B));
    budget('archetype_budget', () => give.run());
    world.destroy(entities.pop());
    expect(give.each((_, { a }, b) => (b.b = a))).toBe(3);
    expect(entities.map((entity) => world.get(entity, B).b)).toEqual([0, 1, 2]);
  });

  test('changes inside a pass do not reclaim its targets while they are empty', () => {
    const { world, records } = setUp({ components, maxArchetypes: 4 });
    const [entity, wanderer] = [world.spawn(A), world.spawn(Tag)];
    world.transform(has(A), insert(B)).each((_, b) => {
      b.b = 3;
      wander(world, wanderer, 50);
      b.b++;
    });
    expect([records, world.get(entity, B).b]).toEqual([[], 4]);
  });

  test('changes inside a loop do not disturb its walk when they reclaim archetypes that it matches', () => {
    const { world, records } = setUp({ components, maxArchetypes: 8 });
    const entities = range(7).map((a) => world.spawn(A.with({ a }), ...tagsOf(a)));
    const [query, wanderer] = [world.query(read(A)), world.spawn(Tag)];
    for (const a of [0, 2, 5]) world.destroy(entities[a]);
    const expected = query.toArray();
    for (const [turn, call] of ['each', 'scan'].entries()) {
      const seen = [];
      query[call]((entity, view) => {
        wander(world, wanderer, 20, 100 * turn + 20 * seen.length);
        seen.push(entities[view.a] === entity && entity);
      });
      expect([seen, records]).toEqual([expected, []]);
    }
  });

  test('whatever was made for a reclaimed archetype works on its successors', () => {
    const { world } = setUp({ components, memory: simdMemory(), maxArchetypes: 3 });
    const [query, field, prefab] = [world.query(write(A)), world.field(A, 'a'), world.prefab(A, Tag)];
    const [give, watcher] = [world.transform(read(A), insert(B)), watch(world, read(A))];
    const double = compile(query, (_, view) => void (view.a *= 2));
    const step = (_, view) => view.a++;
    for (const round of range(6)) {
      prefab.spawn(2, (_, view) => (view.a = round));
      query.each(step);
      give.each((_, { a }, b) => (b.b = a));
      double.run();
      const added = [];
      watcher.poll({ added: (entity, { a }) => added.push([a, field.get(entity), world.get(entity, B).b]) });
      expect(added).toEqual(range(2).map(() => [2 * round + 2, 2 * round + 2, round + 1]));
      world.clear();
      const wanderer = world.spawn(B);
      wander(world, wanderer, 10 + round);
      expect(visits(query)).toEqual([]);
      world.destroy(wanderer);
    }
  });

  test('compact() drops the empty archetypes', () => {
    const { world } = setUp({ components });
    const entity = world.spawn(A);
    wander(world, entity, 40);
    expect([world.compact(), world.archetypeStats().archetypeCount]).toEqual([OK, 1]);
    world.clear();
    world.compact();
    expect(world.archetypeStats()).toMatchObject({ archetypeCount: 0, rowsReserved: 0, bytesReserved: 0 });
  });

  test('steady churn among fewer sets than the budget reserves nothing', () => {
    const { world } = setUp({ components });
    const entity = world.spawn(A);
    const lap = () => wander(world, entity, 127);
    range(2).forEach(lap);
    const { totalReservations } = world.archetypeStats();
    range(4).forEach(lap);
    expect(world.archetypeStats().totalReservations).toBe(totalReservations);
  });

  test.runIf(mode === 'debug')('a reclaimed archetype takes its edges, loops and views with it', () => {
    const { world } = setUp({ components, maxArchetypes: 16 });
    const entity = world.spawn(A, B);
    const [query, refresh] = [world.query(write(A)), world.transform(read(A), insert(B))];
    const [step, copy] = [(_, view) => view.a++, (_, { a }, b) => (b.b = a)];
    const play = (from, steps) => {
      for (let at = from; at < from + steps; at++) {
        wander(world, entity, 1, at);
        query.each(step);
        refresh.each(copy);
      }
    };
    play(0, 300);
    expect(memoryGrowth(() => play(300, 2000))).toBeLessThan(3e6);
    expect(world.get(entity, B).b).toBe(2300);
  });

  test('levels of 130 archetypes load and restore, one after another', () => {
    const levels = [1, 131, 261].map((first) => {
      const { world } = setUp({ components });
      for (const a of range(130)) world.spawn(A.with({ a }), ...tagsOf(first + a));
      return save(world);
    });
    const { world, records } = setUp({ components });
    const points = levels.map((bytes) => (load(world, bytes), checkpoint(world)));
    for (const [index, point] of points.entries()) {
      expect([point.restore(), save(world)]).toEqual([OK, levels[index]]);
    }
    expect(records).toEqual([]);
  });

  test('the refusal names the components that split the most archetypes, and suggests sparse storage', () => {
    const { world, records } = setUp({ components, maxArchetypes: 8 });
    for (const bits of range(8)) world.spawn(A, ...tagsOf(bits));
    world.create(B);
    const [{ message }] = records;
    for (const word of ['T0', 'T1', 'T2', 'sparse']) expect(message).toContain(word);
    expect(message).not.toMatch(/\bT3\b/);
  });
});
