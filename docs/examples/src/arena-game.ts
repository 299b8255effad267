// The server's side of the arena, with no transport.
import { component, despawn, events, replicator, spatialIndex, write, type Entity } from 'ordo-ecs';
import {
  Explosion,
  Match,
  MountedOn,
  Pilot,
  Position,
  REPLICATED,
  createWorld,
  steer,
  type Input,
} from './arena.js';

export const SIGHT = 10;
/** No client knows of this wall, so one that flies into it has to be corrected. */
export const WALL = 12;
const MAX_QUEUED_INPUTS = 60;

/** It is not listed, so it stays on the server. */
const Drone = component('Drone', { x: 'f32', y: 'f32', fuel: 'u8' });

export function createGame() {
  const world = createWorld();
  world.register(Drone);
  const match = world.resource(Match);
  const explosions = events(world, Explosion);
  const sender = replicator(world, REPLICATED);
  const ships = spatialIndex(world, { position: Position });
  const seats = new Set<{ ship: Entity; inputs: Input[]; inSight: Set<Entity> }>();

  /** Gives a new player a ship. */
  function join() {
    const seat = { ship: world.spawn(Position, Pilot), inputs: [] as Input[], inSight: new Set<Entity>() };
    seats.add(seat);
    const peer = sender.connect({
      // A turret has no position, and is seen when its ship is.
      visible: (entity) => seat.inSight.has(entity) || !world.has(entity, Position),
      hideWith: [MountedOn],
      owns: (entity) => entity === seat.ship,
    });
    return {
      ship: seat.ship,
      inSight: seat.inSight,
      delta: peer.delta,
      /** A client may send anything, so only the signs count. */
      receive({ number, x, y }: Input): void {
        const input = { number: Number(number), x: Math.sign(x) || 0, y: Math.sign(y) || 0 };
        if (seat.inputs.length < MAX_QUEUED_INPUTS) seat.inputs.push(input);
      },
      leave(): void {
        peer.close();
        seats.delete(seat);
        world.destroy(seat.ship);
      },
    };
  }

  function movePlayers(): void {
    for (const { ship, inputs } of seats) {
      const input = inputs.shift();
      if (input === undefined) continue;
      const position = world.get(ship, Position)!;
      steer(position, input);
      position.x = Math.min(position.x, WALL);
      world.get(ship, Pilot)!.lastInput = input.number;
    }
  }

  /** Launches a drone with a turret, and blows up those that have run dry. */
  function flyDrones(): void {
    match.seed = Math.imul(match.seed, 1664525) + 1013904223;
    const flight = { x: Math.cos(match.seed) / 4, y: Math.sin(match.seed) / 4, fuel: 20 + (match.seed % 50) };
    world.spawn(MountedOn.with({ target: world.spawn(Position, Drone.with(flight)) }));
    world.transform(write(Position), write(Drone), despawn()).where((ship, position, drone) => {
      position.x += drone.x;
      position.y += drone.y;
      if (--drone.fuel > 0) return false;
      explosions.send({ ship, x: position.x, y: position.y });
      return true;
    });
  }

  function updateFog(): void {
    ships.update();
    for (const { ship, inSight } of seats) {
      inSight.clear();
      for (const { entity } of ships.within(world.get(ship, Position)!, SIGHT)) inSight.add(entity);
    }
  }

  function step(): void {
    match.tick++;
    movePlayers();
    flyDrones();
    updateFog();
  }

  return { world, join, step };
}
