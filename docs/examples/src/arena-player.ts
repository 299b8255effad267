// A client's side of the arena, with no transport. It predicts its own ship, and interpolates the others.
import { component, events, has, read, replica, unwrap, without, write, type Entity } from 'ordo-ecs';
import {
  Explosion,
  Pilot,
  Position,
  REPLICATED,
  TICKS_PER_DELTA,
  createWorld,
  steer,
  type Input,
  type Vector,
} from './arena.js';

/** Where another's ship is drawn. It is the client's own, so deltas leave it alone. */
export const Shown = component('Shown', { x: 'f32', y: 'f32' });

export function createPlayer() {
  const world = createWorld();
  world.register(Shown);
  const mirror = replica(world, REPLICATED);
  const explosions = events(world, Explosion).reader();
  const totals = { explosions: 0, destroyed: 0, hidden: 0 };
  let ship: Entity | undefined;
  /** The inputs that the server has yet to apply. */
  let pending: Input[] = [];
  let inputCount = 0;
  let ticksToNextDelta = 0;

  function receive(bytes: Uint8Array): void {
    unwrap(mirror.apply(bytes));
    reconcile();
    for (const entity of world.query(has(Position), without(Shown), without(Pilot)).toArray())
      world.addComponent(entity, Shown, { ...world.get(entity, Position) });
    ticksToNextDelta = TICKS_PER_DELTA;
    for (const { reason } of mirror.departures()) totals[reason]++;
    explosions.read(() => void totals.explosions++);
  }

  /** The ship is where the server last had it, so the inputs since then are played again. */
  function reconcile(): void {
    // Only its owner gets a Pilot, and a new connection brings a new ship.
    const [piloted] = world.query(has(Pilot)).toArray();
    if (piloted !== ship) pending = [];
    ship = piloted;
    if (ship === undefined) return;
    mirror.predict(ship);
    const { lastInput } = world.get(ship, Pilot)!;
    pending = pending.filter(({ number }) => number > lastInput);
    for (const input of pending) steer(world.get(ship, Position)!, input);
  }

  /** Moves each of the others evenly, so that it reaches its last known place as the next delta is due. */
  function interpolate(): void {
    const share = 1 / Math.max(ticksToNextDelta--, 1);
    world.query(write(Shown), read(Position)).each((_, shown, position) => {
      shown.x += (position.x - shown.x) * share;
      shown.y += (position.y - shown.y) * share;
    });
  }

  /** Plays one tick, and gives the input to send once there is a ship. */
  function step(direction: Vector): Input | undefined {
    interpolate();
    if (ship === undefined) return undefined;
    const input = { ...direction, number: ++inputCount };
    pending.push(input);
    steer(world.get(ship, Position)!, input);
    return input;
  }

  return { world, mirror, totals, receive, step };
}
