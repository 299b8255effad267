// Steps that run a query or a transformer, and compare what its callback saw.
import { despawn, has } from 'ordo-ecs';
import { expect } from 'vitest';
import { CALLS, NAIVE, eventOf, picks } from './changes.js';
import { NAMES, defaultsOf } from './components.js';
import { argumentsFor, build, matches, namesIn, requiresAny, visit } from './terms.js';

const STOP = new Error('planted');

/** The event of a call's refusal, whether that is thrown or returned. */
export function attempt(call) {
  try {
    return eventOf(call());
  } catch (error) {
    return error.event ?? error;
  }
}

/** Inside a loop, adds or removes a component of any entity, where the locks allow that. */
function meddle({ world, model, components }, terms, seed) {
  const [[entity], name] = [picks(model, { seed, count: 1 }), NAMES[seed % NAMES.length]];
  const owned = model.of(entity);
  const call = name in owned ? 'remove' : 'add';
  const after =
    call === 'add'
      ? { ...owned, [name]: {} }
      : Object.fromEntries(Object.entries(owned).filter(([key]) => key !== name));
  const targets = model.targets.map((names) => model.archetypeOf(names));
  const isLocked = [owned, after].some(
    (each) => matches(terms, each, model.sparse) || targets.includes(model.archetypeOf(Object.keys(each))),
  );
  const isFree = model.sparse.includes(name) && !terms.some(([, named]) => named === name);
  const expected = isLocked && !isFree ? 'iteration_mutation' : NAIVE[call](model, entity, name, seed);
  expect(attempt(() => CALLS[call](world, entity, components[name], seed))).toBe(expected);
}

export function query(scene, { terms: given, call, stopAt, seed }) {
  const { world, model, components } = scene;
  const locks = requiresAny(given);
  const terms = given.filter(([kind]) => locks || kind !== 'maybe');
  const isMatch = (owned) => matches(terms, owned);
  const all = locks ? model.visit(isMatch) : model.bySlot().filter((entity) => isMatch(model.of(entity)));
  const loop = world.query(...build(terms, components));
  if (call === 'count') return expect(loop.count()).toBe(all.length);
  if (call === 'toArray') return expect(loop.toArray()).toEqual(all);

  const [seen, expected] = [[], []];
  const stop = call === 'scan' ? (stopAt ?? Infinity) : Infinity;
  const writes = call === 'each' ? seed : undefined;
  for (const entity of all.slice(0, stop + 1))
    visit(expected, terms, entity, argumentsFor(terms, model.of(entity)), writes);
  const result = loop[call]((entity, ...views) => {
    // An inner scan settles the rows under the outer loop's views.
    if (seen.length === seed % 4) loop.scan(() => false);
    if (locks && seen.length < 6) meddle(scene, terms, seed + 7 * seen.length);
    visit(seen, terms, entity, views, writes);
    return seen.length > stop;
  });
  expect(seen).toEqual(expected);
  if (call === 'scan') expect(result).toBe(all[stop]);
}

/** The naive pass: one walk to decide, and a second to change. Returns the visits and the number accepted. */
export function naivePass(model, terms, all, { despawns, call, seed }, stop, accepts) {
  const [visits, accepted] = [[], []];
  for (const [index, entity] of all.entries()) {
    const owned = model.of(entity);
    const fresh = [
      ...namesIn(terms, 'insert'),
      ...namesIn(terms, 'ensure').filter((name) => !(name in owned)),
    ];
    const staged = Object.fromEntries(fresh.map((name) => [name, defaultsOf(name)]));
    const views = argumentsFor(terms, { ...owned, ...staged });
    if (call !== 'run') visit(visits, terms, entity, views, seed);
    if (index === stop) break;
    if (accepts(index, entity, views)) accepted.push([entity, owned, staged]);
  }
  for (const [entity, owned, staged] of accepted.reverse()) {
    for (const name of namesIn(terms, 'take', 'remove')) delete owned[name];
    Object.assign(owned, staged);
    if (despawns) model.destroy(entity);
  }
  return [visits, accepted.length];
}

function targetsOf(model, terms, all) {
  const [lost, gained] = [namesIn(terms, 'take', 'remove'), namesIn(terms, 'insert', 'ensure')];
  const targetOf = (entity) => [
    ...Object.keys(model.of(entity)).filter((name) => !lost.includes(name)),
    ...gained,
  ];
  return all.map(targetOf);
}

export const targetsFit = (model, terms, all) => model.fits(...targetsOf(model, terms, all));

export const allowedWith = (despawns, terms) =>
  terms.filter(([kind]) => !despawns || !['insert', 'ensure', 'remove'].includes(kind));

export function transform(scene, step) {
  const { world, model, components } = scene;
  const { despawns, call, stopAt, breaks, seed } = step;
  const terms = allowedWith(despawns, step.terms);
  const transformer = world.transform(...build(terms, components), ...(despawns ? [despawn()] : []));
  const all = model.visit((owned) => matches(terms, owned));
  const accepts = (index) => call === 'run' || call === 'each' || (index * 7 + seed) % 3 > 0;
  const stop = call === 'run' ? null : stopAt;

  const seen = [];
  const callback = (entity, ...views) => {
    const index = seen.length;
    visit(seen, terms, entity, views, seed);
    // A scan settles the archetypes that it looks at, targets with staged rows among them.
    if (index === seed % 5) world.query(has(components[NAMES[seed % 6]])).scan(() => false);
    if (index < 4) meddle(scene, terms, seed + 7 * index);
    if (index === stop) throw STOP;
    return call === 'each' ? undefined : accepts(index);
  };
  const open = () => {
    const pass = transformer.open();
    for (const [entity, ...views] of pass) {
      if (breaks && seen.length === stop) {
        visit(seen, terms, entity, views, seed);
        break;
      }
      if (callback(entity, ...views)) pass.accept();
    }
    return pass.close();
  };
  const act = () =>
    call === 'open' ? open() : call === 'run' ? transformer.run() : transformer[call](callback);

  const targets = despawns ? [] : targetsOf(model, terms, all);
  if (!model.fits(...targets)) return expect([attempt(act), seen]).toEqual(['archetype_budget', []]);

  model.targets = targets;
  let result;
  const refusal = attempt(() => (result = act()));
  model.targets = [];
  const throws = stop !== null && stop < all.length && !(call === 'open' && breaks);
  expect(refusal).toBe(throws ? STOP : undefined);
  const [expected, count] = naivePass(model, terms, all, step, stop, accepts);
  expect([result, seen]).toEqual([throws ? undefined : count, expected]);
}
