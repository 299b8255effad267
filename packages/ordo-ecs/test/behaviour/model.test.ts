import fc from 'fast-check';
import {
  component,
  despawn,
  ensure,
  has,
  insert,
  object,
  optional,
  read,
  remove,
  take,
  without,
  write,
} from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { NaiveWorld } from '../support/naive-world.js';
import { MODES, expectSound, makeWorld } from '../support/world.js';

const COMPONENTS = [
  component('Position', { x: 'f32', y: 'f64' }),
  component('Health', { points: 'i16', level: 'u8', alive: 'bool' }, { defaults: { points: 7 } }),
  component('Name', { text: 'string', notes: object({ create: () => ['fresh'] }) }),
  component('Marked'),
];
const TERMS = { read, write, has, without, insert, ensure, take, remove, maybe: (C) => optional(write(C)) };
const REQUIRING = ['read', 'write', 'has', 'take'];
const STOP = new Error('planted');

/** Values that every field type holds exactly. Odd seeds leave the first field out. */
function valuesFor({ fields }, seed) {
  const value = ({ type }) =>
    ({ bool: seed % 3 === 0, string: `s${seed}`, object: Object.freeze([seed]) })[type] ?? seed % 200;
  return Object.fromEntries(fields.slice(seed % 2).map((field) => [field.name, value(field)]));
}

const seed = fc.nat(9999);
const anyComponent = fc.constantFrom(...COMPONENTS);
const parts = fc.shuffledSubarray(COMPONENTS);
const operation = fc.oneof(
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('create'), parts, seed }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('prefab'), parts, seed, count: fc.nat(130) }) },
  {
    weight: 9,
    arbitrary: fc.record({
      kind: fc.constantFrom('add', 'remove', 'destroy', 'queue'),
      component: anyComponent,
      seed,
      count: fc.constantFrom(1, 1, 2, 5, 40),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({ kind: fc.constantFrom('each', 'scan'), component: anyComponent, seed }),
  },
  { weight: 1, arbitrary: fc.record({ kind: fc.constantFrom('compact', 'compact', 'clear', 'verify') }) },
  {
    weight: 7,
    arbitrary: fc.record({
      kind: fc.constant('transform'),
      terms: parts.chain((list) =>
        fc.tuple(...list.map((C) => fc.tuple(fc.constantFrom(...Object.keys(TERMS)), fc.constant(C)))),
      ),
      despawns: fc.constantFrom(false, false, false, true),
      call: fc.constantFrom('run', 'each', 'where', 'open'),
      stopAt: fc.option(fc.nat(60), { freq: 2 }),
      breaks: fc.boolean(),
      seed,
    }),
  },
);

function picks(model, { seed, count }) {
  const live = model.bySlot();
  const chosen = Array.from({ length: count }, (_, index) => live[(seed + index * 37) % live.length]);
  return live.length === 0 ? [] : [...new Set(chosen)];
}

function transform(world, model, { terms: given, despawns, call, stopAt, breaks, seed }) {
  const terms = given.filter(([kind]) => !despawns || !['insert', 'ensure', 'remove'].includes(kind));
  const passing = terms.filter(
    ([kind, C]) => kind === 'maybe' || (!C.isTag && !/has|without|remove/.test(kind)),
  );
  const matches = model.visit((owned) =>
    terms.every(([kind, C]) =>
      kind === 'without' ? !owned.has(C) : !REQUIRING.includes(kind) || owned.has(C),
    ),
  );
  const accepts = (index) => call === 'run' || call === 'each' || (index * 7 + seed) % 3 > 0;
  const stop = call === 'run' ? null : stopAt;
  const seen = [];
  const visit = (log, entity, views) => {
    const index = log.length;
    log.push([entity, ...views.map((view) => (typeof view === 'object' ? { ...view } : view))]);
    passing.forEach(([kind, C], at) => {
      if (typeof views[at] !== 'object' || kind === 'read' || kind === 'take') return;
      Object.assign(views[at], valuesFor(C, seed + index));
    });
    return index;
  };

  // The naive version: one pass to decide, and a second to change.
  const expected = [];
  const accepted = [];
  for (const [index, entity] of matches.entries()) {
    const owned = model.entities.get(entity);
    const staged = new Map(
      terms
        .filter(([kind, C]) => kind === 'insert' || (kind === 'ensure' && !owned.has(C)))
        .map(([, C]) => [C, model.defaults(C)]),
    );
    const views = passing.map(([, C]) => (C.isTag ? owned.has(C) : (staged.get(C) ?? owned.get(C))));
    if (call !== 'run') visit(expected, entity, views);
    if (index === stop) break;
    if (accepts(index)) accepted.push([entity, owned, staged]);
  }
  for (const [entity, owned, staged] of accepted.reverse()) {
    for (const [kind, C] of terms) if (kind === 'take' || kind === 'remove') owned.delete(C);
    for (const [C, values] of staged) owned.set(C, values);
    if (despawns) model.destroy(entity);
  }

  const transformer = world.transform(
    ...terms.map(([kind, C]) => TERMS[kind](C)),
    ...(despawns ? [despawn()] : []),
  );
  const callback = (entity, ...views) => {
    const index = visit(seen, entity, views);
    // A scan settles the archetypes that it looks at, targets with staged rows among them.
    if (index === seed % 5) world.query(has(COMPONENTS[seed % 4])).scan(() => false);
    if (index === stop) throw STOP;
    return call === 'each' ? undefined : accepts(index);
  };
  const open = () => {
    const pass = transformer.open();
    for (const [entity, ...views] of pass) {
      if (breaks && seen.length === stop) {
        visit(seen, entity, views);
        break;
      }
      if (callback(entity, ...views)) pass.accept();
    }
    return pass.close();
  };
  const act = () => (call === 'open' ? open() : transformer[call](call === 'run' ? undefined : callback));
  if (stop !== null && stop < matches.length && !(call === 'open' && breaks)) expect(act).toThrow(STOP);
  else expect(act()).toBe(accepted.length);
  expect(seen).toEqual(expected);
}

function verify(world, model) {
  expect(world.query().toArray()).toEqual(model.bySlot());
  for (const C of COMPONENTS) {
    const expected = model.visit((owned) => owned.has(C)).map((e) => [e, model.entities.get(e).get(C)]);
    const byHandle = () => expected.map(([entity]) => [entity, world.get(entity, C).toJSON()]);
    expect(byHandle()).toEqual(expected);
    const seen = [];
    world.query(read(C)).each((entity, view) => seen.push([entity, { ...view }]));
    expect(seen).toEqual(expected);
  }
  expectSound(world);
}

const STEPS = {
  transform,
  verify,
  compact: (world) => world.compact(),
  clear: (world, model) => (world.clear(), model.clear()),
  create(world, model, { parts, seed }) {
    const result = world.create(...parts.map((C) => C.with(valuesFor(C, seed))));
    if (model.free.length === 0) return expect(result.event).toBe('entity_budget');
    expect(result).toBe(model.create());
    for (const C of parts) model.add(result, C, valuesFor(C, seed));
  },
  prefab(world, model, { parts, seed, count }) {
    const made = [];
    const fielded = parts.filter(({ isTag }) => !isTag);
    const status = world
      .prefab(...parts.map((C) => C.with(valuesFor(C, seed))))
      .spawn(count, (entity, ...views) => {
        if (made.length === seed % 7) world.query(has(COMPONENTS[seed % 4])).scan(() => false);
        if (made.push(entity) % 2)
          views.forEach((view, at) => Object.assign(view, valuesFor(fielded[at], made.length)));
      });
    if (count > model.free.length) return expect([status.event, made]).toEqual(['entity_budget', []]);
    expect(made).toEqual(Array.from({ length: count }, () => model.create()));
    made.forEach((entity, index) => {
      for (const C of parts)
        model.add(entity, C, { ...valuesFor(C, seed), ...(index % 2 ? {} : valuesFor(C, index + 1)) });
    });
  },
  add(world, model, step) {
    for (const entity of picks(model, step)) {
      world.addComponent(entity, step.component, valuesFor(step.component, step.seed));
      model.add(entity, step.component, valuesFor(step.component, step.seed));
    }
  },
  remove(world, model, step) {
    for (const entity of picks(model, step)) {
      world.removeComponent(entity, step.component);
      model.entities.get(entity).delete(step.component);
    }
  },
  destroy(world, model, step) {
    for (const entity of picks(model, step)) {
      world.destroy(entity);
      model.destroy(entity);
    }
  },
  queue(world, model, step) {
    const commands = world.commands();
    const [first, ...others] = picks(model, step);
    const values = valuesFor(step.component, step.seed);
    if (model.free.length > 0) {
      expect(commands.create(step.component.with(values))).toBe(model.create());
      model.add([...model.entities.keys()].at(-1), step.component, values);
    }
    if (first !== undefined) {
      commands.destroy(first);
      commands.addComponent(first, step.component, values);
      model.destroy(first);
    }
    STEPS.add(commands, { ...model, bySlot: () => others, add: model.add.bind(model) }, step);
    expect(commands.flush().ok).toBe(true);
  },
  each(world, model, { component: C }) {
    expect(world.query(has(C)).toArray()).toEqual(model.visit((owned) => owned.has(C)));
  },
  scan(world, model, { component: C, seed }) {
    const expected = model.visit((owned) => owned.has(C)).slice(0, seed % 6);
    const query = world.query(read(C));
    const seen = [];
    query.scan((entity, view) => {
      if (seen.length === expected.length) return true;
      // The inner scan settles the rows under the outer one's view.
      if (seed % 4 === seen.length) query.scan(() => false);
      seen.push([entity, { ...view }]);
    });
    expect(seen).toEqual(expected.map((entity) => [entity, model.entities.get(entity).get(C)]));
  },
};

describe.each(MODES)('in %s mode', (mode) => {
  test('any program leaves the world as it leaves a naive one', { timeout: 120_000 }, () => {
    const program = fc.array(operation, { minLength: 10, maxLength: 50, size: 'max' });
    const property = fc.property(fc.constantFrom(5, 64, 131, 400), program, (capacity, steps) => {
      const { world } = makeWorld({ mode, capacity, components: COMPONENTS });
      const model = new NaiveWorld(capacity, COMPONENTS);
      for (const step of steps) STEPS[step.kind](world, model, step);
      verify(world, model);
    });
    fc.assert(property, { seed: MODES.indexOf(mode) + 1, numRuns: Number(process.env.MODEL_RUNS ?? 60) });
  });
});
