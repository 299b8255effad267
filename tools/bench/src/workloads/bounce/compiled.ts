import { compile, simdMemory, write } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { requireSimd, stage } from '../../libraries/ordo.js';
import { PHYSICS, scene } from './scene.js';

export const rounded: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { memory: simdMemory() });
  const particles = world.query(write(components.Position), write(components.Velocity));
  const bounce = requireSimd(
    compile(
      particles,
      PHYSICS,
      (_entity, position, velocity, { dt, wind, gravity, drag, restitution, kick }) => {
        const across = Math.fround(Math.fround(velocity.x + Math.fround(wind)) * Math.fround(drag));
        const up = Math.fround(Math.fround(velocity.y + Math.fround(gravity)) * Math.fround(drag));
        const height = Math.fround(position.y + Math.fround(up * Math.fround(dt)));
        position.x += Math.fround(across * Math.fround(dt));
        position.y = Math.abs(height);
        velocity.x = across;
        velocity.y =
          height < 0 ? Math.fround(Math.fround(up * Math.fround(-restitution)) + Math.fround(kick)) : up;
      },
    ),
  );
  return { step: () => bounce.run(), digest };
};
