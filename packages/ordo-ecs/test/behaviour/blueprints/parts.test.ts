import { NULL_ENTITY, blueprint, child, component, has, hash, links, object, read } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { Stranger, boom, range } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { Armour, Burning, Health, HeldBy, Likes, Loot, Name, Position, ROUTES, Weapon } from './scene.js';
import { components, treeOf } from './scene.js';

const bow = blueprint(Weapon.with({ range: 8 }));
const archer = blueprint(Position, Health.with({ points: 40, max: 40 }), child(HeldBy, bow));
const BOW = { Weapon: { range: 8, kind: 'bow', odds: [0, 0] }, HeldBy: { hand: 0 } };

function ownedComponent() {
  const log = { made: 0, disposed: [], failAt: Infinity };
  const create = () => (log.made + 1 === log.failAt ? boom() : { id: ++log.made });
  const Mesh = component('Mesh', { mesh: object({ create, dispose: ({ id }) => log.disposed.push(id) }) });
  return { Mesh, log };
}

inBothModes((setUpWith) => {
  const setUp = (options = {}, ...more) => setUpWith({ components: [...components, ...more], ...options });

  describe.each(Object.entries(ROUTES))('by %s', (_, make) => {
    test('a later part overrides only the fields that it gives', () => {
      const { world } = setUp();
      const heavy = blueprint(archer, Health.with({ max: 90 }), Armour);
      expect(treeOf(world, make(world, heavy, Position.with({ x: 3 }), Health))).toEqual({
        Position: { x: 3, y: 0 },
        Health: { points: 40, max: 90 },
        Armour: {},
        holds: [BOW],
      });
      const late = make(world, Health.with({ points: 1, max: 2 }), blueprint(Health.with({ max: 3 })));
      expect(treeOf(world, late)).toEqual({ Health: { points: 1, max: 3 } });
      expect(treeOf(world, make(world, archer)).Health.max).toBe(40);
      expect(treeOf(world, make(world, blueprint()))).toEqual({});
    });

    test('children come depth first, inherited ones before the others', () => {
      const { world } = setUp();
      const link = HeldBy.with({ target: NULL_ENTITY, hand: 2 });
      const root = make(world, archer, child(HeldBy, link, child(HeldBy, Burning)), child(Likes));
      expect(treeOf(world, root).holds).toEqual([
        BOW,
        { HeldBy: { hand: 2 }, holds: [{ Burning: { ticks: 0 }, HeldBy: { hand: 0 } }] },
      ]);
      const below = [...links(world, HeldBy).descendants(root), ...links(world, Likes).sources(root)];
      expect(below.map((entity) => world.slotOf(entity))).toEqual([1, 2, 3, 4]);
    });

    test('any depth is made', () => {
      const { world } = setUp({ capacity: 20_001 });
      const chain = range(20_000).reduce((inner) => child(HeldBy, inner), Loot.with({ items: 1 }));
      expect(links(world, HeldBy).descendants(make(world, blueprint(chain)))).toHaveLength(20_000);
    });

    test('a fault anywhere in the family makes nothing', () => {
      const { world, misuse } = setUp();
      const dead = world.spawn();
      world.destroy(dead);
      const withChild = (...parts) => make(world, archer, child(HeldBy, child(HeldBy, ...parts)));
      misuse('component_unregistered', () => withChild(Stranger), 'Stranger');
      misuse('invalid_value', () => withChild(bow, Weapon.with({ range: 'far' })), 'Weapon.range');
      misuse('invalid_value', () => withChild(blueprint(Health.with({ mx: 1 })), Health.with({})), 'mx');
      misuse('invalid_value', () => withChild(Loot), 'Loot.items is required');
      misuse('invalid_value', () => withChild(Armour, Armour), 'twice');
      misuse('invalid_value', () => make(world, archer, Health, Health), 'twice');
      misuse('stale_entity_access', () => withChild(Likes.with({ target: dead })));
    });

    test('a family past the capacity is refused without being listed', () => {
      const { world, budget } = setUp({ capacity: 3 });
      const billions = range(40).reduce((half) => blueprint(child(HeldBy, half), child(Likes, half)), bow);
      budget('entity_budget', () => make(world, billions));
      make(world, archer);
      budget('entity_budget', () => make(world, archer));
    });

    test.each([
      ['archetype_budget', { maxArchetypes: 2 }],
      ['component_limit', { maxComponentsPerEntity: 2 }],
    ])('%s in the last child leaves no entity, and no object', (event, options) => {
      const { Mesh, log } = ownedComponent();
      const { world, warns } = setUp(options, Mesh);
      expect(warns(event, () => make(world, archer, child(HeldBy, Mesh, Armour, Name))).event).toBe(event);
      expect([world.stats().inUse, world.archetypeStats().archetypeCount]).toEqual([0, 0]);
      expect([log.made, log.disposed]).toEqual([1, [1]]);
    });

    test('each entity owns an object of its own, and a factory that throws loses none', () => {
      const { Mesh, log } = ownedComponent();
      const { world } = setUp({}, Mesh);
      const pair = blueprint(Mesh, child(HeldBy, Mesh));
      world.destroy(make(world, pair));
      expect(log.disposed.sort()).toEqual([1, 2]);
      log.failAt = 4;
      expect(() => make(world, pair)).toThrow('boom');
      expect([world.stats().inUse, log.disposed]).toEqual([0, [1, 2, 3]]);
    });

    test('an object is copied through its codec, as it was when the blueprint was made', () => {
      const codec = { encode: (list) => Uint8Array.from(list), decode: (bytes) => [...bytes] };
      const Path = component('Path', { steps: object({ codec }), speed: 'u8' });
      const { world } = setUp({}, Path);
      const steps = [1, 2];
      const pair = blueprint(Path.with({ steps }), child(HeldBy, Path.with({ steps })));
      steps.push(3);
      range(2).forEach(() => make(world, pair, Path.with({ speed: 2 })));
      const all = world.query(has(Path)).toArray();
      const lists = new Set(all.map((entity) => world.get(entity, Path).steps));
      expect([...lists]).toEqual(Array(4).fill([1, 2]));
    });
  });

  test('a blueprint shares no object by accident, but the child of one call takes it as it is', () => {
    const { Mesh, log } = ownedComponent();
    const { world, misuse } = setUp({}, Mesh);
    const [items, mesh] = [[], { id: 9 }];
    const bag = child(HeldBy, child(HeldBy, Loot.with({ items })));
    expectThrow('invalid_setup', () => blueprint(bag), 'Every entity of a blueprint', 'Loot.items');
    expectThrow('invalid_setup', () => world.prefab(bag), 'Every entity of a prefab', 'Loot.items');
    expectThrow('invalid_setup', () => blueprint(Mesh.with({ mesh })), 'would own the one object');
    const model = child(HeldBy, Mesh.with({ mesh }));
    misuse('invalid_value', () => world.create(model, model));
    const root = world.spawn(bag, model);
    const [, inner, last] = links(world, HeldBy).descendants(root);
    expect(world.get(inner, Loot).items).toBe(items);
    expect(world.get(last, Mesh).mesh).toBe(mesh);
    expect(log.disposed).toEqual([]);
  });

  test('a prefab leaves the world as that many spawns do', () => {
    const options = { components: components.filter((each) => each !== Loot) };
    const [one, many] = [setUp(options).world, setUp(options).world];
    const parts = (target) => [
      archer,
      child(HeldBy, bow, Weapon.with({ odds: [1, 2] }), Likes.with({ target })),
      child(HeldBy, Weapon, Burning.with({ ticks: 4 }), Likes.with({ target }), child(Likes)),
    ];
    const [idol] = [one, many].map((world) => world.spawn());
    range(30).forEach(() => one.spawn(...parts(idol)));
    expect(many.prefab(...parts(idol)).spawn(30)).toEqual(OK);
    expect(links(many, Likes).sources(idol)).toEqual(links(one, Likes).sources(idol));
    expect(hash(many)).toBe(hash(one));
  });

  test("a prefab's callback gets no view for a blueprint, and finds the children there", () => {
    const { world } = setUp();
    const seen = [];
    world.prefab(Name, archer, Armour, Health, Loot).spawn(2, (entity, name, health, loot, ...rest) => {
      seen.push([name.text, health.max, rest.length, links(world, HeldBy).count(entity)]);
      loot.items = [];
    });
    expect(seen).toEqual(Array(2).fill(['', 40, 0, 1]));
  });

  test('a callback that throws, or leaves a required field unset, takes the children with it', () => {
    const { world, reports } = setUp();
    const prefab = world.prefab(archer, child(Likes, Armour), Loot);
    expect(() => prefab.spawn(3, boom)).toThrow('boom');
    reports('invalid_value', () => prefab.spawn(3, () => {}), 'Loot.items');
    expect(world.stats().inUse).toBe(0);
  });

  test('inside a loop, a family is refused if any member would enter what is locked', () => {
    const { world, misuse } = setUp();
    world.spawn(bow, Burning);
    world.query(read(Weapon)).each(() => {
      misuse('iteration_mutation', () => world.create(archer), 'Weapon');
      world.spawn(Position, child(HeldBy, Armour));
    });
    expect(world.stats().inUse).toBe(3);
    world
      .query(has(Burning))
      .each(() => misuse('iteration_mutation', () => world.create(child(Likes, Burning))));
  });

  test('a queued family keeps what its entity was given meanwhile, and is dropped if that died', () => {
    const { world } = setUp();
    const commands = world.commands();
    const [kept, lost] = [commands.create(archer), commands.create(archer)];
    world.addComponent(kept, Armour);
    world.destroy(lost);
    expect(commands.flush()).toEqual(OK);
    expect(Object.keys(treeOf(world, kept))).toEqual(['Position', 'Health', 'Armour', 'holds']);
    expect(world.stats().inUse).toBe(2);
  });

  test('a queued family whose room has gone by the flush is destroyed', () => {
    const { world, warns } = setUp({ capacity: 2 });
    const commands = world.commands();
    const entity = commands.create(archer);
    world.spawn();
    warns('entity_budget', () => commands.flush());
    expect([world.isValid(entity), world.stats().inUse]).toEqual([false, 1]);
  });

  test('what is not a part or a relation is a set-up error', () => {
    const { world } = setUp();
    expectThrow('invalid_setup', () => blueprint({ x: 1 }), 'A list of parts');
    expectThrow('invalid_setup', () => world.create(archer, undefined), 'undefined');
    expectThrow('invalid_setup', () => child(Position, bow), 'takes a relation');
    expectThrow('invalid_setup', () => child(bow), 'but got a blueprint');
    expectThrow('invalid_setup', () => world.addComponent(world.spawn(), bow), 'but got a blueprint');
  });
});
