import { read, write, type Entity, type WorldOptions } from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { TIME_STEP } from '../motion.js';
import { emitter, scene, type Vector3 } from './scene.js';

export const INPUTS = { dt: TIME_STEP };

export function setUp(size: Size, options?: WorldOptions) {
  const { world, components, digest } = stage(scene(size), options);
  const { Position, Velocity, Life } = components;
  const [prefab, emit] = [world.prefab(Position, Velocity, Life), emitter()];
  const respawn = (count: number) => prefab.spawn(count, emit);
  const replace = (dead: Entity[]) => {
    const deaths = dead.length;
    while (dead.length > 0) world.destroy(dead.pop()!);
    respawn(deaths);
  };
  const terms = [write(Position), read(Velocity), write(Life)] as const;
  return { world, terms, respawn, replace, digest };
}

/** Returns whether the particle has died. */
export function advance(
  _entity: unknown,
  position: Vector3,
  velocity: Readonly<Vector3>,
  life: { ticks: number },
  { dt } = INPUTS,
): boolean {
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
  position.z += velocity.z * dt;
  return --life.ticks === 0;
}

export const each: Builder = (size) => {
  const { world, terms, replace, digest } = setUp(size);
  const particles = world.query(...terms);
  const dead: Entity[] = [];
  const step = () => {
    particles.each((entity, position, velocity, life) => {
      if (advance(entity, position, velocity, life)) dead.push(entity);
    });
    replace(dead);
  };
  return { step, digest };
};
