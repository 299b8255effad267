import { World, checkpoint, component, hash, load, object, replica, replicator, save } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { inBothModes } from '../../support/modes.js';
import { ChildOf, LISTED, Label, Position, Private, Tag } from './scene.js';

const collect = async () => (await new Promise((resolve) => setTimeout(resolve)), gc());

inBothModes((setUp) => {
  const side = () => setUp({ components: [...LISTED, Private] }).world;

  function pair(options) {
    const [server, client] = [side(), side()];
    const [sender, mirror] = [replicator(server, LISTED), replica(client, LISTED)];
    const made = { server, client, sender, mirror, peer: sender.connect(options) };
    const sync = () => expect(made.mirror.apply(made.peer.delta())).toEqual({ ok: true });
    return Object.assign(made, { sync });
  }

  const RESUMPTIONS = {
    'the next delta': () => {},
    'a reset': ({ peer }) => peer.reset(),
    'a new connection': (made) => (made.peer = made.sender.connect()),
    'a new replicator': (made) => (made.peer = replicator(made.server, LISTED).connect()),
  };
  const RESENDS = Object.keys(RESUMPTIONS).slice(1);

  it.each(Object.keys(RESUMPTIONS))("after %s, a loaded level's tree is not the last level's orc", (way) => {
    const made = pair();
    const { server, client, mirror, sync } = made;
    const orc = server.spawn(Position);
    const level = save(server);
    sync();
    const local = mirror.localOf(orc);
    client.addComponent(local, Private);
    load(server, level);
    RESUMPTIONS[way](made);
    sync();
    expect([client.isValid(local), client.has(mirror.localOf(orc), Private)]).toEqual([false, false]);
    expect(client.query().toArray()).toEqual([mirror.localOf(orc)]);
  });

  it.each(Object.keys(RESUMPTIONS))('after %s, a rollback has replaced only what it created again', (way) => {
    const made = pair();
    const { server, client, mirror, sync } = made;
    const keeper = server.spawn(Label);
    const point = checkpoint(server);
    const play = () => {
      const recruit = server.spawn(Position);
      server.addComponent(keeper, Label, { owner: recruit });
      server.addComponent(keeper, ChildOf, { target: recruit });
      return recruit;
    };
    const recruit = play();
    sync();
    const [kept, archer] = [keeper, recruit].map(mirror.localOf);
    point.restore();
    expect(play()).toBe(recruit);
    RESUMPTIONS[way](made);
    sync();
    const tank = mirror.localOf(recruit);
    expect([mirror.localOf(keeper), client.isValid(archer), client.isValid(tank)]).toEqual([
      kept,
      false,
      true,
    ]);
    expect([client.get(kept, Label).owner, client.get(kept, ChildOf).target]).toEqual([tank, tank]);
  });

  it.each(RESENDS)('%s restores all that the client has destroyed, and keeps the rest', (way) => {
    const made = pair();
    const { server, client, mirror, sync } = made;
    const [parent, other] = [server.spawn(Tag), server.spawn(Tag)];
    const child = server.spawn(ChildOf.with({ target: parent }));
    sync();
    const kept = mirror.localOf(other);
    for (const destroy of [() => client.destroy(mirror.localOf(parent)), () => client.clear()]) {
      expect(mirror.localOf(other)).toBe(kept);
      destroy();
      RESUMPTIONS[way](made);
      sync();
      const { target } = client.get(mirror.localOf(child), ChildOf);
      expect([client.stats().inUse, target]).toEqual([3, mirror.localOf(parent)]);
    }
  });

  it('hiding and showing an entity brings it back to a client that destroyed it', () => {
    let hidden;
    const { server, client, mirror, sync } = pair({ visible: (entity) => entity !== hidden });
    const victim = server.spawn(Tag);
    const other = server.spawn(Label.with({ owner: victim }));
    sync();
    client.destroy(mirror.localOf(victim));
    for (hidden of [victim, undefined]) sync();
    expect(client.has(mirror.localOf(victim), Tag)).toBe(true);
    expect(client.get(mirror.localOf(other), Label).owner).toBe(mirror.localOf(victim));
  });

  it("a restarted server's entities are all new, and all arrive", () => {
    const { server, client, mirror, sync } = pair();
    server.prefab(Tag).spawn(100);
    sync();
    const old = client.query().toArray();
    for (const entity of old.slice(50)) client.destroy(entity);
    const restarted = side();
    restarted.prefab(Position).spawn(150);
    mirror.apply(replicator(restarted, LISTED).connect().delta());
    expect([client.stats().inUse, old.filter((entity) => client.isValid(entity))]).toEqual([150, []]);
  });

  const RELOADS = {
    'into the same world': (made, bytes) => load(made.client, bytes),
    'into a new world with a replica': (made, bytes) => {
      made.mirror = replica((made.client = side()), LISTED);
      load(made.client, bytes);
    },
    'before the replica is made, and saved and loaded again': (made, bytes) => {
      load((made.client = side()), bytes);
      load(made.client, save(made.client));
      made.mirror = replica(made.client, LISTED);
    },
  };

  it.each(Object.keys(RELOADS))("a client's save, loaded %s, does not double its entities", (way) => {
    const made = pair();
    const { server, sync } = made;
    const [stayer, leaver] = [server.spawn(Position), server.spawn(Position)];
    sync();
    const [local, own] = [made.mirror.localOf(stayer), made.client.spawn(Position)];
    made.client.addComponent(local, Private, { n: 4 });
    const [bytes, before] = [save(made.client), hash(made.client)];
    server.destroy(leaver);
    const comer = server.spawn(Tag);
    sync();
    RELOADS[way](made, bytes);
    expect(hash(made.client)).toBe(before);
    made.peer.reset();
    sync();
    const { client, mirror } = made;
    expect(new Set(client.query().toArray())).toEqual(new Set([local, own, mirror.localOf(comer)]));
    expect([mirror.localOf(stayer), client.get(local, Private).n]).toEqual([local, 4]);
  });

  it('makes an owned object for each entity, and disposes of each once', () => {
    const [made, disposed] = [[], []];
    const create = () => made[made.push({}) - 1];
    const Body = component('Body', {
      n: 'u8',
      mesh: object({ create, dispose: (mesh) => disposed.push(mesh) }),
    });
    const Plain = component('Body', { n: 'u8' });
    const { world: server } = setUp({ components: [Plain, Tag] });
    const { world: client } = setUp({ components: [Body, Tag], maxComponentsPerEntity: 1 });
    const [peer, mirror] = [replicator(server, [Plain, Tag]).connect(), replica(client, [Body, Tag])];
    const [dier, loser, stayer] = [0, 1, 2].map(() => server.spawn(Plain));
    const counts = () => (mirror.apply(peer.delta()), [made.length, disposed.length]);
    expect(counts()).toEqual([3, 0]);
    server.destroy(dier);
    server.removeComponent(loser, Plain);
    server.addComponent(loser, Tag);
    peer.reset();
    expect(counts()).toEqual([3, 2]);
    // This one is refused, after its object has been made.
    server.spawn(Plain, Tag);
    expect(counts()).toEqual([4, 3]);
    expect(made.filter((mesh) => !disposed.includes(mesh))).toHaveLength(1);
    expect(disposed).not.toContain(client.get(mirror.localOf(stayer), Body).mesh);
  });

  it('the replicas of two servers each find their own entities in a save', () => {
    const client = side();
    const ends = [1, 2].map((x) => {
      const server = side();
      const entity = server.spawn(Position.with({ x }));
      const [sender, mirror] = [replicator(server, LISTED), replica(client, LISTED)];
      mirror.apply(sender.connect().delta());
      return { sender, mirror, entity, local: mirror.localOf(entity) };
    });
    load(client, save(client));
    for (const { sender, mirror, entity, local } of ends.reverse()) {
      mirror.apply(sender.connect().delta());
      expect([mirror.localOf(entity), client.stats().inUse]).toEqual([local, 2]);
    }
  });
});

it('a world does not keep the replicas that are dropped', async () => {
  const [server, client] = [0, 1].map(() => new World({ components: [Position] }));
  server.prefab(Position).spawn(2000);
  const bytes = replicator(server, [Position]).connect().delta();
  const point = checkpoint(client);
  const used = async (replicas) => {
    for (let turn = 0; turn < replicas; turn++) {
      replica(client, [Position]).apply(bytes);
      point.capture();
      client.clear();
    }
    for (let turn = 0; turn < 2; turn++) await collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const before = await used(30);
  expect((await used(100)) - before).toBeLessThan(1_500_000);
});

it("a replicator's memory follows the members of its components", async () => {
  const components = Array.from({ length: 200 }, (_, index) =>
    component(`C${index}`, { x: 'f32', y: 'f32' }),
  );
  const server = new World({ components, maxArchetypes: 256 });
  for (let index = 0; index < 60_000; index++) server.spawn(components[index % 200]);
  await collect();
  const before = process.memoryUsage().arrayBuffers;
  const peer = replicator(server, components).connect();
  peer.delta();
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(10_000_000);
  expect(peer.delta()).toHaveLength(32);
});
