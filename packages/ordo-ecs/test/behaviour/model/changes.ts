// Steps that change entities by single calls, batches and commands. Each does the same to the model.
import { has } from 'ordo-ecs';
import { expect } from 'vitest';
import { NAMES, isTag, valuesFor } from './components.js';

/** The event of a refusal, or `undefined`. */
export const eventOf = (result) => result?.event;

export function picks(model, { seed, count }) {
  const live = model.bySlot();
  const chosen = Array.from({ length: count }, (_, index) => live[(seed + index * 37) % live.length]);
  return live.length === 0 ? [] : [...new Set(chosen)];
}

const partsOf = (components, names, seed) =>
  names.map((name) => {
    const values = valuesFor(name, seed);
    // The entities of a prefab cannot share one.
    delete values.mesh;
    return components[name].with(values);
  });

const refusalOfBatch = (model, names, count) =>
  count > model.room ? 'entity_budget' : count > 0 && !model.fits(names) ? 'archetype_budget' : undefined;

/** Each changes the model, or returns the event of the refusal. */
export const NAIVE = {
  add(model, entity, name, seed) {
    if (!model.fits([...Object.keys(model.of(entity)), name])) return 'archetype_budget';
    model.add(entity, name, valuesFor(name, seed));
  },
  remove(model, entity, name) {
    if (!model.fits(Object.keys(model.of(entity)).filter((each) => each !== name))) return 'archetype_budget';
    delete model.of(entity)[name];
  },
  destroy: (model, entity) => model.destroy(entity),
};

/** The same changes, made to a world or a command buffer. */
export const CALLS = {
  add: (to, entity, C, seed) => to.addComponent(entity, C, valuesFor(C.name, seed)),
  remove: (to, entity, C) => to.removeComponent(entity, C),
  destroy: (to, entity) => to.destroy(entity),
};

export function change({ world, model, components }, { call, name, ...step }) {
  for (const entity of picks(model, step)) {
    const result = CALLS[call](world, entity, components[name], step.seed);
    expect(eventOf(result)).toBe(NAIVE[call](model, entity, name, step.seed));
  }
}

export function create({ world, model, components }, { names, seed }) {
  const result = world.create(...partsOf(components, names, seed));
  expect(eventOf(result)).toBe(refusalOfBatch(model, names, 1));
  if (eventOf(result)) return;
  expect(result).toBe(model.create());
  for (const name of names) model.add(result, name, valuesFor(name, seed));
}

export function prefab({ world, model, components }, { names, seed, count, isQueued }) {
  const made = [];
  const fielded = names.filter((name) => !isTag(name));
  const callback = (entity, ...views) => {
    if (made.length === seed % 7) world.query(has(components[NAMES[seed % 6]])).scan(() => false);
    if (made.push(entity) % 2)
      views.forEach((view, at) => Object.assign(view, valuesFor(fielded[at], made.length)));
  };
  const [batch, commands] = [world.prefab(...partsOf(components, names, seed)), world.commands()];
  if (isQueued) commands.spawn(batch, count, callback);
  const refusal = refusalOfBatch(model, names, count);
  expect(eventOf(isQueued ? commands.flush() : batch.spawn(count, callback))).toBe(refusal);
  expect(made).toEqual(Array.from({ length: refusal ? 0 : count }, () => model.create()));
  made.forEach((entity, index) => {
    for (const name of names)
      model.add(entity, name, { ...valuesFor(name, seed), ...(index % 2 ? {} : valuesFor(name, index + 1)) });
  });
}

export function queue({ world, model, components }, { name, names, seed, count }) {
  const commands = world.commands();
  const chosen = picks(model, { seed, count });
  const later = [];
  if (model.room > 0) {
    const entity = model.create();
    expect(commands.create(...partsOf(components, names, seed))).toBe(entity);
    later.push(() => {
      if (!model.fits(names)) return (model.destroy(entity), 'archetype_budget');
      for (const each of names) model.add(entity, each, valuesFor(each, seed));
    });
  }
  // Each entity gets two commands, so some find it dead.
  for (const [index, entity] of [...chosen, ...chosen].entries()) {
    const call = ['add', 'remove', 'add', 'destroy', 'add'][(seed + index) % 5];
    CALLS[call](commands, entity, components[name], seed);
    later.push(() => model.of(entity) && NAIVE[call](model, entity, name, seed));
  }
  const doomed = chosen.filter((entity) => commands.willDestroy(entity));
  expect(eventOf(commands.flush())).toBe(later.map((apply) => apply()).find(Boolean));
  expect(doomed).toEqual(chosen.filter((entity) => !model.of(entity)));
}
