// The step that makes families from blueprints, by each route. The model makes their entities one by one.
import { blueprint, child } from 'ordo-ecs';
import { expect } from 'vitest';
import { plain } from '../../support/values.js';
import { eventOf } from './changes.js';
import { NAMES, valuesFor } from './components.js';
import { RELATIONS } from './naive-relations.js';

/** An entity as two layers of values, the second of which overrides a part of the first, and its children. */
function planOf(seed, depth) {
  const layer = (bits, fields) =>
    NAMES.filter((_, at) => (bits >> at) & 1).map((name) => {
      const values = Object.entries(valuesFor(name, bits)).filter(([field]) => field !== 'mesh');
      return [name, Object.fromEntries(values.slice(0, fields))];
    });
  const children = Array.from({ length: depth > 0 ? seed % 3 : 0 }, (_, at) => [
    RELATIONS[(seed + at) % RELATIONS.length],
    planOf((seed >> 1) + at * (seed % 2), depth - 1),
  ]);
  return { layers: [layer(seed, Infinity), layer(seed >> 3, 1)], children };
}

const sizeOf = ({ children }) => children.reduce((sum, [, plan]) => sum + sizeOf(plan), 1);

function partsOf(components, relations, { layers, children }) {
  const [base, own] = layers.map((layer) => layer.map(([name, values]) => components[name].with(values)));
  const below = children.map(([name, plan]) =>
    child(relations[name], ...partsOf(components, relations, plan)),
  );
  return [blueprint(...base, ...below.slice(0, 1)), ...own, ...below.slice(1)];
}

function make(model, { layers, children }, link) {
  const entity = model.create();
  link?.(entity);
  for (const [name, values] of layers.flat()) model.add(entity, name, values);
  for (const [name, plan] of children) make(model, plan, (source) => model.link(name, source, entity));
}

export function family({ world, model, components }, relations, { seed, count, action }) {
  const plan = planOf(seed, 2);
  const parts = partsOf(components, relations, plan);
  const commands = world.commands();
  const [copies, result] =
    action === 'link'
      ? [count, world.prefab(...parts).spawn(count)]
      : [1, (action === 'unlink' ? commands : world).create(...parts)];
  const refusal = copies * sizeOf(plan) > model.room ? 'entity_budget' : undefined;
  expect([eventOf(result), commands.flush().ok]).toEqual([refusal, true]);
  for (let at = 0; at < copies && !refusal; at++) make(model, plan);
  for (const entity of model.bySlot()) {
    const names = NAMES.filter((name) => world.has(entity, components[name]));
    expect(names).toEqual(NAMES.filter((name) => name in model.of(entity)));
    const values = names.map((name) => plain(world.get(entity, components[name])));
    expect(values).toEqual(names.map((name) => model.of(entity)[name]));
  }
}
