import fc from 'fast-check';
import { NULL_ENTITY, checkpoint, despawn, load, read, replicator, save, write } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { expectSound, makeWorld } from '../../support/world.js';
import {
  Bag,
  ChildOf,
  LISTED,
  Label,
  Likes,
  Pose,
  Position,
  Private,
  Score,
  Tag,
  clientOf,
  listedState,
} from './scene.js';

const MEMBERS = [Position, Pose, Label, Bag, Tag, Private, ChildOf, Likes];

/** Every route by which a server's state can change. */
const CHANGES = [
  ({ world, n }) => world.prefab(MEMBERS[n % 6], MEMBERS[(n + 1) % 6]).spawn(1 + (n % 5)),
  ({ world, entity, n }) => (world.destroy(entity), n % 2 && world.create(MEMBERS[n % 6])),
  ({ world, entity, n }) => world.addComponent(entity, MEMBERS[n % 6]),
  ({ world, entity, n }) => world.removeComponent(entity, MEMBERS[n % 8]),
  ({ world, entity, n }) => world.addComponent(entity, Position, n % 2 ? { x: n } : { x: n, y: -n }),
  ({ world, entity, other, n }) =>
    world.addComponent(entity, Label, { text: `${n}`, on: n > 50, owner: other }),
  ({ world, entity, other }) => world.addComponent(entity, Pose, { mood: 'cross', friend: other }),
  ({ world, entity, other }) => world.addComponent(entity, ChildOf, { target: other }),
  ({ world, entity, other, n }) =>
    world.addComponent(entity, Likes, { target: other, much: n, because: entity }),
  ({ world, entity, n }) => world.has(entity, Likes) && (world.get(entity, Likes).much = n),
  ({ world, entity, n }) => world.get(entity, Pose)?.at.set(n % 3, n),
  ({ world, entity, n }) => world.get(entity, Bag)?.items.push(n),
  ({ world, entity, n }) => world.has(entity, Position) && world.field(Position, 'y').set(entity, n),
  ({ world, n }) => world.query(write(Position)).each((_, position) => void (position.x += n % 2)),
  ({ world, n }) => world.query(write(Position)).eachChunk((_, position) => void (position.y[0] = n)),
  ({ world, n }) => world.transform(read(Position), despawn()).where((entity) => (entity + n) % 5 === 0),
  ({ world, entity, n }) => Object.assign(world.resource(Score), n % 2 ? { points: n } : { leader: entity }),
  ({ world, n }) => world.resource(Score).log.push(n),
  ({ world, point, lives, n }) =>
    [point.capture, point.restore, () => (load(world, save(world)), lives.clear()), () => world.compact()][
      n % 4
    ](),
  ({ hidden, entity }) => hidden.delete(entity) || hidden.add(entity),
];

/** Gives each entity an object in `lives`, which no other entity with its handle ever has. */
function track(world, lives) {
  for (const entity of lives.keys()) if (!world.isValid(entity)) lives.delete(entity);
  for (const entity of world.query().toArray()) if (!lives.has(entity)) lives.set(entity, {});
}

function trackedCheckpoint(world, lives) {
  const point = checkpoint(world);
  let captured = [];
  return {
    capture: () => (point.capture(), (captured = [...lives])),
    restore: () => (point.restore(), lives.clear(), captured.forEach((entry) => lives.set(...entry))),
  };
}

function expectInStep(server, list, { world, mirror, isVisible, own, marked }) {
  const isSent = (entity) =>
    server.isValid(entity) &&
    list.some((member) => member !== Score && server.has(entity, member)) &&
    isVisible(entity);
  const sent = server.query().toArray().filter(isSent);
  const mirrored = world
    .query()
    .toArray()
    .filter((entity) => !own.includes(entity));
  // A handle that the client has kept of an entity which is gone is a fault, so it does not become NULL_ENTITY.
  const remoteOf = (local) => (local === NULL_ENTITY ? local : mirror.remoteOf(local));
  expect(listedState(world, mirrored, list, remoteOf)).toEqual(
    listedState(server, sent, list, (entity) => (isSent(entity) ? entity : NULL_ENTITY)),
  );
  expect(sent.map((entity) => mirror.remoteOf(mirror.localOf(entity)))).toEqual(sent);
  expect(own.map((entity) => [world.get(entity, Position).x, mirror.remoteOf(entity)])).toEqual(
    own.map(() => [-7, undefined]),
  );
  // The client's own component stays on an entity for as long as it is sent, which shows that the handle does too.
  for (const entity of marked) expect(world.has(entity, Private)).toBe(world.isValid(entity));
  expectSound(world);
}

it.each([
  ['every kind of state', LISTED],
  ['no component with a codec, so that clients share comparisons', LISTED.filter((member) => member !== Bag)],
])('each client equals what it may see after each delta, with %s', (_, list) => {
  const step = fc.tuple(fc.nat(CHANGES.length + 9), fc.nat(99), fc.nat(99));
  const property = fc.property(fc.array(step, { maxLength: 120, size: 'max' }), (steps) => {
    // In release mode, a link that would close a cycle is skipped.
    const { world } = makeWorld({ components: [...LISTED, Private], capacity: 64, mode: 'release' });
    const [sender, hidden, lives] = [replicator(world, list), new Set(), new Map()];
    const point = trackedCheckpoint(world, lives);
    const filters = [
      undefined,
      undefined,
      (entity) => !hidden.has(entity),
      (entity) => world.slotOf(entity) % 3 !== hidden.size % 3,
    ];
    const clients = filters.map((visible, index) => ({
      ...clientOf(list, { slotBits: 16 + index }),
      peer: sender.connect({ visible }),
      visible,
      isVisible: visible ?? (() => true),
      own: [],
      marked: [],
    }));
    for (const [kind, n, m] of steps) {
      const live = world.query().toArray();
      const client = clients[m % 4];
      if (kind < CHANGES.length) {
        const [entity, other] = [live[n % live.length], live[(m % 7) % live.length]];
        CHANGES[entity === undefined ? 0 : kind]({ world, point, hidden, entity, other, n, lives });
        track(world, lives);
        continue;
      }
      if (n < 6) client.peer.reset();
      else if (n < 12) client.peer = sender.connect({ visible: client.visible });
      else if (n < 18) client.own.push(client.world.spawn(Position.with({ x: -7 })));
      const before = live.map(client.mirror.localOf);
      expect(client.mirror.apply(client.peer.delta())).toEqual({ ok: true });
      live.forEach((entity, at) => {
        const local = client.mirror.localOf(entity);
        if (before[at] && local)
          expect(local === before[at]).toBe(client.lives.get(entity) === lives.get(entity));
      });
      client.lives = new Map(lives);
      expectInStep(world, list, client);
      const local = client.mirror.localOf(live[n % live.length]);
      if (local !== undefined && client.world.addComponent(local, Private).ok) client.marked.push(local);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});
