import { read, spatialIndex, write } from 'ordo-ecs';
import { bothWays } from '../../libraries/ways.js';
import { stageRewinding } from '../arena/ordo.js';
import { arenaOf } from '../arena/scene.js';
import { RULES, solidScene } from '../boids/scene.js';

export const { each, compiled } = bothWays((size, way) => {
  const { world, components, prepare, digest } = stageRewinding(solidScene(size), way);
  const { Position, Velocity } = components;
  const flock = spatialIndex(world, { position: Position, velocity: Velocity });
  const boids = world.query(read(Position), write(Velocity));
  const inputs = { flock, ...RULES };
  const steer = way.each(boids, inputs, (entity, position, velocity, given = inputs) => {
    const { flock, sight, speed, cohesion, alignment, separation, softening } = given;
    let count = 0;
    let centreX = 0;
    let centreY = 0;
    let centreZ = 0;
    let headingX = 0;
    let headingY = 0;
    let headingZ = 0;
    let awayX = 0;
    let awayY = 0;
    let awayZ = 0;
    for (const other of flock.within(position, sight)) {
      if (other.entity === entity) continue;
      const dx = other.position.x - position.x;
      const dy = other.position.y - position.y;
      const dz = other.position.z - position.z;
      const push = 1 / (dx * dx + dy * dy + dz * dz + softening);
      count++;
      centreX += dx;
      centreY += dy;
      centreZ += dz;
      headingX += other.velocity.x;
      headingY += other.velocity.y;
      headingZ += other.velocity.z;
      awayX -= dx * push;
      awayY -= dy * push;
      awayZ -= dz * push;
    }
    if (count === 0) return;
    const x = velocity.x + (centreX * cohesion + headingX * alignment) / count + awayX * separation;
    const y = velocity.y + (centreY * cohesion + headingY * alignment) / count + awayY * separation;
    const z = velocity.z + (centreZ * cohesion + headingZ * alignment) / count + awayZ * separation;
    const scale = speed / Math.sqrt(x * x + y * y + z * z);
    velocity.x = x * scale;
    velocity.y = y * scale;
    velocity.z = z * scale;
  });
  const arena = arenaOf(size);
  const movers = world.query(write(Position), write(Velocity));
  const move = way.each(movers, arena, (_entity, position, velocity, { width, dt } = arena) => {
    const x = position.x + velocity.x * dt;
    const y = position.y + velocity.y * dt;
    const z = position.z + velocity.z * dt;
    if (x < 0 || x > width) velocity.x = -velocity.x;
    else position.x = x;
    if (y < 0 || y > width) velocity.y = -velocity.y;
    else position.y = y;
    if (z < 0 || z > width) velocity.z = -velocity.z;
    else position.z = z;
  });
  const step = () => {
    flock.update();
    steer();
    move();
  };
  return { prepare, step, digest };
});
