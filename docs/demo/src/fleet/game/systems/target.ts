import { NULL_ENTITY, insert, read, remove, via, without } from 'ordo-ecs';
import type { Entity, System, World } from 'ordo-ecs';
import { Position, Ship, Stunned, Targets } from '../components.js';
import { randomOf } from '../random.js';
import { RANGE } from '../rules.js';

/** Cells are 16 units wide, in a grid of 256 by 256 that wraps round. */
const cellOf = (x: number, y: number) => ((x >> 4) & 255) * 256 + ((y >> 4) & 255);

/** A ship lets go of a target that is out of range. One without a target looks into a random cell nearby. */
export function target(world: World): System {
  const random = randomOf(world);
  const blueGrid = new Int32Array(256 * 256);
  const redGrid = new Int32Array(256 * 256);
  const ships = world.query(read(Position), read(Ship));
  const letGo = world.transform(read(Position), via(Targets, read(Position)), remove(Targets));
  const pick = world.transform(read(Position), read(Ship), without(Targets, Stunned), insert(Targets));

  return () => {
    blueGrid.fill(NULL_ENTITY);
    redGrid.fill(NULL_ENTITY);
    ships.each((entity, { x, y }, { team }) => {
      (team === 'blue' ? blueGrid : redGrid)[cellOf(x, y)] = entity;
    });
    letGo.where((_entity, { x, y }, enemy) => (enemy.x - x) ** 2 + (enemy.y - y) ** 2 > RANGE ** 2);
    const dx = random() * RANGE * 0.55;
    const dy = random() * RANGE * 0.55;
    pick.where((_entity, { x, y }, { team }, targets) => {
      const enemy = (team === 'blue' ? redGrid : blueGrid)[cellOf(x + dx, y + dy)] as Entity;
      if (enemy === NULL_ENTITY) return false;
      targets.target = enemy;
      return true;
    });
  };
}
