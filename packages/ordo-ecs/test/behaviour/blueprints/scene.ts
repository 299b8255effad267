import { array, component, enumOf, links, object, relation } from 'ordo-ecs';

export const Position = component('Position', { x: 'f32', y: 'f32' });
export const Health = component('Health', { points: 'u8', max: 'u8' }, { defaults: { max: 10 } });
export const Weapon = component('Weapon', { range: 'f64', kind: enumOf('bow', 'axe'), odds: array('u8', 2) });
export const Name = component('Name', { text: 'string', isShown: 'bool', friend: 'entity' });
export const Armour = component('Armour');
export const Burning = component('Burning', { ticks: 'i32' }, { storage: 'sparse' });
export const Loot = component('Loot', { items: object() });
export const HeldBy = relation('HeldBy', { hand: 'u8' }, { onTargetDestroyed: 'destroy', acyclic: true });
export const Likes = relation('Likes');
export const components = [Position, Health, Weapon, Name, Armour, Burning, Loot, HeldBy, Likes];

/** An entity's values by component, with its sources under `HeldBy` as `holds`. */
export function treeOf(world, entity) {
  const tree = {};
  for (const each of components.filter((one) => world.has(entity, one))) {
    tree[each.name] = each.isTag ? {} : JSON.parse(JSON.stringify(world.get(entity, each)));
    delete tree[each.name].target;
  }
  const holds = links(world, HeldBy).sources(entity);
  return holds.length === 0 ? tree : { ...tree, holds: holds.map((source) => treeOf(world, source)) };
}

const lastBatch = (world, call) => {
  let entity;
  const status = call(world.commands(), (made) => void (entity = made));
  return status.ok ? entity : status;
};

/** The ways to make one entity of parts. Each gives the entity, or the failure. */
export const ROUTES = {
  create: (world, ...parts) => world.create(...parts),
  prefab: (world, ...parts) => lastBatch(world, (_, note) => world.prefab(...parts).spawn(1, note)),
  'commands.create'(world, ...parts) {
    const commands = world.commands();
    const entity = commands.create(...parts);
    const status = commands.flush();
    return status.ok ? entity : status;
  },
  'commands.spawn': (world, ...parts) =>
    lastBatch(world, (commands, note) => {
      const status = commands.spawn(world.prefab(...parts), 1, note);
      return status.ok ? commands.flush() : status;
    }),
};
