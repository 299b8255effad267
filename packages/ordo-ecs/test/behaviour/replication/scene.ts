import { NULL_ENTITY, array, component, enumOf, object, relation, replica, resource } from 'ordo-ecs';
import { makeWorld } from '../../support/world.js';
import { json } from '../snapshot/scene.js';

export const Position = component('Position', { x: 'f32', y: 'f64' });
export const Pose = component(
  'Pose',
  { mood: enumOf('calm', 'cross'), at: array('i16', 3), friend: 'entity' },
  { storage: 'sparse' },
);
export const Label = component('Label', { text: 'string', on: 'bool', owner: 'entity' });
export const Bag = component('Bag', { items: object({ create: () => [], codec: json }) });
export const Tag = component('Tag');
export const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });
export const Likes = relation('Likes', { much: 'u8', because: 'entity' });
export const Score = resource('Score', {
  points: 'u32',
  leader: 'entity',
  log: object({ create: () => [], codec: json }),
});
/** Neither side lists it. */
export const Private = component('Private', { n: 'i32' });

export const LISTED = [Position, Pose, Label, Bag, Tag, ChildOf, Likes, Score];

export function clientOf(list = LISTED, options = {}) {
  const made = makeWorld({ components: [Private, ...list].reverse(), capacity: 300, ...options });
  return { ...made, mirror: replica(made.world, list) };
}

function plain(values, { fields }, rename) {
  const copy = JSON.parse(JSON.stringify(values));
  for (const { name, type } of fields) if (type === 'entity') copy[name] = rename(copy[name]);
  return copy;
}

/** The listed state of some entities and the resource, with each handle renamed. A link to nothing is absent. */
export function listedState(world, entities, list, rename) {
  const valuesOf = (entity, member) => {
    if (!world.has(entity, member)) return undefined;
    const values = member.isTag ? {} : plain(world.get(entity, member), member, rename);
    return values.target === NULL_ENTITY ? undefined : values;
  };
  const components = list.filter((member) => member !== Score);
  const rows = entities.map((entity) => [
    rename(entity),
    components.map((member) => valuesOf(entity, member)),
  ]);
  return [new Map(rows), list.includes(Score) && plain(world.resource(Score), Score, rename)];
}
