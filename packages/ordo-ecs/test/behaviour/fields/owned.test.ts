import {
  checkpoint,
  clone,
  component,
  despawn,
  eventType,
  has,
  insert,
  load,
  object,
  read,
  relation,
  remove,
  resource,
  save,
  saveEntities,
  spawnFrom,
  take,
  write,
} from 'ordo-ecs';
import { expect, it } from 'vitest';
import { Tag } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { GIVING, WRITABLE, queue } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';

/** An owned field whose objects are numbered from 1, and the numbers of those that it has disposed of. */
function tracked() {
  const hooks = { made: 0, freed: [], onCreate() {}, onDispose() {} };
  const create = () => (hooks.onCreate(), { id: ++hooks.made });
  const dispose = (node) => (hooks.freed.push(node.id), hooks.onDispose(node));
  return Object.assign(hooks, { node: object({ create, dispose }) });
}

function fail(message) {
  throw new Error(message);
}

inEachStorage(({ define, setUp: setUpWorld, storage }) => {
  const field = tracked();
  const Model = define('Shown', { node: field.node, size: 'u8' });
  const Pair = define('Pair', { left: field.node, right: field.node });

  function setUp(options) {
    Object.assign(field, { made: 0, freed: [], onCreate() {}, onDispose() {} });
    const scene = setUpWorld({ components: [Tag, Model, Pair], ...options });
    return { ...scene, freed: field.freed, idOf: (entity) => scene.world.get(entity, Model).node.id };
  }

  const LOSSES = {
    destroy: (world, entity) => world.destroy(entity),
    removeComponent: (world, entity) => world.removeComponent(entity, Model),
    clear: (world) => world.clear(),
    remove: (world) => world.transform(has(Model), remove(Model)).run(),
    take: (world) => world.transform(take(Model)).each(() => {}),
    despawn: (world) => world.transform(has(Model), despawn()).run(),
    'a queued destroy': (world, entity) => queue(world, (commands) => commands.destroy(entity)),
    'a queued removal': (world, entity) =>
      queue(world, (commands) => commands.removeComponent(entity, Model)),
  };

  it.each(Object.entries(LOSSES))('disposes of an object once %s has taken its component', (_, lose) => {
    const { world, freed } = setUp();
    // The second round takes the ways that the first has cleared.
    for (const id of [1, 2]) {
      const entity = world.spawn(Model, Tag);
      field.onDispose = () => expect(world.has(entity, Model)).toBe(false);
      lose(world, entity);
      expect(freed).toEqual([1, 2].slice(0, id));
    }
  });

  it.each(Object.entries(WRITABLE))('disposes of an object that is replaced through %s', (_, route) => {
    const { world, freed, idOf } = setUp();
    const entity = route(world, Model, (view) => {
      expect(view.node.id).toBe(field.made);
      view.node = { id: 'first' };
      view.node = { id: 'second' };
    });
    expect([idOf(entity), freed.length, new Set(freed).size]).toEqual([
      'second',
      field.made + 1,
      field.made + 1,
    ]);
    world.destroy(entity);
    expect(freed.slice(field.made + 1)).toEqual(['second']);
  });

  it('keeps an object through moves, updates and being given again', () => {
    const { world, freed, idOf } = setUp();
    const entity = world.spawn(Model);
    world.addComponent(entity, Tag);
    world.addComponent(entity, Model, { size: 3 });
    world.addComponent(entity, Model, { ...world.get(entity, Model) });
    world.field(Model, 'node').set(entity, world.get(entity, Model).node);
    world.compact();
    expect([idOf(entity), freed]).toEqual([1, []]);
    world.addComponent(entity, Model, { node: { id: 'given' } });
    expect([idOf(entity), freed]).toEqual(['given', [1]]);
  });

  it.each(Object.entries(WRITABLE))("refuses another entity's object through %s", (_, route) => {
    const { world, reports, idOf } = setUp();
    const { left } = world.get(world.spawn(Pair), Pair);
    const entity = route(world, Model, (view) => reports('invalid_value', () => (view.node = left), '.node'));
    expect(idOf(entity)).toBe(field.made);
  });

  const CALLS = Object.entries(GIVING).filter(([name]) => !/prefab|spawn/.test(name));
  it.each(CALLS)('%s refuses an object that is owned, in any world, or has been disposed of', (_, give) => {
    const other = setUp().world;
    const { world, reports, freed } = setUp();
    const owners = [world.spawn(Model), world.spawn(Model)];
    const nodes = [
      ...owners.map((owner) => world.get(owner, Model).node),
      other.get(other.spawn(Model), Model).node,
    ];
    world.destroy(owners[1]);
    for (const node of nodes) reports('invalid_value', () => give(world, Model, { node }, world.spawn()));
    expect([freed, world.query(has(Model)).count()]).toEqual([[2], 1]);
  });

  it('leaves a given object with the caller when the call is refused, and disposes of what it made', () => {
    const { world, misuse, budget, freed } = setUp({ capacity: 1 });
    const node = { id: 'given' };
    misuse('invalid_value', () => world.create(Pair.with({ left: node, right: node })));
    const filler = world.spawn();
    budget('entity_budget', () => world.create(Pair.with({ left: node })));
    expect(freed).toEqual([1]);
    expect(world.addComponent(filler, Model, { node }).ok).toBe(true);
  });

  it('disposes of what was made for entities that a pass rejects, and not before it ends', () => {
    const { world, freed, idOf } = setUp();
    const [, kept, , bystander] = [world.spawn(Tag), world.spawn(Tag), world.spawn(Tag), world.spawn()];
    world.transform(has(Tag), insert(Model)).where((entity, model) => {
      if (model.node.id === 3) world.destroy(bystander);
      expect(freed).toEqual([]);
      return entity === kept;
    });
    expect([idOf(kept), freed]).toEqual([2, [1, 3]]);
  });

  const MAKERS = {
    create: (world) => () => world.create(Pair),
    addComponent:
      (world, [entity]) =>
      () =>
        world.addComponent(entity, Pair),
    prefab: (world) => () => world.prefab(Pair).spawn(2),
    insert: (world) => () => world.transform(has(Tag), insert(Pair)).run(),
    clone:
      (world, [, pair]) =>
      () =>
        clone(world, pair),
    spawnFrom:
      (world, [, pair]) =>
      () =>
        spawnFrom(world, saveEntities(world, [pair])),
    load: (world) => () => load(world, save(world)),
  };

  it.each(Object.entries(MAKERS))(
    '%s disposes of what it has made when a later factory throws',
    (_, ready) => {
      const { world, freed } = setUp();
      const call = ready(world, [world.spawn(Tag), world.spawn(Pair)]);
      field.onCreate = () => field.made === 3 && fail('no more');
      expect(call).toThrow('no more');
      expect([freed, world.query(has(Pair)).count()]).toEqual([[3], 1]);
    },
  );

  it('makes new objects for prefabs, copies and loads', () => {
    const { world, freed, idOf } = setUp();
    const ids = () => world.query(has(Model)).toArray().map(idOf);
    const first = world.spawn(Model);
    world.prefab(Model).spawn(2);
    clone(world, first);
    spawnFrom(world, saveEntities(world, [first]));
    expect([ids(), freed]).toEqual([[1, 2, 3, 4, 5], []]);
    load(world, save(world));
    expect([ids(), freed]).toEqual([
      [6, 7, 8, 9, 10],
      [1, 2, 3, 4, 5],
    ]);
    expectThrow('invalid_setup', () => world.prefab(Model.with({ node: {} })), '.node');
  });

  it('restores by keeping, disposing and making, and changes nothing if a factory throws', () => {
    const { world, freed, idOf } = setUp();
    const [stays, returns, regains] = [world.spawn(Model), world.spawn(Model), world.spawn(Model)];
    const point = checkpoint(world);
    world.get(stays, Model).node = { id: 'later' };
    world.destroy(returns);
    world.removeComponent(regains, Model);
    const goes = world.spawn(Model);
    field.onCreate = () => field.made === 5 && fail('no more');
    expect(() => point.restore()).toThrow('no more');
    expect([idOf(goes), freed]).toEqual([4, [1, 2, 3, 5]]);
    field.onCreate = () => {};
    point.restore();
    expect([[stays, returns, regains].map(idOf), freed]).toEqual([
      ['later', 6, 7],
      [1, 2, 3, 5, 4],
    ]);
  });

  it('makes an object for an entity that a factory destroys during a restore', () => {
    const { world, freed, idOf } = setUp();
    const [first, second] = [world.spawn(Model), world.spawn(Model)];
    const point = checkpoint(world);
    world.destroy(second);
    field.onCreate = () => world.isValid(first) && world.destroy(first);
    point.restore();
    expect([idOf(first), idOf(second), freed]).toEqual([4, 3, [2, 1]]);
  });

  it.each([
    ['clear', (world) => world.clear()],
    ['flush', (world, all) => queue(world, (commands) => all.forEach((entity) => commands.destroy(entity)))],
  ])('%s goes on past a dispose that throws, and throws the first error', (_, destroyAll) => {
    const { world, freed } = setUp();
    const all = [world.spawn(Model), world.spawn(Model), world.spawn(Model)];
    field.onDispose = ({ id }) => fail(`cannot free ${id}`);
    expect(() => destroyAll(world, all)).toThrow('cannot free 1');
    expect([freed, world.stats().inUse]).toEqual([[1, 2, 3], 0]);
  });

  it('lets a dispose change the world', () => {
    const { world, freed } = setUp();
    const all = [world.spawn(Model), world.spawn(Model), world.spawn(Model)];
    field.onDispose = ({ id }) => id < 3 && world.destroy(all[id]);
    world.destroy(all[0]);
    expect(freed).toEqual([1, 2, 3]);
  });

  it.runIf(storage === 'table')('gives a column that can be read, but not written', () => {
    const { world } = setUp();
    world.spawn(Model);
    world.query(write(Model)).eachChunk((_, { node }) => {
      expectThrow('invalid_value', () => (node[0] = {}), 'read-only');
      expect(node[0].id).toBe(1);
    });
  });
});

inBothModes((setUp) => {
  it('follows cascades, and the fields of a link', () => {
    const { node, freed } = tracked();
    const Joint = relation('Joint', { node });
    const PartOf = relation('PartOf', { node }, { onTargetDestroyed: 'destroy' });
    const { world } = setUp({ components: [Joint, PartOf] });
    const target = world.spawn();
    world.spawn(Joint.with({ target }));
    world.spawn(PartOf.with({ target }));
    world.destroy(target);
    expect(freed.sort()).toEqual([1, 2]);
  });

  it.each([[[7, 8]], [[{}, {}]]])('lets a factory recycle %j', (spare) => {
    const Body = component('Body', {
      body: object({ create: () => spare.pop(), dispose: (body) => spare.push(body) }),
    });
    const { world, misuse } = setUp({ components: [Body] });
    const { body } = world.get(world.spawn(Body), Body);
    for (let round = 0; round < 3; round++) world.destroy(world.spawn(Body));
    misuse('invalid_value', () => world.create(Body.with({ body })));
    expect(spare).toHaveLength(1);
  });

  it('takes null for no object yet', () => {
    const freed = [];
    const Sound = component('Sound', {
      voice: object({ create: () => null, dispose: (voice) => freed.push(voice) }),
    });
    const { world } = setUp({ components: [Sound] });
    world.prefab(Sound).spawn(3);
    world.query(write(Sound)).each((entity, sound) => world.slotOf(entity) === 1 && (sound.voice = 'bell'));
    expect(world.query(read(Sound)).count()).toBe(3);
    world.clear();
    expect(freed).toEqual(['bell']);
  });

  it('throws for a factory that gives the same object twice', () => {
    const shared = {};
    const Model = component('Model', { node: object({ create: () => shared, dispose() {} }) });
    const { world } = setUp({ components: [Model] });
    world.spawn(Model);
    expectThrow('invalid_value', () => world.create(Model), '.node');
  });
});

it('refuses an owned field that could not be made anew, or that no entity would own', () => {
  const [create, dispose] = [() => ({}), () => {}];
  const codec = { encode: () => new Uint8Array(), decode: create };
  for (const options of [
    { dispose },
    { create, dispose: 1 },
    { create, dispose, codec },
    { create, dispose, opaque: false },
  ])
    expectThrow('invalid_setup', () => object(options), 'dispose');
  for (const define of [resource, eventType])
    expectThrow('invalid_setup', () => define('Stage', { node: object({ create, dispose }) }), 'Stage.node');
});
