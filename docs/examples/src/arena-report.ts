import type { Entity, World } from 'ordo-ecs';
import { Position, STEP } from './arena.js';

/** Where some ships are, in the server's handles and in steps, so that two processes can compare. */
export function describe(
  world: World,
  ships: Entity[],
  remoteOf = (ship: Entity): Entity | undefined => ship,
): string[] {
  const rows = ships.map((ship) => {
    const { x, y } = world.get(ship, Position)!;
    return `${remoteOf(ship)} ${Math.round(x / STEP)} ${Math.round(y / STEP)}`;
  });
  return rows.sort();
}
