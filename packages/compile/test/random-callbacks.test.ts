import { isDeepStrictEqual } from 'node:util';
import { array, enumOf } from '@ordo-ecs/archetype';
import { Logger } from '@ordo-ecs/core';
import { compile, defer } from '@ordo-ecs/compile';
import { anyOf, has, optional, read, without, write } from '@ordo-ecs/query';
import { links, parentsFirst, via } from '@ordo-ecs/relations';
import { resource } from '@ordo-ecs/resource';
import { hash } from '@ordo-ecs/snapshot';
import { spatialIndex } from '@ordo-ecs/spatial';
import { despawn, ensure, insert, remove, take } from '@ordo-ecs/transform';
import { transformSync } from 'esbuild';
import { minify_sync } from 'terser';
import { expect, it, vi } from 'vitest';
import { AWKWARD, generator, HELPERS, rulesFor, type Vocabulary, writeCallback } from './grammar.js';
import {
  contentsOf,
  Extra,
  Far,
  Flag,
  Follows,
  loggedWorld,
  Main,
  MODES,
  Other,
  Parent,
  randomWorld,
  Rare,
  spyOnFallbacks,
  Tag,
} from './scene.js';

/** A long campaign is `ORDO_TEST_CALLBACKS=20000`, and `ORDO_TEST_SEED` says where it starts. */
const COUNT = Number(process.env.ORDO_TEST_CALLBACKS ?? 120);
const FIRST_SEED = Number(process.env.ORDO_TEST_SEED ?? 0);

const TAME = [0, -0, 1, -1, 2, 3, -3, 4, 5, 8, 255, 4000, 0.5, -0.5, 0.1, -0.3, 2.5, -2.5, 1e-30];

const Clock = resource('Clock', {
  tick: 'u32',
  time: 'f64',
  mode: enumOf('flee', 'idle'),
  steps: array('i8', 2),
});

const QUERIES = [
  [write(Main), read(Other)],
  [write(Main)],
  [write(Main), optional(write(Extra)), optional(read(Other)), optional(read(Tag))],
  [write(Main), read(Other), without(Flag), optional(write(Rare))],
  [write(Rare), optional(write(Main)), optional(read(Flag))],
  [write(Main), read(Rare), anyOf(Tag, Flag)],
  [anyOf(Main, Flag), optional(write(Main)), optional(write(Rare))],
  [
    write(Main),
    via(Follows, read(Other)),
    optional(via(Follows, read(Rare))),
    optional(via(Parent, read(Tag))),
  ],
  [write(Rare), optional(read(Parent)), optional(via(Parent, read(Main))), parentsFirst(Parent)],
  [write(Main), optional(via(Parent, read(Main))), parentsFirst(Parent)],
];
const TRANSFORMERS = [
  [write(Main), read(Other), despawn()],
  [read(Main), without(Extra), insert(Extra)],
  [write(Main), ensure(Extra), remove(Tag)],
  [read(Main), without(Rare), insert(Rare)],
  [ensure(Rare), optional(read(Main)), insert(Tag)],
  [write(Main), take(Rare), insert(Extra)],
  [read(Main), has(Flag), take(Extra), remove(Flag)],
  [write(Rare), despawn()],
  [via(Follows, read(Main)), via(Follows, read(Flag)), remove(Follows), insert(Extra)],
  [write(Main), take(Parent), insert(Tag), parentsFirst(Parent)],
  [write(Main), has(Flag), remove(Flag), ensure(Rare)],
  [write(Main), insert(Follows)],
];

/** A random number would be no live target. */
const LINK = 'followsView.target = flat.nearest({ x: entity & 7, z: 0 })?.entity ?? entity;';

const MINIFIERS = [
  (source) => source,
  (source) => transformSync(`use(${source})`, { minify: true }).code.trim().slice(3, -1),
  (source) => minify_sync(`use(${source})`, { compress: { passes: 2 } }).code.slice(3, -1),
];

function vocabularyOf(terms, answers: boolean): Vocabulary {
  const vocabulary = {
    parameters: ['entity'],
    numbers: ['entity'],
    booleans: ['flag'],
    enums: ["'idle'"],
    maybes: [],
    handles: ['entity'],
    targets: [],
    arrays: [],
    lists: [],
    answers,
  };
  for (const { component, kind, view, extension } of terms) {
    const isOptional = kind === 'optional';
    if (!view || (component.isTag && !isOptional)) continue;
    const name = component.name.toLowerCase() + (extension ? 'Target' : 'View');
    vocabulary.parameters.push(name);
    if (isOptional) vocabulary.booleans.push(`(!!${name})`);
    for (const { name: field, type } of component.fields) {
      const access = `${name}${isOptional ? '?.' : '.'}${field}${type === 'array' ? '.get(1)' : ''}`;
      if (type === 'bool') vocabulary.booleans.push(isOptional ? `(${access} ?? false)` : access);
      else if (type === 'enum') vocabulary.enums.push(isOptional ? `(${access} ?? 'idle')` : access);
      else if (type === 'entity') vocabulary.handles.push(access);
      else vocabulary[isOptional ? 'maybes' : 'numbers'].push(access);
      if (type === 'array' && !isOptional) vocabulary.lists.push(`${name}.${field}`);
      if (view !== 'write' || field === 'target') continue;
      if (type !== 'array')
        vocabulary.targets.push({ path: `${name}.${field}`, guard: isOptional ? name : undefined });
      else if (!isOptional) vocabulary.arrays.push(`${name}.${field}`);
    }
  }
  return vocabulary;
}

function inputsFor(world) {
  const accessors = {
    farX: world.field(Other, 'x'),
    farCount: world.field(Far, 'count'),
    farList: world.field(Other, 'list'),
    link: world.field(Other, 'link'),
  };
  const flat = spatialIndex(world, { position: Other }, { axes: ['x', 'z'] });
  const solid = spatialIndex(world, { position: Main, far: Far }, { axes: ['a', 'b', 'k'], cell: 2 });
  for (const index of [flat, solid]) index.update();
  world.register(Clock);
  const clock = world.resource(Clock);
  const notes = [];
  const note = defer((...given) => notes.push(given));
  return {
    size: 4,
    rate: 0.25,
    flag: true,
    flat,
    solid,
    clock,
    note,
    notes,
    ...rulesFor(0),
    ...HELPERS,
    ...accessors,
  };
}

/** Returns whether the callback was small enough to compile. */
function compare(seed: number): boolean {
  const random = generator(seed);
  const picks = random.next() < 0.4;
  const terms = random.pick(picks ? TRANSFORMERS : QUERIES);
  const vocabulary = vocabularyOf(terms, picks);
  const link = vocabulary.parameters.includes('followsView') ? LINK : '';
  const source = MINIFIERS[seed % 3](
    writeCallback(random, vocabulary).replace('let spare', `${link}let spare`),
  );
  const callback = new Function(`return ${source}`)();
  const [fast, plain] = [0, 1].map(() => {
    const scene = randomWorld(seed, { mode: MODES[seed & 1], specialise: 'never' });
    return {
      ...scene,
      loop: scene.world[picks ? 'transform' : 'query'](...terms),
      inputs: inputsFor(scene.world),
    };
  });
  const method = picks ? 'where' : 'each';
  const fallbacks = spyOnFallbacks(fast.loop, method);
  const compiled = compile(fast.loop, fast.inputs, callback);
  if (/too large/.test(compiled.reason)) return false;

  const context = `seed ${seed}: ${source}`;
  for (let round = 0; round < 3; round++) {
    const changes =
      round === 0
        ? {}
        : {
            size: random.pick([3, -5, 0, ...AWKWARD]),
            rate: random.pick(AWKWARD),
            flag: round === 2,
            ...rulesFor(round),
          };
    Object.assign(plain.inputs, changes);
    const time = {
      tick: round,
      time: random.pick(AWKWARD),
      mode: random.pick(['idle', 'flee']),
      steps: [round, 5],
    };
    for (const { inputs } of [fast, plain]) Object.assign(inputs.clock, time);
    const expected = plain.loop[method]((...views) => callback(...views, plain.inputs));
    expect(compiled.run(changes), context).toEqual(expected);
    expect([compiled.reason, fallbacks()], context).toEqual([undefined, 0]);
    expect(fast.inputs.notes, context).toEqual(plain.inputs.notes);
    const [got, wanted] = [fast, plain].map(({ world, handles }) => contentsOf(world, handles));
    const first = got.findIndex((values, index) => !isDeepStrictEqual(values, wanted[index]));
    expect(got[first], `round ${round}, ${context}`).toEqual(wanted[first]);
    for (const scene of [fast, plain]) scene.churn(6);
    // The other is left with members that have died.
    for (const { inputs } of [fast, plain]) inputs[round === 0 ? 'flat' : 'solid'].update();
    // New entities show the order in which slots were freed.
    expect(fast.handles, context).toEqual(plain.handles);
  }
  const sourcesIn = ({ world, handles }) => handles.map((entity) => links(world, Follows).sources(entity));
  expect(sourcesIn(fast), context).toEqual(sourcesIn(plain));
  expect(hash(fast.world), context).toBe(hash(plain.world));
  return true;
}

it(
  'leaves the world as the callback does, for random callbacks, plain and minified',
  { timeout: 60_000 + 200 * COUNT },
  () => {
    let compiled = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + COUNT; seed++) {
      compiled += Number(compare(seed));
      vi.restoreAllMocks();
    }
    expect(compiled / COUNT).toBeGreaterThan(0.97);
  },
);

it(
  'computes random expressions as JavaScript does, for awkward operands',
  { timeout: 60_000 + 200 * COUNT },
  () => {
    const terms = [write(Main), read(Extra)];
    const vocabulary = {
      ...vocabularyOf([read(Extra)], false),
      parameters: ['entity', 'mainView', 'extraView'],
    };
    vocabulary.targets = vocabularyOf([write(Main)], false).targets;
    const { world } = loggedWorld({ logger: new Logger({ level: 'off' }), specialise: 'never' });
    world.prefab(Main, Extra).spawn(203);
    const query = world.query(...terms);
    const results = () => {
      let copies;
      query.eachChunk((_, main) => void (copies = Object.values(main).map((column) => Array.from(column))));
      return copies;
    };
    for (let seed = FIRST_SEED; seed < FIRST_SEED + 3 * COUNT; seed++) {
      const random = generator(seed);
      const wildness = random.pick([0, 0.01, 0.7]);
      const draw = () =>
        random.next() < wildness ? random.pick(AWKWARD) : random.pick(TAME) * random.pick([1, 1, 1, 3, 1000]);
      world.query(write(Extra)).eachChunk((_, { mode, on, e, ...columns }) => {
        for (const column of Object.values(columns)) column.set(Array.from(column, draw));
        if (wildness < 0.5) columns.u.set(columns.u.map((value) => value & 0xffff));
      });
      const source = writeCallback(random, vocabulary, true);
      const callback = new Function(`return ${source}`)();
      const inputs = {
        ...inputsFor(world),
        size: random.pick([...TAME, ...AWKWARD]),
        rate: random.pick(TAME),
      };
      const compiled = compile(query, inputs, callback);
      compiled.run();
      const got = results();
      query.each((...views) => callback(...views, inputs));
      expect(compiled.reason, source).toBeUndefined();
      if (!isDeepStrictEqual(got, results())) expect(got, `seed ${seed}: ${source}`).toEqual(results());
    }
  },
);
