import { despawn, has, insert, read, remove, unwrap, without, write, type Result } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage, type StageOptions } from '../../libraries/ordo.js';
import { drawRows } from './columns.js';
import { aimer, animate, blow, confine, heal, move, nursery, scorch, steer } from './objects.js';
import { KINDS, RULES, TRAITS, beaconCount, scene, shareOf, traitsOf, verticesFor } from './scene.js';

const { wall } = RULES;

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
  const queries = {
    steer: world.query(read(Position), write(Velocity), write(Steering)),
    blow: world.query(write(Velocity)),
    move: world.query(write(Position), read(Velocity)),
    confine: world.query(write(Position), write(Velocity)),
    aim: world.query(read(Position), write(Weapon)),
    scorch: world.query(write(Health), has(Burning)),
    heal: world.query(write(Health)),
    animate: world.query(read(Position), write(Sprite)),
  };
  const transformers = {
    ignite: world.transform(read(Position), read(Life), without(Burning), insert(Burning)),
    burnOut: world.transform(write(Burning), remove(Burning)),
    age: world.transform(write(Life), despawn()),
  };
  const [x, y] = [world.field(Position, 'x'), world.field(Position, 'y')];
  return { ...staged, size, queries, transformers, sights: { x, y, wall } };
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

function eachSystems({ queries, transformers, sights }: Game): Systems {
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

export const each: Builder = (size) => {
  const game = setUp(size);
  return play(game, eachSystems(game));
};

export const sparse: Builder = (size) => {
  const game = setUp(size, { sparse: ['Burning'] });
  return play(game, eachSystems(game));
};
