import {
  NULL_ENTITY,
  checkpoint,
  component,
  enumOf,
  hash,
  load,
  object,
  read,
  relation,
  replica,
  replicator,
  save,
  watch,
} from 'ordo-ecs';
import { expect, it } from 'vitest';
import { boom } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { json } from '../snapshot/scene.js';
import { poll } from '../watch/scene.js';
import { ChildOf, LISTED, Label, Likes, Position, Private, Score, Tag } from './scene.js';

inBothModes((setUp) => {
  /** A server with two entities, and a client that has had nothing yet. */
  function pair({ list = LISTED, clientList = list, visible, ...options } = {}) {
    const { world: server } = setUp({ components: [...list, Private] });
    const made = setUp({ components: [...clientList, Private], ...options });
    const [sender, mirror] = [replicator(server, list), replica(made.world, clientList)];
    const peer = sender.connect({ visible });
    const entities = list.includes(Position) ? [1, 2].map((x) => server.spawn(Position.with({ x }))) : [];
    const sync = () => expect(mirror.apply(peer.delta())).toEqual({ ok: true });
    const refused = (event, bytes, ...words) => {
      const before = hash(made.world);
      expect(made.warns(event, () => mirror.apply(bytes), ...words).event).toBe(event);
      expect(hash(made.world)).toBe(before);
    };
    return { ...made, client: made.world, server, sender, peer, mirror, entities, sync, refused };
  }

  it('sends only the fields that changed, and 32 bytes if none did', () => {
    const { server, client, peer, mirror, entities, sync } = pair();
    sync();
    expect(peer.delta()).toHaveLength(32);
    peer.reset();
    sync();
    const local = client.get(mirror.localOf(entities[0]), Position);
    local.y = 5;
    server.get(entities[0], Position).x = 9;
    server.addComponent(entities[1], Private, { n: 1 });
    sync();
    expect({ ...local }).toEqual({ x: 9, y: 5 });
  });

  it('refuses a delta that is repeated, skipped or from another peer, until a reset', () => {
    const { server, client, sender, peer, mirror, entities, sync, refused } = pair();
    const [first, second, third] = [0, 1, 2].map(
      (x) => ((server.get(entities[0], Position).x = x), peer.delta()),
    );
    refused('delta_out_of_order', second, 'none that holds everything');
    mirror.apply(first);
    const local = mirror.localOf(entities[0]);
    refused('delta_out_of_order', first, 'reset()');
    refused('delta_out_of_order', third);
    const other = sender.connect();
    other.delta();
    refused('delta_out_of_order', other.delta());
    mirror.apply(second);
    refused('delta_out_of_order', second, 'already');
    refused('delta_out_of_order', first);
    server.destroy(entities[1]);
    peer.reset();
    sync();
    expect([client.query().toArray(), client.get(local, Position).x]).toEqual([[local], 2]);
  });

  it('refuses a save, damaged bytes and what is not bytes', () => {
    const { server, peer, mirror, refused, misuse } = pair();
    const bytes = peer.delta();
    refused('snapshot_malformed', save(server), 'not a delta');
    refused('snapshot_malformed', bytes.subarray(0, -4), 'delta()');
    refused('snapshot_malformed', bytes.with(12, bytes[12] ^ 1), 'checksum');
    misuse('invalid_value', () => mirror.apply('ORDD'), 'apply() takes');
    expect(mirror.apply(Buffer.concat([Buffer.of(0), bytes]).subarray(1)).ok).toBe(true);
  });

  it('names each difference between two schemas', () => {
    const list = [
      component('A', { x: 'f32', y: 'f32', mood: enumOf('a', 'b') }),
      component('B'),
      relation('R'),
    ];
    const clientList = [
      component('A', { x: 'f64', z: 'f32', mood: enumOf('a') }),
      component('C'),
      component('R', { target: 'entity' }),
    ];
    const { peer, refused } = pair({ list, clientList });
    refused(
      'snapshot_mismatch',
      peer.delta(),
      'A.x is f32 on the server, but f64 on the client',
      "A.mood is enumOf('a', 'b') on the server, but enumOf('a')",
      'The server has the field "y" in A',
      'The client has the field "z" in A',
      'The server has "B" in its list',
      'The client has "C" in its list',
      'R is a component on the client, but "relation"',
    );
  });

  it('tells a client nothing of a hidden entity or an unlisted component, until the entity arrives', () => {
    let isShown = false;
    const { server, client, peer, mirror, entities, sync } = pair({
      visible: (entity) => isShown || entity !== secret,
    });
    for (let turn = 0; turn < 77; turn++) server.destroy(server.spawn());
    const secret = server.spawn(Label.with({ text: 'secret' }));
    server.addComponent(entities[0], Label, { owner: secret });
    server.addComponent(entities[0], Likes, { target: secret, much: 4 });
    server.addComponent(entities[0], Private, { n: 0x5ec4e7 });
    server.resource(Score).leader = secret;
    const bytes = peer.delta();
    const leaks = [
      Buffer.from(Int32Array.of(secret).buffer),
      Buffer.from(Int32Array.of(0x5ec4e7).buffer),
      ...['secret', 'Private'].map((text) => Buffer.from(text, 'utf16le')),
    ];
    expect(leaks.filter((leak) => Buffer.from(bytes).includes(leak))).toEqual([]);
    mirror.apply(bytes);
    server.addComponent(secret, Position);
    server.get(secret, Label).text = 'changed';
    const quiet = peer.delta();
    expect([quiet.length, mirror.apply(quiet).ok]).toEqual([32, true]);
    const local = mirror.localOf(entities[0]);
    const seen = () => [
      client.get(local, Label).owner,
      client.get(local, Likes)?.target,
      client.resource(Score).leader,
    ];
    expect(seen()).toEqual([NULL_ENTITY, undefined, NULL_ENTITY]);
    isShown = true;
    sync();
    expect(seen()).toEqual(new Array(3).fill(mirror.localOf(secret)));
  });

  it('a child outlives a parent that is only hidden', () => {
    const hidden = new Set();
    const { server, client, mirror, entities, sync } = pair({ visible: (entity) => !hidden.has(entity) });
    server.addComponent(entities[1], ChildOf, { target: entities[0] });
    sync();
    const child = mirror.localOf(entities[1]);
    hidden.add(entities[0]);
    sync();
    expect([client.query().toArray(), client.has(child, ChildOf), mirror.localOf(entities[0])]).toEqual([
      [child],
      false,
      undefined,
    ]);
  });

  it('an entity that the client has destroyed stays gone while only its changes are sent', () => {
    const { server, client, mirror, entities, sync } = pair();
    const [victim, other] = entities;
    sync();
    client.destroy(mirror.localOf(victim));
    const own = client.spawn(Position.with({ x: 50 }));
    server.addComponent(victim, Position, { x: 8 });
    server.addComponent(victim, Tag);
    server.addComponent(other, Label, { owner: victim });
    server.addComponent(other, Likes, { target: victim });
    sync();
    const local = mirror.localOf(other);
    expect([client.stats().inUse, mirror.localOf(victim), client.get(own, Position).x]).toEqual([
      2,
      undefined,
      50,
    ]);
    expect([client.get(local, Label).owner, client.has(local, Likes), client.has(own, Tag)]).toEqual([
      NULL_ENTITY,
      false,
      false,
    ]);
    server.destroy(victim);
    const heir = server.spawn(Tag);
    sync();
    expect(client.has(mirror.localOf(heir), Tag)).toBe(true);
  });

  it("refuses whole what would pass the client's budgets, and takes it once there is room", () => {
    const { server, client, peer, mirror, entities, sync, refused } = pair({
      capacity: 3,
      maxArchetypes: 2,
      maxComponentsPerEntity: 2,
    });
    sync();
    const own = client.spawn(Private);
    const third = server.spawn(Position);
    let bytes = peer.delta();
    refused('entity_budget', bytes);
    client.destroy(own);
    expect(mirror.apply(bytes).ok).toBe(true);
    // The world is full, and each entity goes to a new archetype: only the state afterwards counts.
    server.destroy(third);
    server.spawn(Label);
    for (const entity of entities) server.addComponent(entity, Tag);
    sync();
    server.addComponent(entities[0], Label);
    refused('component_limit', peer.delta());
    server.removeComponent(entities[0], Tag);
    peer.reset();
    bytes = peer.delta();
    refused('archetype_budget', bytes);
  });

  it("refuses links that would close a cycle with the client's own", () => {
    const { server, client, peer, mirror, entities, sync, refused } = pair();
    const [a, b] = entities;
    server.addComponent(a, ChildOf, { target: b });
    sync();
    server.removeComponent(a, ChildOf);
    server.addComponent(b, ChildOf, { target: a });
    sync();
    server.removeComponent(b, ChildOf);
    sync();
    client.addComponent(mirror.localOf(a), ChildOf, { target: mirror.localOf(b) });
    server.addComponent(b, ChildOf, { target: a });
    refused('relation_cycle', peer.delta());
  });

  it('makes an opaque object once for each entity, and loses no delta to a codec that throws', () => {
    let fails = false;
    const fussy = (convert) => (value) => (fails ? boom() : convert(value));
    const Thing = component('Thing', {
      mesh: object({ create: () => ({}), opaque: true }),
      data: object({ create: () => [], codec: { encode: fussy(json.encode), decode: fussy(json.decode) } }),
    });
    const { server, client, peer, mirror, sync } = pair({ list: [Thing] });
    const entity = server.spawn(Thing);
    sync();
    const thing = client.get(mirror.localOf(entity), Thing);
    const { mesh } = thing;
    server.get(entity, Thing).data.push(1);
    server.spawn(Thing);
    const failing = (call) => ((fails = true), expect(call).toThrow('boom'), (fails = false));
    failing(peer.delta);
    const bytes = peer.delta();
    failing(() => mirror.apply(bytes));
    expect([client.stats().inUse, thing.data]).toEqual([1, []]);
    mirror.apply(bytes);
    peer.reset();
    sync();
    expect([client.stats().inUse, thing.data, mesh, thing.mesh === mesh]).toEqual([2, [1], {}, true]);
  });

  it('a checkpoint of the client rewinds its replica too, and a load empties it', () => {
    const { server, client, peer, mirror, entities, sync, refused } = pair();
    sync();
    const [point, local] = [checkpoint(client), mirror.localOf(entities[0])];
    server.destroy(entities[0]);
    server.spawn(Tag);
    const bytes = peer.delta();
    mirror.apply(bytes);
    const after = hash(client);
    point.restore();
    expect(mirror.localOf(entities[0])).toBe(local);
    refused('delta_out_of_order', peer.delta());
    expect([mirror.apply(bytes).ok, hash(client)]).toEqual([true, after]);
    load(client, save(client));
    expect(mirror.localOf(entities[1])).toBeUndefined();
  });

  it("shows in the client's watchers, and goes on through a second server", () => {
    const { server, client, entities, sync } = pair({ list: [Position] });
    const relay = replicator(client, [Position]);
    const [early, late] = [relay.connect(), relay.connect()];
    const { world: far } = setUp({ components: [Position] });
    const [mirror, watcher] = [replica(far, [Position]), watch(far, read(Position))];
    sync();
    mirror.apply(late.delta());
    poll(watcher);
    early.delta();
    early.delta();
    server.get(entities[1], Position).x = 6;
    sync();
    mirror.apply(late.delta());
    expect(poll(watcher).map(([kind, , now, previous]) => [kind, now.x, previous.x])).toEqual([
      ['changed', 6, 2],
    ]);
  });

  it('refuses wrong set-ups and calls', () => {
    const { server, client, sender, peer, mirror, misuse } = pair();
    const Mesh = component('Mesh', { mesh: object() });
    server.register(Mesh);
    for (const make of [replicator, replica]) {
      for (const list of [Position, ['Position'], [undefined], [component('Stranger')], [Mesh]])
        expectThrow('invalid_setup', () => make(server, list));
    }
    for (const options of [{ visable: () => true }, { visible: true }])
      expectThrow('invalid_setup', () => sender.connect(options));
    expectThrow('invalid_value', sender.connect({ visible: async () => false }).delta, 'true or false');
    expectThrow('iteration_nested', sender.connect({ visible: peer.delta }).delta);
    server.query(read(Position)).each(() => void expectThrow('iteration_nested', peer.delta, 'delta()'));
    client.spawn(Tag);
    client.query(read(Tag)).each(() => misuse('iteration_nested', () => mirror.apply(peer.delta())));
    expect([mirror.localOf(undefined), mirror.remoteOf(undefined)]).toEqual([undefined, undefined]);
  });
});
