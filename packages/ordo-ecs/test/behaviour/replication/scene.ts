import { array, component, enumOf, object, relation, replica, replicator, resource } from 'ordo-ecs';
import { expect } from 'vitest';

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

/** A server and one client of a list. `make` gives each its world. */
export function connected(make, list, options = {}, clientList = list) {
  const [server, made] = [list, clientList].map((each) =>
    make({ components: [...each.map((item) => item.definition ?? item), Private] }),
  );
  const [sender, mirror] = [replicator(server.world, list), replica(made.world, clientList)];
  const peer = sender.connect(options);
  const sync = () => {
    const bytes = peer.delta();
    expect(mirror.apply(bytes)).toEqual({ ok: true });
    return bytes.length;
  };
  const seen = (entity, member) =>
    JSON.parse(JSON.stringify(made.world.get(mirror.localOf(entity), member) ?? null));
  return {
    ...made,
    client: made.world,
    server: server.world,
    serverLog: server.records,
    sender,
    peer,
    mirror,
    sync,
    seen,
  };
}
