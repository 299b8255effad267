// MODEL_RUNS and MODEL_SEED make a longer campaign, or another one.
import fc from 'fast-check';
import { checkpoint, hash, load, read, save } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { plain } from '../../support/values.js';
import { MODES, expectSound, makeWorld } from '../../support/world.js';
import { change, create, prefab, queue } from './changes.js';
import { compiled } from './compiled.js';
import { NAMES, defineComponents } from './components.js';
import { follow, poll, verifyMeshes } from './identity.js';
import { query, transform } from './loops.js';
import { NaiveWorld } from './naive-world.js';
import { search } from './neighbours.js';
import { QUERY_KINDS, TRANSFORM_KINDS, termsOf } from './terms.js';

function makeScene(mode, { sparse, ...limits }) {
  const components = defineComponents(sparse);
  const { world } = makeWorld({ mode, ...limits, components: Object.values(components) });
  return { world, components, model: new NaiveWorld({ sparse, ...limits }) };
}

function verify({ world, model, components }) {
  expect(world.query().toArray()).toEqual(model.bySlot());
  for (const [name, C] of Object.entries(components)) {
    const expected = model.visit((owned) => name in owned).map((entity) => [entity, model.of(entity)[name]]);
    expect(expected.map(([entity]) => [entity, plain(world.get(entity, C))])).toEqual(expected);
    const seen = [];
    world.query(read(C)).each((entity, view = {}) => seen.push([entity, plain(view)]));
    expect(seen).toEqual(expected);
  }
  expectSound(world);
}

/** Loads a save into a world that stores other components sparsely. */
function travel({ world, model, components }, { names }) {
  const other = makeScene(world.mode, { sparse: names, capacity: world.capacity });
  expect(load(other.world, save(world)).ok).toBe(true);
  other.model.state = model.state;
  verify(other);
  for (const name of NAMES)
    expect(hash(other.world, other.components[name])).toBe(hash(world, components[name]));
  other.world.clear();
}

function capture(scene) {
  const { world, model } = scene;
  scene.past = {
    point: checkpoint(world),
    bytes: save(world),
    hash: hash(world),
    state: structuredClone(model.state),
  };
}

function rewind({ world, model, past }, { seed }) {
  if (past === undefined) return;
  expect((seed % 2 ? past.point.restore() : load(world, past.bytes)).ok).toBe(true);
  model.state = structuredClone(past.state);
  if (seed % 2 === 0) for (const entity of model.bySlot()) model.renew(entity);
  expect(hash(world)).toBe(past.hash);
}

const compact = ({ world }) => world.compact();
const clear = ({ world, model }) => (world.clear(), model.clear());
const STEPS = {
  create,
  prefab,
  change,
  queue,
  query,
  transform,
  compiled,
  verify,
  compact,
  clear,
  travel,
  capture,
  rewind,
  poll,
  search,
};

const name = fc.constantFrom(...NAMES);
const names = fc.shuffledSubarray(NAMES);
const count = fc.constantFrom(1, 1, 2, 5, 40);
const stopAt = fc.option(fc.nat(60), { freq: 2 });
const step = (weight, kinds, fields = {}) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constantFrom(...kinds), seed: fc.nat(9999), ...fields }),
});

const anyStep = fc.oneof(
  step(3, ['create'], { names }),
  step(3, ['prefab'], { names, count: fc.nat(130), isQueued: fc.boolean() }),
  step(7, ['change'], { call: fc.constantFrom('add', 'add', 'remove', 'destroy'), name, count }),
  step(2, ['queue'], { name, names, count }),
  step(5, ['query'], {
    terms: termsOf(QUERY_KINDS),
    call: fc.constantFrom('each', 'each', 'scan', 'scan', 'count', 'toArray'),
    stopAt,
  }),
  step(7, ['transform'], {
    terms: termsOf(TRANSFORM_KINDS),
    despawns: fc.constantFrom(false, false, false, true),
    call: fc.constantFrom('run', 'each', 'where', 'open'),
    stopAt,
    breaks: fc.boolean(),
  }),
  step(3, ['compiled'], {
    terms: termsOf(TRANSFORM_KINDS),
    despawns: fc.constantFrom(false, false, false, true),
  }),
  step(1, ['compact', 'compact', 'clear', 'verify']),
  step(2, ['poll']),
  step(3, ['search'], { name }),
  step(4, ['capture', 'capture', 'rewind', 'rewind', 'travel'], { names }),
);

const anyOptions = fc.record({
  capacity: fc.constantFrom(5, 64, 131, 400),
  // The small budgets force archetypes to be reclaimed, and calls to be refused.
  maxArchetypes: fc.constantFrom(2, 4, 7, 12, 256),
  sparse: fc.subarray(NAMES, { maxLength: 4 }),
});

describe.each(MODES)('in %s mode', (mode) => {
  test('any program leaves the world as it leaves a naive one', { timeout: 0 }, () => {
    const program = fc.array(anyStep, { minLength: 10, maxLength: 50, size: 'max' });
    const property = fc.property(anyOptions, program, (options, steps) => {
      const scene = makeScene(mode, options);
      follow(scene);
      for (const each of steps) {
        STEPS[each.kind](scene, each);
        verifyMeshes(scene, each);
      }
      poll(scene);
      verify(scene);
    });
    const seed = Number(process.env.MODEL_SEED ?? 1) + MODES.indexOf(mode);
    fc.assert(property, { seed, numRuns: Number(process.env.MODEL_RUNS ?? 60) });
  });
});
