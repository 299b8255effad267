import { World, compile, component, despawn, insert, read, remove, simdMemory, take, write } from 'ordo-ecs';

export const Position = component('Position', { x: 'f32', y: 'f32' });
export const Velocity = component('Velocity', { x: 'f32', y: 'f32' });
// A particle is a star, then burns, then fades as an ember. `life` runs down from 1.
export const Star = component('Star', { radius: 'f32' });
export const Burning = component('Burning', { life: 'f32' });
export const Ember = component('Ember', { life: 'f32' }, { defaults: { life: 1 } });

export const POPULATION = 150_000;
export const DT = 1 / 60;
/** Radians a second. A pull that grows with distance gives every orbit this one rate, so the arms never smear. */
const SPIN = 0.3;
const TORCH_RADIUS = 0.05;

export type Engine = 'each' | 'compile' | 'rounded';

export const world = new World({
  capacity: POPULATION,
  slotBits: 18,
  components: [Position, Velocity, Star, Burning, Ember],
  memory: simdMemory(),
});

const stars = world.prefab(Position, Velocity, Star);
const movers = world.query(write(Position), write(Velocity));
const ignite = world.transform(read(Position), write(Velocity), take(Star), insert(Burning));
const cool = world.transform(write(Burning), remove(Burning), insert(Ember));
const burnOut = world.transform(write(Ember), despawn());

const pull = SPIN * SPIN * DT;
export const compiled = compile(movers, { pull, dt: DT }, (_entity, position, velocity, { pull, dt }) => {
  velocity.x -= position.x * pull;
  velocity.y -= position.y * pull;
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
});
// With each product rounded to 32 bits, twice as many rows fit in one instruction.
export const rounded = compile(movers, { pull, dt: DT }, (_entity, position, velocity, { pull, dt }) => {
  velocity.x -= Math.fround(position.x * Math.fround(pull));
  velocity.y -= Math.fround(position.y * Math.fround(pull));
  position.x += Math.fround(velocity.x * Math.fround(dt));
  position.y += Math.fround(velocity.y * Math.fround(dt));
});

/** The same system, in three ways. */
export const move: Record<Engine, () => void> = {
  compile: () => compiled.run(),
  rounded: () => rounded.run(),
  each: () =>
    movers.each((_entity, position, velocity) => {
      velocity.x -= position.x * pull;
      velocity.y -= position.y * pull;
      position.x += velocity.x * DT;
      position.y += velocity.y * DT;
    }),
};

const scatter = (reach: number) => (Math.random() + Math.random() - 1) * reach;

/** Sets the stars near the torch alight, and ages those that burn already. */
export function burn(torch: { x: number; y: number } | undefined): void {
  if (torch) {
    const { x, y } = torch;
    ignite.where((_entity, position, velocity, _star, burning) => {
      if ((position.x - x) ** 2 + (position.y - y) ** 2 > TORCH_RADIUS ** 2) return false;
      velocity.x += scatter(0.09);
      velocity.y += scatter(0.09);
      burning.life = 0.5 + Math.random() / 2;
      return true;
    });
  }
  cool.where((_entity, burning) => (burning.life -= DT / 1.4) <= 0);
  burnOut.where((_entity, ember) => (ember.life -= DT / 1.6) <= 0);
}

/** Fills the world with stars. Each orbit is an ellipse, turned further the wider it is: that makes the arms. */
export function replenish(): void {
  stars.spawn(POPULATION - world.stats().inUse, (_entity, position, velocity, star) => {
    const radius = (star.radius = Math.random() ** 0.85 * (1 + scatter(0.25)));
    const turn = radius * 7.2 + scatter(0.4);
    const phase = Math.random() * 2 * Math.PI;
    const major = radius * 1.35;
    const minor = radius * (1 + scatter(0.07));
    project(position, major * Math.cos(phase), minor * Math.sin(phase), turn);
    project(velocity, -major * SPIN * Math.sin(phase), minor * SPIN * Math.cos(phase), turn);
  });
}

/** Births and deaths disturb the rows, and the next loop puts them back in order. This is that loop, to time it. */
export const reorder = () => movers.eachChunk(() => {});

/** Turns a vector in the galaxy's plane, which is seen at a slant. */
function project(out: { x: number; y: number }, along: number, across: number, turn: number): void {
  out.x = along * Math.cos(turn) - across * Math.sin(turn);
  out.y = (along * Math.sin(turn) + across * Math.cos(turn)) * 0.56 + out.x * 0.24;
}
