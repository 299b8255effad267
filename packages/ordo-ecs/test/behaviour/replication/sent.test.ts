import { array, component, eventType, object, replica, replicator, resource, sent, write } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { Label, Likes, Position, Private, Score, Tag, connected } from './scene.js';

inBothModes((setUp) => {
  it('sends only the listed fields, and the client keeps its own in the others', () => {
    const Game = resource('Game', { score: 'u32', seed: 'u32' }, { defaults: { seed: 7 } });
    const Unit = component('Unit', { hp: 'u8', plan: 'string', path: object({ create: () => [] }) });
    const list = [
      sent(Game, { fields: ['score'] }),
      sent(Unit, { fields: ['hp'] }),
      sent(Likes, { fields: [] }),
    ];
    const { server, client, peer, mirror, sync, seen } = connected(setUp, list);
    Object.assign(server.resource(Game), { score: 3, seed: 99 });
    const unit = server.spawn(Unit.with({ hp: 5, plan: 'attack', path: [1] }));
    server.addComponent(unit, Likes, { target: unit, much: 9 });
    sync();
    const local = mirror.localOf(unit);
    expect([{ ...client.resource(Game) }, seen(unit, Unit), seen(unit, Likes)]).toEqual([
      { score: 3, seed: 7 },
      { hp: 5, plan: '', path: [] },
      { target: local, much: 0, because: 0 },
    ]);
    server.resource(Game).seed++;
    server.get(unit, Unit).plan = 'flee';
    expect(sync()).toBe(32);
    client.get(local, Unit).plan = 'mine';
    peer.reset();
    expect(Buffer.from(peer.delta()).includes(Buffer.from('seed', 'utf16le'))).toBe(false);
    peer.reset();
    sync();
    expect(seen(unit, Unit).plan).toBe('mine');
  });

  it('rounds to the step, and sends no change that rounds to the same', () => {
    const Body = component('Body', { x: 'f64', y: 'f32', n: 'i32', at: array('f32', 2), exact: 'f64' });
    const { server, sync, seen } = connected(setUp, [sent(Body, { step: { x: 0.25, y: 2, at: 0.5 } })]);
    const body = server.spawn(Body.with({ x: 1.1, y: -2.9, n: 3, at: [0.3, -0.1], exact: 0.1 }));
    sync();
    expect(seen(body, Body)).toEqual({ x: 1, y: -2, n: 3, at: [0.5, 0], exact: 0.1 });
    server.addComponent(body, Body, { x: 0.9, y: -1.1, at: [0.6, 0.1] });
    expect(sync()).toBe(32);
  });

  it('sends exactly what has no multiple, and counts on from there', () => {
    const { server, client, mirror, sync } = connected(setUp, [sent(Position, { step: 0.5 })]);
    const entity = server.spawn(Position);
    const edge = 2 ** 28;
    for (const y of [NaN, 1.5, Infinity, -1e300, -2, edge - 0.5, 0.5 - edge, edge + 0.1, edge, 3, -edge]) {
      server.get(entity, Position).y = y;
      sync();
      expect(client.get(mirror.localOf(entity), Position).y).toBe(y);
      expect(sync()).toBe(32);
    }
  });

  it('never drifts, however rarely a peer is asked and whatever its client writes', () => {
    const { server, client, sender, mirror, sync, seen } = connected(setUp, [sent(Position, { step: 0.01 })]);
    const [entity, eager] = [server.spawn(Position), sender.connect()];
    for (let tick = 1; tick <= 2000; tick++) {
      const y = (server.get(entity, Position).y += 0.0037);
      eager.delta();
      if (tick % 97 !== 0) continue;
      sync();
      expect(seen(entity, Position).y).toBe(Math.round(y / 0.01) * 0.01);
      client.get(mirror.localOf(entity), Position).y = -50;
    }
  });

  it('takes few bytes for small moves, wherever the entities are', () => {
    const make = (options) => setUp({ ...options, capacity: 2000 });
    const { server, sync } = connected(make, [sent(Position, { step: 0.01 })]);
    for (let index = 0; index < 1000; index++) {
      server.spawn(Position.with({ x: 90 * index, y: -90 * index }));
      server.spawn(Private);
    }
    sync();
    server.query(write(Position)).each((_, position) => {
      position.x += 0.5;
      position.y -= 0.5;
    });
    expect(sync()).toBeLessThan(2200);
  });

  it('sends an ownerOnly component only while the peer owns the entity', () => {
    let owned;
    const list = [Position, sent(Label, { ownerOnly: true })];
    const { server, client, sender, mirror, sync, seen } = connected(setUp, list, {
      owns: (entity) => entity === owned,
    });
    const [ship, orders] = [server.spawn(Position, Label.with({ text: 'secret' })), server.spawn(Label)];
    sync();
    expect([seen(ship, Label), mirror.localOf(orders)]).toEqual([null, undefined]);
    server.get(ship, Label).on = true;
    expect(sync()).toBe(32);
    owned = ship;
    sync();
    expect(seen(ship, Label).text).toBe('secret');
    owned = orders;
    sync();
    expect([seen(ship, Label), client.stats().inUse]).toEqual([null, 2]);
    expect(Buffer.from(sender.connect().delta()).includes(Buffer.from('secret', 'utf16le'))).toBe(false);
    expectThrow('invalid_value', sender.connect({ owns: () => 1 }).delta, 'owns must return');
  });

  it('names each difference between the options of two sides', () => {
    const list = [
      sent(Position, { step: { x: 0.5, y: 1 } }),
      sent(Label, { ownerOnly: true, fields: ['on'] }),
    ];
    const { peer, mirror, warns } = connected(setUp, list, {}, [
      sent(Position, { step: { x: 0.25 } }),
      Label,
    ]);
    warns(
      'snapshot_mismatch',
      () => mirror.apply(peer.delta()),
      'Position.x has the step 0.5 on the server, but the step 0.25 on the client',
      'Position.y has the step 1 on the server, but no step on the client',
      'Label is ownerOnly on the server, but not on the client',
      'The client has the field "text" in Label, but the server does not',
    );
  });

  it('refuses wrong options', () => {
    const wrong = [
      ['Position', {}, 'sent() takes'],
      [Position, { feilds: [] }, 'feilds'],
      [Position, { fields: 'x' }, 'an array'],
      [Position, { fields: ['z'] }, '"z"'],
      ...[0, -1, NaN, Infinity, '1'].map((step) => [Position, { step }, 'from 1e-20']),
      [Position, { step: null }, 'an object'],
      [Position, { fields: ['x'], step: { y: 1 } }, '"y"'],
      [Label, { step: 1 }, "no 'f32' or 'f64' field"],
      [Position, { ownerOnly: 1 }, 'a boolean'],
      [Score, { ownerOnly: true }, 'belongs to no entity'],
      [eventType('Boom'), { ownerOnly: true }, 'hears'],
    ];
    for (const [definition, options, word] of wrong)
      expectThrow('invalid_setup', () => sent(definition, options), word);
    const Needy = component('Needy', { thing: object() });
    const { world } = setUp({ components: [Position, Tag, Needy] });
    expectThrow('invalid_setup', () => replicator(world, [Position, sent(Position)]), 'twice');
    expectThrow('invalid_setup', () => replica(world, [sent(Needy, { fields: [] })]), 'Needy.thing');
    const sender = replicator(world, [sent(Needy, { fields: [] })]);
    for (const options of [
      { owns: true },
      { hears: 1 },
      { hideWith: Likes },
      { hideWith: [Tag] },
      { hideWith: [Likes] },
    ])
      expectThrow('invalid_setup', () => sender.connect(options));
  });
});
