import {
  despawn,
  has,
  insert,
  read,
  remove,
  unwrap,
  without,
  write,
  type Entity,
  type Result,
} from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage, type StageOptions } from '../../libraries/ordo.js';
import { moveRows } from '../loops.js';
import {
  animateRows,
  blowRows,
  confineRows,
  drawRows,
  healRows,
  rowAimer,
  scorchRows,
  steerRows,
} from './columns.js';
import { aimer, animate, blow, confine, heal, move, nursery, scorch, steer } from './objects.js';
import { KINDS, RULES, TRAITS, beaconCount, scene, shareOf, traitsOf, verticesFor } from './scene.js';

const { dt, wall } = RULES;

/** All but the last system, which is prefabs in every entry. */
type Systems = Record<
  'steer' | 'blow' | 'move' | 'confine' | 'aim' | 'ignite' | 'scorch' | 'burnOut' | 'heal' | 'animate',
  () => void
> & { age: () => Result<number> };
type Timer = { ticks: number };
type Game = ReturnType<typeof setUp>;

export function ignite(
  _entity: unknown,
  position: { readonly x: number },
  life: Readonly<Timer>,
  burning: Timer,
  { ignitesAt, burnTime } = RULES,
): boolean {
  if (life.ticks !== ignitesAt || position.x <= 0) return false;
  burning.ticks = burnTime;
  return true;
}

export const burnOut = (_entity: unknown, burning: Timer) => --burning.ticks === 0;
export const age = (_entity: unknown, life: Timer) => --life.ticks === 0;

export function setUp(size: Size, options?: StageOptions) {
  const staged = stage(scene(size), options);
  const { world } = staged;
  const { Position, Velocity, Life, Weapon, Health, Steering, Sprite, Burning } = staged.components;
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
  const transformers = {
    ignite: world.transform(read(Position), read(Life), without(Burning), insert(Burning)),
    burnOut: world.transform(write(Burning), remove(Burning)),
    age: world.transform(write(Life), despawn()),
  };
  const [x, y] = [world.field(Position, 'x'), world.field(Position, 'y')];
  const locate = [(target: Entity) => x.get(target)!, (target: Entity) => y.get(target)!] as const;
  return { ...staged, size, terms, queries, transformers, locate, sights: { x, y, wall } };
}

export function play({ world, components, handles, size, digest }: Game, systems: Systems): Simulation {
  const { Position, Velocity, Life, Weapon } = components;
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
  const [visible, vertices] = [world.query(read(Position)), verticesFor(size)];
  let [frame, drawn] = [0, 0];
  const draw: Parameters<typeof visible.eachChunk>[0] = ({ count }, { x, y }) => {
    drawn = drawRows(count, x, y, vertices, drawn);
  };

  const step = () => {
    systems.steer();
    systems.blow();
    systems.move();
    systems.confine();
    systems.aim();
    systems.ignite();
    systems.scorch();
    systems.burnOut();
    systems.heal();
    systems.animate();
    const deaths = unwrap(systems.age());
    for (let kind = 0; kind < KINDS; kind++) spawners[kind](shareOf(deaths, kind, frame));
    drawn = 0;
    if (size.drawn) visible.eachChunk(draw);
    frame++;
  };
  return { step, digest };
}

export function eachSystems({ queries, transformers, sights }: Game): Systems {
  const aim = aimer(sights);
  return {
    ignite: () => transformers.ignite.where(ignite),
    burnOut: () => transformers.burnOut.where(burnOut),
    age: () => transformers.age.where(age),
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

function chunkSystems(game: Game): Systems {
  const { queries, locate } = game;
  const aimRows = rowAimer(...locate);
  return {
    ...eachSystems(game),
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
