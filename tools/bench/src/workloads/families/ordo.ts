import { World, blueprint, child, component, read, relation, type Entity } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Health = component('Health', { points: 'u16', max: 'u16' });
const Gun = component('Gun', { range: 'f32', heat: 'u8' });
const MountedOn = relation('MountedOn', {}, { onTargetDestroyed: 'destroy', acyclic: true });

const health = Health.with({ points: 40, max: 40 });
const guns = [Gun.with({ range: 8 }), Gun.with({ range: 12 })];
const ship = blueprint(Position, health, ...guns.map((gun) => child(MountedOn, Position, gun)));

function fleet(makeStep: (world: World, count: number) => () => void): Builder {
  return ({ entities }) => {
    const world = new World({
      capacity: 3 * entities,
      slotBits: 20,
      components: [Position, Health, Gun, MountedOn],
    });
    return {
      prepare: () => world.clear(),
      step: makeStep(world, entities),
      digest(digest) {
        world.query(read(Gun), read(MountedOn)).each((_, { range }, { target }) => {
          digest.field('range')(world.get(target, Position)!.x, range + world.get(target, Health)!.max);
        });
      },
    };
  };
}

export const prefab = fleet((world, count) => {
  const ships = world.prefab(ship, Position);
  return () => {
    let x = 0;
    ships.spawn(count, (_, position) => void (position.x = x++));
  };
});

export const prefabsByHand = fleet((world, count) => {
  const hulls = world.prefab(Position, health);
  const turrets = guns.map((gun) => world.prefab(MountedOn, Position, gun));
  const made = new Int32Array(count);
  return () => {
    let x = 0;
    hulls.spawn(count, (entity, position) => void (made[(position.x = x++)] = entity));
    for (const each of turrets) {
      let next = 0;
      each.spawn(count, (_, link) => void (link.target = made[next++] as Entity));
    }
  };
});

export const spawn = fleet((world, count) => () => {
  for (let x = 0; x < count; x++) world.spawn(ship, Position.with({ x }));
});

export const spawnsByHand = fleet((world, count) => () => {
  for (let x = 0; x < count; x++) {
    const target = world.spawn(Position.with({ x }), health);
    for (const gun of guns) world.spawn(Position, gun, MountedOn.with({ target }));
  }
});
