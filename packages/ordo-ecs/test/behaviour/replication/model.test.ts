import fc from 'fast-check';
import {
  NULL_ENTITY,
  checkpoint,
  despawn,
  eventType,
  events,
  links,
  load,
  read,
  replica,
  replicator,
  save,
  sent,
  write,
} from 'ordo-ecs';
import { isDeepStrictEqual } from 'node:util';
import { expect, it } from 'vitest';
import { expectSound, makeWorld } from '../../support/world.js';
import { stateOf, valuesOf, viewOf } from './oracle.js';
import { Bag, ChildOf, LISTED, Label, Likes, Pose, Position, Private, Score, Tag } from './scene.js';

const Hit = eventType('Hit', { n: 'f32', victim: 'entity', team: 'u8' });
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
  ({ world, point, lives, clients, n }) => {
    [point.capture, point.restore, () => (load(world, save(world)), lives.clear()), () => world.compact()][
      n % 4
    ]();
    if (n % 4 === 1 || n % 4 === 2) for (const { unsent } of clients) unsent.length = 0;
  },
  ({ hidden, entity }) => hidden.delete(entity) || hidden.add(entity),
  ({ owned, entity }) => owned.delete(entity) || owned.add(entity),
  ({ world, other }) => world.create(ChildOf.with({ target: other })),
  ({ world, entity, n }) => world.has(entity, ChildOf) && links(world, ChildOf).move(entity, n % 2),
  ({ world, clients, entity, n }) => {
    const event = { n, victim: n % 7 ? entity : NULL_ENTITY, team: n % 2 };
    events(world, Hit).send(event);
    for (const { unsent } of clients) unsent.push(event);
  },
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

function expectEvents(server, entries, client, view, localsBefore) {
  const { mirror, options, unsent, reader } = client;
  const entry = entries.find(({ definition }) => definition === Hit);
  const mayKnow = (victim) =>
    !victim ||
    !options.visible ||
    (server.isValid(victim) ? view.isVisible(victim) : client.sent.has(victim));
  const allowed = unsent
    .splice(0)
    .filter((event) => mayKnow(event.victim) && (options.hears?.(Hit, event) ?? true));
  const localOf = (remote) =>
    mirror.localOf(remote) ?? (client.sent.has(remote) ? localsBefore.get(remote) : NULL_ENTITY);
  const heard = [];
  reader.read((event) => void heard.push(valuesOf(event, { ...entry, step: undefined }, (local) => local)));
  expect(heard).toEqual(allowed.map((event) => valuesOf(event, entry, localOf)));
  return heard.length;
}

/** Applies a client's next delta, and checks all that it should then have. */
function expectInStep(server, entries, client, lives, isResent) {
  const { world, mirror, own, marked } = client;
  const view = viewOf(server, entries, client.options);
  const before = new Map([...client.lives.keys()].map((remote) => [remote, mirror.localOf(remote)]));
  const bytes = client.peer.delta();
  expect(mirror.apply(bytes)).toEqual({ ok: true });
  const mirrored = world
    .query()
    .toArray()
    .filter((entity) => !own.includes(entity));
  // A handle that the client has kept of an entity which is gone is a fault, so it does not become NULL_ENTITY.
  const remoteOf = (local) => (local === NULL_ENTITY ? local : mirror.remoteOf(local));
  const exact = entries.map((entry) => ({ ...entry, step: undefined }));
  expect(stateOf(world, mirrored, exact, remoteOf)).toEqual(view.state);

  const isAlive = (remote) => lives.get(remote) === client.lives.get(remote);
  const gone = [...before.keys()].filter((remote) => !isAlive(remote) || !view.sent.includes(remote));
  for (const [remote, local] of before) expect(mirror.localOf(remote) === local).toBe(!gone.includes(remote));
  // A new peer does not know what the client had.
  const reasonOf = (remote) =>
    !client.sent.has(remote) ? expect.any(String) : isAlive(remote) ? 'hidden' : 'destroyed';
  expect(mirror.departures()).toEqual(
    gone.map((remote) => ({ entity: before.get(remote), remote, reason: reasonOf(remote) })),
  );

  const heard = expectEvents(server, entries, client, view, before);
  // Nothing that is kept from a client may show, even as a longer delta. An object that changes back is sent again.
  const isQuiet = !isResent && heard + gone.length === 0 && isDeepStrictEqual(view.state, client.state);
  if (isQuiet && !entries.some(({ definition }) => definition === Bag)) expect(bytes).toHaveLength(32);

  expect(own.map((entity) => [world.get(entity, Position).x, mirror.remoteOf(entity)])).toEqual(
    own.map(() => [-7, undefined]),
  );
  // The client's own component stays on an entity for as long as it is sent.
  for (const entity of marked) expect(world.has(entity, Private)).toBe(world.isValid(entity));
  expectSound(world);
  client.lives = new Map(view.sent.map((remote) => [remote, lives.get(remote)]));
  Object.assign(client, { state: view.state, sent: new Set(view.sent) });
}

/** Has the client predict an entity, and spoil it. */
function mispredict({ world, mirror }, local) {
  mirror.predict(local);
  world.addComponent(local, Position, { x: -1, y: -1 });
  for (const member of [Label, ChildOf]) world.removeComponent(local, member);
}

const WITH_OPTIONS = [
  { definition: Position, step: { x: 4, y: 0.3 } },
  { definition: Pose, fields: ['at', 'friend'] },
  { definition: Label, ownerOnly: true },
  { definition: Tag },
  { definition: ChildOf },
  { definition: Likes, fields: ['much'], ownerOnly: true },
  { definition: Score, fields: ['leader'] },
  { definition: Hit, fields: ['n', 'victim'], step: { n: 2 } },
];

it.each([
  ['every kind of state', [...LISTED, Hit].map((definition) => ({ definition }))],
  ['every option of sent()', WITH_OPTIONS],
])('each client equals what it may see after each delta, with %s', (_, entries) => {
  const list = entries.map(({ definition, ...options }) => sent(definition, options));
  const components = [...LISTED, Private, Hit];
  const step = fc.tuple(fc.nat(CHANGES.length + 9), fc.nat(99), fc.nat(99));
  const property = fc.property(fc.array(step, { maxLength: 120, size: 'max' }), (steps) => {
    // In release mode, a link that would close a cycle is skipped.
    const { world } = makeWorld({ components, capacity: 64, mode: 'release' });
    const [sender, hidden, owned, lives] = [replicator(world, list), new Set(), new Set(), new Map()];
    const point = trackedCheckpoint(world, lives);
    const clients = [
      {},
      { hears: (_, { team }) => team === 0 },
      { owns: (entity) => !owned.has(entity) },
      {
        visible: (entity) => !hidden.has(entity),
        hideWith: [ChildOf, Likes],
        owns: (entity) => owned.has(entity),
      },
      { visible: (entity) => world.slotOf(entity) % 3 !== hidden.size % 3, owns: () => true },
    ].map((options, index) => {
      const own = makeWorld({
        components: components.toReversed(),
        capacity: 300,
        slotBits: 16 + index,
      }).world;
      const ends = {
        mirror: replica(own, list),
        peer: sender.connect(options),
        reader: events(own, Hit).reader(),
      };
      return {
        ...ends,
        world: own,
        options,
        own: [],
        marked: [],
        unsent: [],
        lives: new Map(),
        sent: new Set(),
      };
    });
    for (const [kind, n, m] of steps) {
      const live = world.query().toArray();
      const client = clients[m % clients.length];
      if (kind < CHANGES.length) {
        const [entity, other] = [live[n % live.length], live[(m % 7) % live.length]];
        CHANGES[entity === undefined ? 0 : kind]({
          world,
          point,
          hidden,
          owned,
          lives,
          clients,
          entity,
          other,
          n,
        });
        track(world, lives);
        continue;
      }
      if (n < 6) client.peer.reset();
      else if (n < 12)
        Object.assign(client, { peer: sender.connect(client.options), unsent: [], sent: new Set() });
      else if (n < 18) client.own.push(client.world.spawn(Position.with({ x: -7 })));
      expectInStep(world, entries, client, lives, n < 12);
      const local = client.mirror.localOf(live[n % live.length]);
      if (local !== undefined && client.world.addComponent(local, Private).ok) client.marked.push(local);
      if (local !== undefined && n % 3 === 0) mispredict(client, local);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 60 });
});
