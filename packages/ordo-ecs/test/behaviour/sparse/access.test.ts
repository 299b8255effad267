import { array, component, despawn, has, insert, read, remove } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Tag, areCollected, boom, range, spawnRow } from '../../support/fixtures.js';
import { OK, expectThrow } from '../../support/modes.js';
import { GIVING, queue } from '../../support/routes.js';
import { memoryGrowth } from '../../support/values.js';
import { Held, Mark, Stun, ticksOf, withSparse } from './scene.js';

const sparseTags = (count) => range(count).map((n) => component(`S${n}`, {}, { storage: 'sparse' }));

test.each([['Sparse'], ['dense'], [true], [null]])('storage: %j is a set-up error', (storage) => {
  expectThrow('invalid_setup', () => component('Bad', {}, { storage }), 'storage', 'sparse');
});

withSparse((setUp, mode) => {
  test('it is added, updated, read and removed as any component is', () => {
    const { world, misuse, records } = setUp();
    const [entity, ticks] = [world.spawn(), world.field(Stun, 'ticks')];
    const seen = () => [world.has(entity, Stun), world.get(entity, Stun)?.ticks, ticks.get(entity)];
    expect(seen()).toEqual([false, undefined, undefined]);
    expect([world.addComponent(entity, Stun), seen()]).toEqual([OK, [true, 3, 3]]);
    expect([ticks.set(entity, 9), world.addComponent(entity, Stun), seen()]).toEqual([OK, OK, [true, 9, 9]]);
    expect(range(2).map(() => world.removeComponent(entity, Stun))).toEqual([OK, OK]);
    expect([seen(), records]).toEqual([[false, undefined, undefined], []]);
    misuse('stale_entity_access', () => ticks.set(entity, 1), 'Stun');
    misuse('invalid_value', () => world.addComponent(entity, Held), 'value');
    misuse('invalid_value', () => world.create(Stun, A, Stun), 'Stun');
    world.addComponent(entity, Stun, {});
    expect(seen()).toEqual([true, 3, 3]);
    expect(world.archetypeStats()).toMatchObject({ archetypeCount: 0, totalAdds: 2, totalRemoves: 1 });
  });
  test.each(Object.entries(GIVING))('%s gives it to an entity that has nothing else', (_, give) => {
    const { world } = setUp();
    give(world, Stun, { ticks: 8 }, world.spawn());
    expect(ticksOf(world, world.query(has(Stun)).toArray())).toEqual([8]);
  });
  test('a ref and a field follow it through table moves, growth and compact()', () => {
    const { world, reports } = setUp({ capacity: 3000 });
    const others = spawnRow(world, 2999);
    const entity = world.spawn(Stun.with({ ticks: 9 }));
    const [ref, ticks] = [world.get(entity, Stun), world.field(Stun, 'ticks')];
    range(3000).forEach(() => ticks.get(entity));
    for (const [index, change] of [
      () => world.addComponent(entity, A),
      () => others.forEach((other) => world.addComponent(other, Stun)),
      () => world.transform(has(A), insert(Tag)).run(),
      () => others.forEach((other) => world.destroy(other)),
      () => world.compact(),
    ].entries()) {
      change();
      expect([ref.ticks++, ticks.get(entity)]).toEqual([9 + index, 10 + index]);
    }
    world.removeComponent(entity, Stun);
    expectThrow('dead_view', () => ref.ticks, 'Stun');
    reports('stale_entity_access', () => (ref.ticks = 1));
  });
  test('it counts against neither budget, and reserves no rows', () => {
    const tags = sparseTags(40);
    const { world, records } = setUp({
      components: [A, ...tags],
      maxArchetypes: 1,
      maxComponentsPerEntity: 1,
    });
    const entities = [world.spawn(A, ...tags), ...spawnRow(world, 40)];
    const { rowsReserved } = world.archetypeStats();
    tags.forEach((tag, index) => world.addComponent(entities[index + 1], tag));
    expect(world.transform(has(A), insert(tags[0]), remove(tags[1])).run()).toBe(41);
    expect(world.archetypeStats()).toMatchObject({ archetypeCount: 1, rowsReserved });
    expect([tags.map((tag) => world.query(has(tag)).count()), records]).toEqual([
      [41, 0, ...Array(38).fill(2)],
      [],
    ]);
  });
  test('a creation that its table parts make fail leaves nothing of it', () => {
    const { world, budget } = setUp({ maxArchetypes: 1 });
    world.spawn(A);
    budget('archetype_budget', () => world.create(Stun, B));
    budget('archetype_budget', () => world.prefab(Stun, B).spawn(2));
    budget('archetype_budget', () => world.transform(insert(Stun), insert(B)).run());
    expect(queue(world, (commands) => commands.create(Stun, B)).event).toBe('archetype_budget');
    expect([world.query(has(Stun)).count(), world.has(world.spawn(), Stun)]).toEqual([0, false]);
  });

  const DEATHS = {
    destroy: (world, entity) => world.destroy(entity),
    clear: (world) => world.clear(),
    'a queued destroy': (world, entity) => queue(world, (commands) => commands.destroy(entity)),
    'despawn by run': (world) => world.transform(despawn()).run(),
    'despawn by where': (world) => world.transform(read(Held), despawn()).where(() => true),
  };
  test.each(Object.entries(DEATHS))("after %s, the slot's next entity has none of it", (_, kill) => {
    for (const parts of [[], [A]]) {
      const { world } = setUp();
      kill(world, world.spawn(Stun.with({ ticks: 9 }), Mark, Held.with({ value: 1 }), ...parts));
      const heir = world.spawn(...parts);
      expect([Stun, Mark, Held].filter((C) => world.has(heir, C) || world.query(has(C)).count() > 0)).toEqual(
        [],
      );
      expect(world.archetypeStats().totalRemoves).toBe(3 + parts.length);
    }
  });
  test('a batch that is undone leaves none of it', () => {
    const { world, reports } = setUp();
    expect(() => world.prefab(Stun, A).spawn(40, boom)).toThrow('boom');
    reports('invalid_value', () => world.prefab(Stun, Held).spawn(40, () => {}), 'Held.value');
    expect(ticksOf(world, spawnRow(world, 40))).toEqual(Array(40).fill(undefined));
  });
  test.each(
    Object.entries({
      ...DEATHS,
      removeComponent: (world, entity) => world.removeComponent(entity, Held),
      'remove in a transformer': (world) => world.transform(remove(Held)).run(),
    }),
  )('%s lets go of its objects', async (_, lose) => {
    const { world } = setUp();
    const references = [];
    const watched = () => references[references.push(new WeakRef({})) - 1].deref();
    const entity = world.spawn(A, Held.with({ value: watched() }));
    world.transform(insert(Held)).each((_, held) => void (held.value = watched()));
    world.transform(insert(Held)).where((_, held) => !(held.value = watched()));
    lose(world, entity);
    expect(await areCollected(references)).toBe(true);
  });

  test.runIf(mode === 'debug')('its memory follows its use, and not the capacity', () => {
    const effects = range(100).map((n) => component(`E${n}`, { ticks: 'i32' }, { storage: 'sparse' }));
    const { world } = setUp({ capacity: 1e6, slotBits: 20, components: [], memory: undefined });
    world.prefab().spawn(1e6);
    const entities = world.query().toArray();
    const growth = memoryGrowth(() => {
      for (const [n, Effect] of effects.entries()) {
        world.register(Effect);
        for (const part of range(10)) world.addComponent(entities[part * 100_000 + n * 997], Effect);
      }
    });
    expect([growth < 20e6, entities.length, world.query(has(effects[99])).count()]).toEqual([true, 1e6, 10]);
    world.clear();
  });
  test.runIf(mode === 'debug')(
    'one that wanders over the slots holds memory for its present owners only',
    () => {
      const Trail = component('Trail', { points: array('f64', 100) }, { storage: 'sparse' });
      const { world } = setUp({ capacity: 20_000, components: [Trail] });
      world.prefab().spawn(20_000);
      const entities = world.query().toArray();
      const growth = memoryGrowth(() => {
        for (const entity of entities) {
          world.addComponent(entity, Trail);
          world.removeComponent(entity, Trail);
        }
      });
      expect(growth).toBeLessThan(2e6);
    },
  );
});
