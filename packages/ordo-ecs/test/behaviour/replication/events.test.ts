import { internalsOf } from '@ordo-ecs/world';
import { NULL_ENTITY, eventType, events, object, sent } from 'ordo-ecs';
import { expect, it, vi } from 'vitest';
import { boom } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { json } from '../snapshot/scene.js';
import { ChildOf, Position, Private, connected } from './scene.js';

const Hit = eventType('Hit', { n: 'f32', victim: 'entity', team: 'u8' }, { maxUnread: 8 });

inBothModes((setUp) => {
  function pair(options, entry = Hit) {
    const made = connected(setUp, [Position, ChildOf, entry], options);
    const type = entry.definition ?? entry;
    const reader = events(made.client, type).reader();
    const heard = (key) => {
      const all = [];
      made.sync();
      reader.read((event) => void all.push(key ? event[key] : { ...event }));
      return all;
    };
    return { ...made, heard, send: events(made.server, type).send };
  }

  it("sends each event once and in order, with the client's handles", () => {
    const { server, client, peer, mirror, send, heard } = pair();
    client.spawn();
    const [ship, unlisted] = [server.spawn(Position), server.spawn(Private)];
    send({ n: 1, victim: ship });
    send({ n: 2, victim: unlisted });
    expect(heard('victim')).toEqual([mirror.localOf(ship), NULL_ENTITY]);
    const local = mirror.localOf(ship);
    send({ n: 3, victim: ship });
    server.destroy(ship);
    peer.reset();
    expect(heard()).toEqual([{ n: 3, victim: local, team: 0 }]);
    expect([heard(), peer.delta().length]).toEqual([[], 32]);
  });

  it('leaves out an event that names a hidden entity, dead or alive', () => {
    const { server, send, heard, sync } = pair({
      visible: (entity) => !server.has(entity, Private),
      hideWith: [ChildOf],
    });
    const [seen, hidden, doomed] = [
      server.spawn(Position),
      server.spawn(Position, Private),
      server.spawn(Position, Private),
    ];
    const [turret, bare] = [server.spawn(ChildOf.with({ target: hidden })), server.spawn()];
    sync();
    [seen, hidden, doomed, turret, bare, server.spawn(Private), NULL_ENTITY].forEach((victim, n) =>
      send({ n, victim }),
    );
    for (const entity of [seen, doomed]) server.destroy(entity);
    expect(heard('n')).toEqual([0, 4, 6]);
    send({ victim: hidden });
    expect(sync()).toBe(32);
  });

  it('leaves it out even if the field that names the entity is not sent', () => {
    const { server, send, heard } = pair({ visible: () => false }, sent(Hit, { fields: ['n'] }));
    send({ n: 1, victim: server.spawn(Position) });
    send({ n: 2 });
    expect(heard('n')).toEqual([2]);
  });

  it('asks hears with every field, sends only the listed ones, and loses none to a throw', () => {
    let [answer, kept] = [(event) => event.team === 1, undefined];
    const hears = (type, event) => ((kept = event), type === Hit && answer(event));
    const { peer, send, heard } = pair({ hears }, sent(Hit, { fields: ['n'], step: 0.5 }));
    for (const team of [1, 2, 1]) send({ n: team + 0.4, team });
    expect(heard()).toEqual(new Array(2).fill({ n: 1.5, victim: NULL_ENTITY, team: 0 }));
    expectThrow('dead_view', () => kept.n);
    send({ n: 7 });
    answer = boom;
    expect(peer.delta).toThrow('boom');
    answer = () => undefined;
    expectThrow('invalid_value', peer.delta, 'hears must return');
    answer = () => true;
    expect(heard('n')).toEqual([7]);
  });

  it('sends events without fields, and objects', () => {
    const ping = pair({}, eventType('Ping'));
    for (let turn = 0; turn < 5; turn++) ping.send();
    expect(ping.heard()).toHaveLength(5);
    const Chat = eventType('Chat', { words: object({ codec: json }), marks: object({ create: () => [] }) });
    const chat = pair({}, sent(Chat, { fields: ['words'] }));
    chat.send({ words: ['hi'], marks: [1] });
    expect(chat.heard()).toEqual([{ words: ['hi'], marks: [] }]);
  });

  it('a peer that is never asked loses its backlog, and stops nobody', () => {
    const { server, sender, peer, serverLog, send, heard } = pair();
    const [eager, reader] = [sender.connect(), events(server, Hit).reader()];
    let count = 0;
    for (let n = 0; n < 30; n++) {
      expect(send({ n }).ok).toBe(true);
      expect(eager.delta().length).toBeGreaterThan(32);
      reader.read(() => void count++);
    }
    expect(serverLog).toMatchObject([{ event: 'event_budget', message: expect.stringContaining('a peer') }]);
    expect([count, heard()]).toEqual([30, []]);
    send({ n: 31 });
    expect(heard('n')).toEqual([31]);
    peer.close();
    for (let n = 0; n < 30; n++) [send(), eager.delta(), reader.read(() => {})];
    expect(serverLog).toHaveLength(1);
  });

  it('a peer that is dropped leaves the channel', async () => {
    const { server, sender, peer } = pair();
    const { positions } = internalsOf(server).store.installed.get(Hit);
    for (let turn = 0; turn < 10; turn++) sender.connect();
    expect(positions).toHaveLength(11);
    await vi.waitFor(() => (gc(), expect(positions.length).toBeLessThan(3)));
    peer.close();
  });
});
