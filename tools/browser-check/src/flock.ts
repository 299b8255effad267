import { World, compile, component, hash, math, read, spatialIndex, write, type SimdMemory } from 'ordo-ecs';

const Position = component('Position', { x: 'f32', y: 'f32' });
// Sums in 64 bits keep the last bit, so the hash shows any change in the order of neighbours.
const Velocity = component('Velocity', { x: 'f64', y: 'f64' });

/** The hash of 1,500 boids after 60 ticks, in which they bunch up and each follows its nearest. */
export function hashFlock(memory: SimdMemory): string {
  const world = new World({ components: [Position, Velocity], memory });
  world.prefab(Position, Velocity).spawn(1500, (entity, position) => {
    position.x = 400 * math.random(entity, 1) * math.random(entity, 2);
    position.y = 400 * math.random(entity, 3) * math.random(entity, 4);
  });
  const flock = spatialIndex(world, { position: Position, velocity: Velocity });
  const boids = world.query(read(Position), write(Velocity));
  const steer = compile(boids, { flock }, (entity, position, velocity, { flock }) => {
    for (const other of flock.within(position, 10)) {
      const dx = other.position.x - position.x;
      const dy = other.position.y - position.y;
      const pull = 0.004 - 0.05 / (dx * dx + dy * dy + 1);
      velocity.x += dx * pull;
      velocity.y += dy * pull;
    }
    const leader = flock.nearest(position, Infinity, (other) => other.entity !== entity);
    if (!leader) return;
    velocity.x = 0.8 * velocity.x + 0.1 * leader.velocity.x;
    velocity.y = 0.8 * velocity.y + 0.1 * leader.velocity.y;
  });
  const movers = world.query(write(Position), read(Velocity));
  for (let tick = 0; tick < 60; tick++) {
    flock.update();
    steer.run();
    movers.each((_entity, position, velocity) => {
      position.x += velocity.x;
      position.y += velocity.y;
    });
  }
  return hash(world);
}
