import { despawn, has } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { gatherer, stage } from '../../libraries/ordo.js';
import type { Vector } from '../motion.js';
import { scene } from './scene.js';

export const transformer: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { Position, Velocity } = components;
  const [prefab, destroyAll] = [world.prefab(Position, Velocity), world.transform(has(Position), despawn())];
  let spawned = 0;
  const initialise = (_entity: unknown, position: Vector, velocity: Vector) => {
    const n = ++spawned;
    position.x = n;
    position.y = -n;
    velocity.x = 1;
    velocity.y = n;
  };
  const step = () => {
    spawned = 0;
    prefab.spawn(size.entities, initialise);
  };
  return { step, undo: () => destroyAll.run(), digest };
};

export const calls: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { Position, Velocity } = components;
  const { entities } = size;
  const step = () => {
    for (let n = 1; n <= entities; n++)
      world.create(Position.with({ x: n, y: -n }), Velocity.with({ x: 1, y: n }));
  };
  const gather = gatherer(world.query(has(Position)));
  const undo = () => {
    const doomed = gather();
    for (let i = doomed.length - 1; i >= 0; i--) world.destroy(doomed[i]);
  };
  return { step, undo, digest };
};
