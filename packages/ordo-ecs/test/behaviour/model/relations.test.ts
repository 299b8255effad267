// MODEL_RUNS and MODEL_SEED make a longer campaign, or another one.
import fc from 'fast-check';
import * as ordo from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { MODES, expectSound, makeWorld } from '../../support/world.js';
import { family } from './blueprints.js';
import { change, create, eventOf, picks } from './changes.js';
import { NAMES, defineComponents } from './components.js';
import { NaiveRelations, OPTIONS, RELATIONS } from './naive-relations.js';

const { despawn, has, insert, links, optional, orderBy, parentsFirst, read, remove, via, write } = ordo;
const R = Object.fromEntries(RELATIONS.map((name) => [name, ordo.relation(name, {}, OPTIONS[name])]));

function attempt(call) {
  try {
    return eventOf(call());
  } catch (error) {
    return error.event ?? error;
  }
}

const anyLive = (model, seed) => picks(model, { seed, count: 1 })[0];

/** A loop's matches in its order, and the term that asks for that order. */
function arrange({ model, components }, { order }, test) {
  const matches = model.visit(test);
  if (order?.endsWith('scending')) {
    const keyOf = (entity) => model.of(entity).Position.y * (order === 'ascending' ? 1 : -1);
    const bySlot = model.bySlot().filter((entity) => matches.includes(entity));
    return [bySlot.sort((a, b) => keyOf(a) - keyOf(b)), [orderBy(components.Position, 'y', order)]];
  }
  return order ? [model.parentsFirst(order, matches), [parentsFirst(R[order])]] : [matches, []];
}

function verify({ world, model }) {
  const live = model.bySlot();
  expect(world.query().toArray()).toEqual(live);
  for (const name of RELATIONS) {
    const index = links(world, R[name]);
    const linksOf = (target, lists) => live.map((entity) => [target(entity), ...lists(entity)]);
    expect(
      linksOf(
        (e) => world.get(e, R[name])?.target,
        (e) => [index.sources(e), index.descendants(e)],
      ),
    ).toEqual(
      linksOf(
        (e) => model.targetOf(name, e),
        (e) => [model.sources(name, e), model.descendants(name, e)],
      ),
    );
  }
  expectSound(world);
}

const STEPS = {
  create,
  // One destroy at a time, because it can take the next pick with it.
  change: (scene, step) => change(scene, step.call === 'destroy' ? { ...step, count: 1 } : step),
  family: (scene, step) => family(scene, R, step),
  verify,
  compact: ({ world }) => world.compact(),
  clear: ({ world, model }) => (world.clear(), model.clear()),
  link({ world, model }, { relation, seed, count }) {
    for (const [at, source] of picks(model, { seed, count }).entries()) {
      const target = anyLive(model, (seed >> 3) + (at >> 1));
      const refusal = model.link(relation, source, target);
      expect(attempt(() => world.addComponent(source, R[relation], { target }))).toBe(refusal);
    }
  },
  unlink({ world, model }, step) {
    for (const source of picks(model, step)) {
      world.removeComponent(source, R[step.relation]);
      model.unlink(step.relation, source);
    }
  },
  move({ world, model }, { relation, ...step }) {
    for (const source of picks(model, step).filter((entity) => model.targetOf(relation, entity))) {
      const index = step.seed % model.sources(relation, model.targetOf(relation, source)).length;
      links(world, R[relation]).move(source, index);
      model.move(relation, source, index);
    }
  },
  batch({ world, model, components }, { relation, seed, count }) {
    const root = anyLive(model, seed);
    if (root === undefined || count > model.room) return;
    const made = [root];
    const targetAt = (at) => made[(seed + 7 * at) % at];
    world.prefab(R[relation], components.Position).spawn(count, (entity, link) => {
      link.target = targetAt(made.push(entity) - 1);
    });
    for (let at = 1; at <= count; at++) model.add(model.create(), 'Position');
    for (let at = 1; at <= count; at++) model.link(relation, made[at], targetAt(at));
  },
  queue({ world, model }, { relation, seed, count }) {
    // A cycle at the flush would throw in debug mode, and the single calls test those.
    const name = OPTIONS[relation].acyclic ? 'OwnedBy' : relation;
    const commands = world.commands();
    const orphans = new Map();
    const sources = picks(model, { seed, count });
    const later = [...sources, ...sources.slice(1)].map((entity, at) => {
      const target = anyLive(model, seed + 37 * (at >> 1));
      if (at % 4 === 0) return (commands.destroy(entity), () => model.destroy(entity));
      commands.addComponent(entity, R[name], { target });
      return () => model.of(entity) && model.linkLate(name, entity, target, orphans);
    });
    commands.flush();
    for (const apply of later) apply();
    model.endFlush(name, orphans);
  },
  query(scene, { relation, isOptional, seed, ...step }) {
    const { world, model, components } = scene;
    const above = (entity) => model.of(model.targetOf(relation, entity))?.Position;
    const [all, order] = arrange(scene, step, (owned) => 'Position' in owned);
    const term = via(R[relation], read(components.Position));
    const loop = world.query(write(components.Position), isOptional ? optional(term) : term, ...order);
    const [seen, expected] = [[], []];
    const visit = (log, entity, own, other) => log.push([entity, (own.y += (other?.y ?? 1) + 1)]);
    for (const entity of all.filter((each) => isOptional || above(each)))
      visit(expected, entity, model.of(entity).Position, above(entity));
    loop.each((entity, own, other) => {
      // An inner loop settles rows under the outer one's views.
      if (seen.length === seed % 4) world.query(has(components[NAMES[seed % 6]])).toArray();
      visit(seen, entity, own, other);
    });
    expect([seen, loop.count()]).toEqual([expected, expected.length]);
  },
  transform(scene, { relation, action, seed, ...step }) {
    const { world, model, components } = scene;
    const [all, order] = arrange(scene, step, (owned) => 'Position' in owned);
    const term = { link: insert(R[relation]), unlink: remove(R[relation]), despawn: despawn() }[action];
    const live = model.bySlot();
    const [seen, accepted] = [[], []];
    const count = world.transform(has(components.Position), term, ...order).where((entity, link) => {
      const at = seen.push(entity);
      const target = live[(seed + at * at) % live.length];
      if ((at + seed) % 3 === 0 || (action === 'link' && model.link(relation, entity, target))) return false;
      if (action === 'link') link.target = target;
      return accepted.push(entity) > 0;
    });
    expect([seen, count]).toEqual([all, accepted.length]);
    for (const entity of accepted.reverse()) {
      if (action === 'despawn') model.destroy(entity);
      if (action === 'unlink') model.unlink(relation, entity);
    }
  },
  cull(scene, { seed, ...step }) {
    const { world, model, components } = scene;
    const [all, order] = arrange(scene, step, (owned) => 'Position' in owned);
    const loop = world.transform(has(components.Position), despawn(), ...order);
    const isCulled = (entity, { seed }) => ((entity & 0xffff) + seed) % 4 === 0;
    const accepted = all.filter((entity) => isCulled(entity, { seed }));
    expect(ordo.compile(loop, { seed }, isCulled).run()).toBe(accepted.length);
    for (const entity of accepted.reverse()) model.destroy(entity);
  },
  capture(scene) {
    const { world, model } = scene;
    const [point, bytes, hash] = [ordo.checkpoint, ordo.save, ordo.hash].map((call) => call(world));
    scene.past = { point, bytes, hash, state: structuredClone(model.state) };
  },
  rewind({ world, model, past }, { seed }) {
    if (past === undefined) return;
    expect((seed % 2 ? past.point.restore() : ordo.load(world, past.bytes)).ok).toBe(true);
    model.state = structuredClone(past.state);
    expect(ordo.hash(world)).toBe(past.hash);
  },
};

const anyStep = fc.record({
  kind: fc.constantFrom(
    ...Object.keys(STEPS),
    ...Array(3).fill(['create', 'link', 'batch', 'family', 'query', 'transform']).flat(),
  ),
  seed: fc.nat(9999),
  count: fc.constantFrom(1, 2, 5, 20),
  relation: fc.constantFrom(...RELATIONS),
  order: fc.constantFrom(null, 'ChildOf', 'InSquad', 'ascending', 'descending'),
  isOptional: fc.boolean(),
  action: fc.constantFrom('link', 'link', 'unlink', 'despawn'),
  call: fc.constantFrom('add', 'add', 'remove', 'destroy'),
  name: fc.constantFrom(...NAMES),
  names: fc.subarray(NAMES),
});

describe.each(MODES)('in %s mode', (mode) => {
  test('any program with relations leaves the world as it leaves a naive one', { timeout: 0 }, () => {
    const program = fc.array(anyStep, { minLength: 15, maxLength: 50, size: 'max' });
    const property = fc.property(fc.subarray(NAMES, { maxLength: 3 }), program, (sparse, steps) => {
      const components = defineComponents(sparse);
      const { world } = makeWorld({
        mode,
        capacity: 90,
        components: [...Object.values(components), ...Object.values(R)],
      });
      const scene = {
        world,
        components,
        model: new NaiveRelations({ capacity: 90, maxArchetypes: 256, sparse }),
      };
      for (const step of steps) STEPS[step.kind](scene, step);
      verify(scene);
    });
    const seed = Number(process.env.MODEL_SEED ?? 1) + MODES.indexOf(mode);
    fc.assert(property, { seed, numRuns: Number(process.env.MODEL_RUNS ?? 40) });
  });
});
