// The game that the server plays and the clients follow.
import { World, component, despawn, enumOf, inspect, relation, resource, write, type Entity } from 'ordo-ecs';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Ship = component('Ship', { fuel: 'u8', stance: enumOf('cruising', 'drifting') });
const MountedOn = relation('MountedOn', {}, { onTargetDestroyed: 'destroy', acyclic: true });
const Match = resource('Match', { tick: 'u32', newest: 'entity' });
/** It is not listed, so it stays on the server. */
const Velocity = component('Velocity', { x: 'f32', y: 'f32' });

export const REPLICATED = [Position, Ship, MountedOn, Match];

export function createWorld(): World {
  return new World({ components: [...REPLICATED, Velocity] });
}

export const tickOf = (world: World) => world.resource(Match).tick;

/** Each tick launches a ship with a turret, and takes away the ships that have run dry, with theirs. */
export function step(world: World): void {
  const match = world.resource(Match);
  const angle = ++match.tick;
  const velocity = Velocity.with({ x: Math.cos(angle), y: Math.sin(angle) });
  match.newest = world.spawn(Position, velocity, Ship.with({ fuel: 20 + (match.tick % 30) }));
  world.spawn(MountedOn.with({ target: match.newest }));
  world
    .transform(write(Position), write(Velocity), write(Ship), despawn())
    .where((_, position, speed, ship) => {
      position.x += speed.x;
      position.y += speed.y;
      if (ship.fuel < 10) ship.stance = 'drifting';
      return --ship.fuel === 0;
    });
}

/** The replicated state as text, in the server's handles, so that two processes can compare theirs. */
export function describe(world: World, remoteOf: (entity: Entity) => Entity | undefined): string[] {
  const rename = (key: string, value: unknown) =>
    key === Velocity.name
      ? undefined
      : key === 'target' || key === 'newest'
        ? remoteOf(value as Entity)
        : value;
  const rows = world
    .query()
    .toArray()
    .map((entity) => `${remoteOf(entity)} ${JSON.stringify(inspect(world, entity), rename)}`);
  return [JSON.stringify(world.resource(Match), rename), ...rows.sort()];
}
