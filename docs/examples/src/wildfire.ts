import { World, compile, component, despawn, insert, read, simdMemory, without, write } from 'ordo-ecs';
import type { WorldOptions } from 'ordo-ecs';
import { seededRandom } from './random.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Velocity = component('Velocity', { x: 'f32', y: 'f32' });
const Heat = component('Heat', { degrees: 'f32' });
const Burning = component('Burning', { ticks: 'u8' });

const DT = 1 / 60;
/** The field reaches this far from its centre, where a fire burns. */
const EDGE = 500;
const FIRE_POWER = 1e5;
const FLASH_POINT = 230;

/** Seeds blow about a walled field. Those that drift near the fire ignite, burn out and are replaced. */
export function createWildfire(population: number, options: WorldOptions = {}) {
  const world = new World({
    capacity: population,
    components: [Position, Velocity, Heat, Burning],
    memory: simdMemory(),
    ...options,
  });
  const random = seededRandom(7);
  const spread = (reach: number) => (2 * random() - 1) * reach;

  const seeds = world.prefab(Position, Velocity, Heat);
  const drifting = world.query(read(Position), write(Velocity));
  const warm = compile(
    world.query(read(Position), write(Heat), without(Burning)),
    { power: FIRE_POWER },
    (_entity, { x, y }, heat, { power }) => {
      heat.degrees = heat.degrees * 0.98 + power / (x ** 2 + y ** 2 + 1000);
    },
  );
  const ignite = compile(
    world.transform(read(Heat), without(Burning), insert(Burning)),
    { flashPoint: FLASH_POINT },
    (entity, heat, burning, { flashPoint }) => {
      if (heat.degrees < flashPoint) return false;
      // A hash of the handle stands in for a random number, which would depend on the order of rows.
      burning.ticks = 20 + ((Math.imul(entity, 0x9e3779b1) >>> 16) % 40);
      return true;
    },
  );
  const burnOut = compile(
    world.transform(write(Burning), despawn()),
    (_entity, burning) => --burning.ticks === 0,
  );

  const move = compile(
    world.query(write(Position), write(Velocity)),
    { dt: 0, edge: EDGE },
    (_entity, position, velocity, { dt, edge }) => {
      // Rounding each step keeps the arithmetic in 32-bit lanes, which is faster.
      const x = Math.fround(position.x + Math.fround(velocity.x * Math.fround(dt)));
      const y = Math.fround(position.y + Math.fround(velocity.y * Math.fround(dt)));
      if (Math.abs(x) > edge) velocity.x = -velocity.x;
      if (Math.abs(y) > edge) velocity.y = -velocity.y;
      position.x = Math.min(Math.max(x, -edge), edge);
      position.y = Math.min(Math.max(y, -edge), edge);
    },
  );

  function sow(): void {
    seeds.spawn(population - world.stats().inUse, (_entity, position, velocity) => {
      position.x = spread(EDGE);
      position.y = spread(EDGE);
      velocity.x = spread(80);
      velocity.y = spread(80);
    });
  }

  function step(): void {
    drifting.each((_entity, position, velocity) => {
      velocity.x -= position.y * 0.02 * DT;
      velocity.y += position.x * 0.02 * DT;
    });
    move.run({ dt: DT });
    warm.run();
    ignite.run();
    burnOut.run();
    sow();
  }

  sow();
  const backends = new Set([move, warm, ignite, burnOut].map(({ backend }) => backend));
  return { world, step, backend: [...backends].join(' and ') };
}
