// Ways of writing the same move that must not fall off the fast path.
import { read, write } from 'ordo-ecs';
import { permutation } from '../../harness/random.js';
import type { Builder } from '../../harness/types.js';
import { TIME_STEP } from '../motion.js';
import { move, setUp } from './ordo.js';

const dt = TIME_STEP;

export const rebuilt: Builder = (size) => {
  const { world, Position, Velocity, digest } = setUp(size);
  return { step: () => world.query(write(Position), read(Velocity)).each(move), digest };
};

/** The time step is an argument, as in a game loop, so each frame makes a new closure over it. */
export const closure: Builder = (size) => {
  const { movers, digest } = setUp(size);
  const frame = (elapsed: number) =>
    movers.each((_entity, position, velocity) => {
      position.x += velocity.x * elapsed;
      position.y += velocity.y * elapsed;
    });
  return { step: () => frame(dt), digest };
};

const moveOtherwise: typeof move = (_entity, position, velocity) => {
  position.y += dt * velocity.y;
  position.x += dt * velocity.x;
};

/** Two queries with the same terms take turns, each with the callback that `adapt` makes of its system. */
function inTurns(adapt: (system: typeof move) => typeof move): Builder {
  return (size) => {
    const { world, Position, Velocity, movers, digest } = setUp(size);
    const others = world.query(write(Position), read(Velocity));
    const [first, second] = [adapt(move), adapt(moveOtherwise)];
    let turn = 0;
    return { step: () => (turn++ % 2 === 0 ? movers.each(first) : others.each(second)), digest };
  };
}

export const twins = inTurns((system) => system);

/** All bound functions have the same source text. */
export const bound = inTurns((system) => system.bind(null));

/** So do all that one wrapper returns. */
export const wrapped = inTurns(
  (system) => (entity, position, velocity) => system(entity, position, velocity),
);

/** Before each pass, one entity is destroyed and another with its values is spawned. */
export const respawn: Builder = (size) => {
  const { world, Position, Velocity, movers, handles, digest } = setUp(size);
  const order = permutation(handles.length, 1).map((index) => handles[index]);
  let turn = 0;
  const step = () => {
    turn = (turn + 1) % order.length;
    const position = Position.with(world.get(order[turn], Position)!);
    const velocity = Velocity.with(world.get(order[turn], Velocity)!);
    world.destroy(order[turn]);
    order[turn] = world.spawn(position, velocity);
    movers.each(move);
  };
  return { step, digest };
};
