import { component } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { Logger } from '@ordo-ecs/core';
import { has, read, without, write } from '@ordo-ecs/query';
import { relation, via } from '@ordo-ecs/relations';
import { checkpoint, hash, load, save } from '@ordo-ecs/snapshot';
import { spatialIndex } from '@ordo-ecs/spatial';
import { despawn, insert, remove } from '@ordo-ecs/transform';
import { World } from '@ordo-ecs/world';
import { expect, it } from 'vitest';
import { start } from './support.js';

const FRAMES = 60;
const Position = component('Position', { x: 'f32', y: 'f32' });
const Unit = component('Unit', { crowd: 'i32', age: 'u8', foe: 'entity', pull: 'f64' });
const Hot = component('Hot', { heat: 'i16' }, { storage: 'sparse' });
const Old = component('Old', { since: 'i32' });
const Follows = relation('Follows');

function makeSystems(world, units) {
  const x = world.field(Position, 'x');
  return [
    compile(world.query(read(Position), write(Unit)), { units }, (entity, position, unit, { units }) => {
      unit.crowd = 0;
      for (const other of units.within(position, 3)) unit.crowd += other.entity & 7;
      unit.foe = units.nearest(position, 9, (other) => other.entity !== entity)?.entity ?? entity;
    }),
    compile(world.query(write(Unit)), { x }, (_, unit, { x }) => void (unit.pull += x.get(unit.foe) ?? 0)),
    compile(
      world.query(write(Unit), via(Follows, read(Position))),
      (_, unit, leader) => void (unit.pull -= leader.y),
    ),
    compile(world.query(write(Position), read(Unit)), (_, position, unit) => {
      position.x = (position.x + Math.sin(unit.pull)) % 100;
      position.y += (unit.crowd % 3) - 1;
    }),
    compile(
      world.transform(read(Unit), without(Hot), insert(Hot)),
      (_, unit, hot) => (hot.heat = unit.crowd) % 11 === 0,
    ),
    compile(world.transform(read(Unit), has(Hot), remove(Hot)), (_, unit) => unit.age % 4 === 0),
    compile(world.query(write(Hot)), (_, hot) => void (hot.heat *= 3)),
    compile(
      world.transform(read(Unit), without(Old), insert(Old)),
      (_, unit, old) => (old.since = unit.crowd) < unit.age,
    ),
    compile(world.transform(write(Unit), despawn()), (entity, unit) => ++unit.age > 10 + (entity & 31)),
  ];
}

function game(memory, seed: number) {
  const logger = new Logger({ level: 'off' });
  const world = new World({ components: [Position, Unit, Hot, Old, Follows], memory, logger });
  const units = spatialIndex(world, { position: Position });
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) % 100;
  let systems, kept;
  return (frame: number) => {
    if (frame % 20 === 0) systems = makeSystems(world, units);
    let leader;
    for (let count = 10 + 3 * frame; count > 0; count--) {
      const entity = world.spawn(Position.with({ x: random(), y: random() + frame }), Unit);
      if (leader && random() < 30) world.addComponent(entity, Follows, { target: leader });
      leader = entity;
    }
    if (frame % 9 === 4) kept = checkpoint(world);
    if (frame % 9 === 7) kept.restore();
    if (frame === 33) load(world, save(world));
    if (frame === 41) world.compact();
    units.update();
    for (const system of systems) system.run();
    expect(systems.map(({ backend }) => backend === 'simd')).toEqual(systems.map(() => memory !== undefined));
    return frame % 3 === 0 ? hash(world) : world.stats().inUse;
  };
}

function play(memory) {
  const games = [1, 2].map((seed) => game(memory, seed));
  return Array.from({ length: FRAMES }, (_, frame) => {
    if (frame === FRAMES - 8) memory?.close();
    return games.map((step) => step(frame));
  });
}

const expected = play(undefined);

it.each([
  [1, 'evenly'],
  [2, 'evenly'],
  [5, 'evenly'],
  [2, 'gainfully'],
  [5, 'always'],
])(
  'two growing worlds, with rollbacks, new callbacks and close, end the same on %i threads (%s)',
  async (threads, shares) => {
    const { memory } = await start(threads, { shares });
    expect(play(memory)).toEqual(expected);
  },
);
