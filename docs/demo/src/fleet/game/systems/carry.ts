import { read, via, write } from 'ordo-ecs';
import type { System, World } from 'ordo-ecs';
import { MountedOn, Position, Turret, Velocity } from '../components.js';

/** Puts each turret in its place on its ship. `via` gives a view of the ship's component. */
export function carry(world: World): System {
  const turrets = world.query(
    write(Position),
    read(Turret),
    via(MountedOn, read(Position)),
    via(MountedOn, read(Velocity)),
  );
  return () =>
    turrets.each((_entity, position, { offset }, ship, { x, y }) => {
      const scale = offset / (Math.sqrt(x * x + y * y) || 1);
      position.x = ship.x + x * scale;
      position.y = ship.y + y * scale;
    });
}
