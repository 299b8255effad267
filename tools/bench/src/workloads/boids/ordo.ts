import { read, spatialIndex, write } from 'ordo-ecs';
import { bothWays } from '../../libraries/ways.js';
import { mover, stageRewinding } from '../arena/ordo.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, scene } from './scene.js';

export const { each, compiled } = bothWays((size, way) => {
  const { world, components, prepare, digest } = stageRewinding(scene(size), way);
  const { Position, Velocity } = components;
  const options = size.cell ? { cell: size.cell * RULES.sight } : {};
  const flock = spatialIndex(world, { position: Position, velocity: Velocity }, options);
  const boids = world.query(read(Position), write(Velocity));
  const inputs = { flock, ...RULES };
  const steer = way.each(boids, inputs, (entity, position, velocity, given = inputs) => {
    const { flock, sight, speed, cohesion, alignment, separation, softening } = given;
    let count = 0;
    let centreX = 0;
    let centreY = 0;
    let headingX = 0;
    let headingY = 0;
    let awayX = 0;
    let awayY = 0;
    for (const other of flock.within(position, sight)) {
      if (other.entity === entity) continue;
      const dx = other.position.x - position.x;
      const dy = other.position.y - position.y;
      const push = 1 / (dx * dx + dy * dy + softening);
      count++;
      centreX += dx;
      centreY += dy;
      headingX += other.velocity.x;
      headingY += other.velocity.y;
      awayX -= dx * push;
      awayY -= dy * push;
    }
    if (count === 0) return;
    const x = velocity.x + (centreX * cohesion + headingX * alignment) / count + awayX * separation;
    const y = velocity.y + (centreY * cohesion + headingY * alignment) / count + awayY * separation;
    const scale = speed / Math.sqrt(x * x + y * y);
    velocity.x = x * scale;
    velocity.y = y * scale;
  });
  const move = mover(world, components, arenaOf(size), way);
  const step = () => {
    flock.update();
    steer();
    move();
  };
  return { prepare, step, digest };
});
