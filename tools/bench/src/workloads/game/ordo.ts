import { despawn, has, insert, read, remove, unwrap, without, write, type Entity } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage, type StageOptions } from '../../libraries/ordo.js';
import { moveRows } from '../loops.js';
import { animateRows, blowRows, confineRows, healRows, rowAimer, scorchRows, steerRows } from './columns.js';
import { aimer, animate, blow, confine, heal, move, nursery, scorch, steer } from './objects.js';
import { KINDS, RULES, TRAITS, beaconCount, scene, shareOf, traitsOf } from './scene.js';

const { dt, ignitesAt, burnTime } = RULES;

/** The eight systems that change only values. The other four are transformers and prefabs in every entry. */
type Systems = Record<
  'steer' | 'blow' | 'move' | 'confine' | 'aim' | 'scorch' | 'heal' | 'animate',
  () => void
>;
type Game = ReturnType<typeof setUp>;

export function setUp(size: Size, options?: StageOptions) {
  const staged = stage(scene(size), options);
  const { world } = staged;
  const { Position, Velocity, Weapon, Health, Steering, Sprite, Burning } = staged.components;
  const terms = {
    steer: [read(Position), write(Velocity), write(Steering)],
    blow: [write(Velocity)],
    move: [write(Position), read(Velocity)],
    confine: [write(Position), write(Velocity)],
    aim: [read(Position), write(Weapon)],
    scorch: [write(Health), has(Burning)],
    heal: [write(Health)],
    animate: [read(Position), write(Sprite)],
  } as const;
  const queries = {
    steer: world.query(...terms.steer),
    blow: world.query(...terms.blow),
    move: world.query(...terms.move),
    confine: world.query(...terms.confine),
    aim: world.query(...terms.aim),
    scorch: world.query(...terms.scorch),
    heal: world.query(...terms.heal),
    animate: world.query(...terms.animate),
  };
  const [x, y] = [world.field(Position, 'x'), world.field(Position, 'y')];
  const locate = [(target: Entity) => x.get(target)!, (target: Entity) => y.get(target)!] as const;
  return { ...staged, size, terms, queries, locate };
}

export function play({ world, components, handles, size, digest }: Game, systems: Systems): Simulation {
  const { Position, Velocity, Life, Weapon, Burning } = components;
  const ignite = world.transform(read(Position), read(Life), without(Burning), insert(Burning));
  const burnOut = world.transform(write(Burning), remove(Burning));
  const age = world.transform(write(Life), despawn());
  const { armed, unarmed } = nursery(handles.slice(0, beaconCount(size)));
  const spawners = Array.from({ length: KINDS }, (_, kind) => {
    // The callbacks take no views of these, so the types can leave them out.
    const extras = traitsOf(kind & ~TRAITS.Weapon).map((name) => components[name]) as [];
    if (kind & TRAITS.Weapon) {
      const prefab = world.prefab(Position, Velocity, Life, Weapon, ...extras);
      return (count: number) => prefab.spawn(count, armed);
    }
    const prefab = world.prefab(Position, Velocity, Life, ...extras);
    return (count: number) => prefab.spawn(count, unarmed);
  });
  let frame = 0;

  const step = () => {
    systems.steer();
    systems.blow();
    systems.move();
    systems.confine();
    systems.aim();
    ignite.where((_entity, position, life, burning) => {
      if (life.ticks !== ignitesAt || position.x <= 0) return false;
      burning.ticks = burnTime;
      return true;
    });
    systems.scorch();
    burnOut.where((_entity, burning) => --burning.ticks === 0);
    systems.heal();
    systems.animate();
    const deaths = unwrap(age.where((_entity, life) => --life.ticks === 0));
    for (let kind = 0; kind < KINDS; kind++) spawners[kind](shareOf(deaths, kind, frame));
    frame++;
  };
  return { step, digest };
}

export function eachSystems({ queries, locate }: Game): Systems {
  const aim = aimer(...locate);
  return {
    steer: () => queries.steer.each(steer),
    blow: () => queries.blow.each(blow),
    move: () => queries.move.each(move),
    confine: () => queries.confine.each(confine),
    aim: () => queries.aim.each(aim),
    scorch: () => queries.scorch.each(scorch),
    heal: () => queries.heal.each(heal),
    animate: () => queries.animate.each(animate),
  };
}

function chunkSystems({ queries, locate }: Game): Systems {
  const aimRows = rowAimer(...locate);
  return {
    steer: () =>
      queries.steer.eachChunk(({ count }, { x, y }, velocity, { heading, mood }) =>
        steerRows(count, x, y, velocity.x, velocity.y, heading, mood),
      ),
    blow: () => queries.blow.eachChunk(({ count }, { x, y }) => blowRows(count, x, y)),
    move: () =>
      queries.move.eachChunk(({ count }, { x, y }, velocity) =>
        moveRows(count, x, y, velocity.x, velocity.y, dt),
      ),
    confine: () =>
      queries.confine.eachChunk(({ count }, { x, y }, velocity) =>
        confineRows(count, x, y, velocity.x, velocity.y),
      ),
    aim: () =>
      queries.aim.eachChunk(({ count }, { x, y }, { target, cooldown, heat, score }) =>
        aimRows(count, x, y, target, cooldown, heat, score),
      ),
    scorch: () => queries.scorch.eachChunk(({ count }, { damage }) => scorchRows(count, damage)),
    heal: () => queries.heal.eachChunk(({ count }, { damage }) => healRows(count, damage)),
    animate: () =>
      queries.animate.eachChunk(({ count }, { x, y }, { frame, cell }) =>
        animateRows(count, x, y, frame, cell),
      ),
  };
}

export const each: Builder = (size) => {
  const game = setUp(size);
  return play(game, eachSystems(game));
};

export const sparse: Builder = (size) => {
  const game = setUp(size, { sparse: ['Burning'] });
  return play(game, eachSystems(game));
};

export const eachChunk: Builder = (size) => {
  const game = setUp(size);
  return play(game, chunkSystems(game));
};
