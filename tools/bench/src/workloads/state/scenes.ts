// Three ways to bring the same saved entities into an empty world.
import { World, component, load as loadInto, read, save, spawnFrom as spawnInto, unwrap } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { digestScene } from '../../libraries/scene.js';
import { setUp } from '../move/ordo.js';
import { scene } from './scene.js';

function bringing(type: 'f32' | 'f64', bring: (world: World, bytes: Uint8Array) => unknown): Builder {
  return (size) => {
    const saved = setUp(size).world;
    const bytes = save(saved);
    const components = ['Position', 'Velocity'].map((name) => component(name, { x: type, y: type }));
    const world = new World({
      capacity: saved.capacity,
      slotBits: Math.max(16, Math.ceil(Math.log2(saved.capacity))),
      components,
    });
    const digest = digestScene(scene(size), (name, field, record) => {
      const member = components.find((each) => each.name === name)!;
      world
        .query(read(member))
        .each((entity, view) => record(world.slotOf(entity), view[field as 'x' | 'y']));
    });
    return { prepare: () => world.clear(), step: () => unwrap(bring(world, bytes)), digest };
  };
}

export const load = bringing('f32', loadInto);
export const widen = bringing('f64', loadInto);
export const spawnFrom = bringing('f32', spawnInto);
