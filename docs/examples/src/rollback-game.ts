import {
  World,
  component,
  despawn,
  eventType,
  events,
  read,
  resource,
  schedule,
  unwrap,
  write,
} from 'ordo-ecs';

export const Position = component('Position', { x: 'f32' });
export const Ship = component('Ship', { player: 'u8' });
export const Shot = component('Shot', { player: 'u8', speed: 'f32', ticksLeft: 'u8' });
export const Score = resource('Score', { first: 'u32', second: 'u32' });
export const Hit = eventType('Hit', { shooter: 'u8' });
export const COMPONENTS = [Position, Ship, Shot, Score, Hit];

/** An input is a set of these bits. */
export const LEFT = 1;
export const RIGHT = 2;
export const FIRE = 4;

export interface Game {
  readonly world: World;
  /** Plays one tick, given each player's input. All that it changes is in the world, so a restore undoes it. */
  step(inputs: readonly number[]): void;
}

/** Two ships on a line, which shoot at each other. */
export function createGame(): Game {
  const world = new World({ components: COMPONENTS, capacity: 256 });
  for (const player of [0, 1]) world.spawn(Position.with({ x: 40 * player }), Ship.with({ player }));

  const steering = world.query(write(Position), read(Ship));
  const ships = world.query(read(Position), read(Ship));
  const shots = world.transform(write(Position), write(Shot), despawn());
  const score = world.resource(Score);
  const hits = events(world, Hit);
  const unscored = hits.reader('score');
  const game = schedule(world);
  let keys: readonly number[] = [];

  // This runs before the shots fly, so a hit waits for the next tick. A checkpoint in between holds it.
  game.add('score', () => unscored.read(({ shooter }) => score[shooter === 0 ? 'first' : 'second']++));

  game.add('steer', ({ commands }) =>
    steering.each((_entity, position, { player }) => {
      const input = keys[player];
      const move = (input & RIGHT ? 0.3 : 0) - (input & LEFT ? 0.3 : 0);
      position.x = Math.min(Math.max(position.x + move, 40 * player - 15), 40 * player + 15);
      if (input & FIRE)
        commands.create(Position.with(position), Shot.with({ player, speed: 1 - 2 * player, ticksLeft: 45 }));
    }),
  );

  game.add('fly', () =>
    shots.where((_entity, position, shot) => {
      position.x += shot.speed;
      const victim = ships.scan(
        (_ship, { x }, { player }) => player !== shot.player && Math.abs(x - position.x) < 1,
      );
      if (victim !== undefined) hits.send({ shooter: shot.player });
      return victim !== undefined || --shot.ticksLeft === 0;
    }),
  );

  function step(inputs: readonly number[]): void {
    keys = inputs;
    unwrap(game.tick());
  }

  return { world, step };
}
