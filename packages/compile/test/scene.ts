import { array, component, enumOf } from '@ordo-ecs/archetype';
import { Logger, MemorySink } from '@ordo-ecs/core';
import { simdMemory } from '@ordo-ecs/kernel';
import { relation } from '@ordo-ecs/relations';
import { World } from '@ordo-ecs/world';
import { vi } from 'vitest';
import { AWKWARD, generator, type Random } from './grammar.js';

export const MODES = ['debug', 'release'] as const;

const MOODS = enumOf('idle', 'chase', 'flee');
const NARROW = { k: 'i8', m: 'u8', s: 'i16', t: 'u16' } as const;
const ALL = {
  a: 'f32',
  b: 'f32',
  c: 'f64',
  i: 'i32',
  j: 'i32',
  u: 'u32',
  ...NARROW,
  on: 'bool',
  e: 'entity',
  mode: MOODS,
  list: array('f32', 3),
} as const;
const defaults = { a: 0.1, i: 7, mode: 'flee', on: true, list: [1, 2, 3] } as const;

export const Main = component('Main', ALL);
export const Extra = component('Extra', ALL, { defaults });
export const Rare = component('Rare', ALL, { storage: 'sparse', defaults });
export const Other = component('Other', {
  x: 'f32',
  n: 'i32',
  z: 'f64',
  link: 'entity',
  mode: enumOf('flee', 'idle'),
  list: array('i16', 2),
});
export const Far = component('Far', { count: 'u8' }, { storage: 'sparse' });
export const Tag = component('Tag');
export const Flag = component('Flag', {}, { storage: 'sparse' });
export const Parent = relation('Parent', { weight: 'f32' }, { acyclic: true, onTargetDestroyed: 'destroy' });
export const Follows = relation('Follows');
export const COMPONENTS = [Main, Extra, Rare, Other, Far, Tag, Flag, Parent, Follows];

export function loggedWorld(options = {}) {
  const sink = new MemorySink();
  let time = 0;
  const logger = new Logger({ sink, level: 'info', now: () => (time += 1000) });
  const world = new World({
    capacity: 4096,
    components: COMPONENTS,
    memory: simdMemory(),
    logger,
    ...options,
  });
  return { world, logged: (event) => sink.records.filter((record) => record.event === event) };
}

/** `wildness` is the share of awkward numbers. With none, programs that guess small integers never stop. */
function valuesOf(random: Random, { fields }, wildness: number, handles: number[]) {
  const number = () =>
    random.next() < wildness
      ? random.pick(AWKWARD)
      : random.pick([random.below(9) - 2, random.below(400) / 8 - 20, random.next()]);
  const valueOf = ({ type, kind }) => {
    if (type === 'bool') return random.next() < 0.5;
    if (type === 'enum') return random.pick(kind.details);
    if (type === 'array') return Array.from({ length: kind.stride }, number);
    if (type === 'entity') return random.pick(handles);
    return type === 'u32' && wildness === 0 ? Math.abs(number()) : number();
  };
  return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
}

/** A world with several archetypes of odd lengths. `churn` leaves holes, and rows that are out of order. */
export function randomWorld(seed: number, options = {}) {
  const random = generator(seed);
  const { world, logged } = loggedWorld(options);
  const wildness = random.pick([0, 0, 0.02, 0.3, 0.8]);
  const rare = random.pick([0.1, 0.6]);
  const shares = [0.9, 0.4, rare, 0.85, 0.5, 0.3, rare, 0, 0];
  const handles = [0];
  function spawn() {
    const isBare = random.next() < 0.05;
    const parts = COMPONENTS.filter(
      ({ storage }, index) => random.next() < shares[index] && (!isBare || storage === 'sparse'),
    );
    handles.push(
      world.spawn(
        ...parts.map((part) => (part.isTag ? part : part.with(valuesOf(random, part, wildness, handles)))),
      ),
    );
    link();
  }
  function link() {
    const [source, target] = [handles.at(-1), random.pick(handles.slice(0, -1))];
    if (!world.isValid(target)) return;
    if (random.next() < rare / 2) world.addComponent(source, Parent, { target, weight: random.next() });
    if (random.next() < rare) world.addComponent(source, Follows, { target });
  }
  function churn(count: number) {
    for (let done = 0; done < count; done++) {
      const victim = random.pick(handles);
      if (world.isValid(victim)) world.destroy(victim);
    }
    for (let done = 0; done < count; done++) spawn();
  }
  for (let count = 40 + random.below(160); count > 0; count--) spawn();
  churn(12);
  return { world, logged, churn, handles };
}

/** All that can be seen of a world. It leaves the rows as they are, unlike `hash`. */
export function contentsOf(world, handles: number[]) {
  const plain = (value) => (typeof value === 'object' ? [...value] : value);
  const accessors = COMPONENTS.map((each) => each.fields.map(({ name }) => world.field(each, name)));
  return handles.map(
    (entity) =>
      world.isValid(entity) &&
      COMPONENTS.map(
        (each, index) => world.has(entity, each) && accessors[index].map((field) => plain(field.get(entity))),
      ),
  );
}

/** Counts the runs of a query or a transformer that are left to the callback itself. */
export function spyOnFallbacks(loop, method: string) {
  const spy = vi.spyOn(loop, method);
  return () => spy.mock.calls.filter(([callback]) => callback.name !== 'rehearse').length;
}
