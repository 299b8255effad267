import { checkpoint, eventType, events, hash, load, save } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { boom, range } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { numbers } from './scene.js';

const Count = eventType('Count', { n: 'i32' }, { maxUnread: 12 });

inBothModes((setUpWith) => {
  function setUp(...names) {
    const made = setUpWith({ components: [Count] });
    const channel = events(made.world, Count);
    const readers = names.map((name) => channel.reader(name));
    const send = (...list) => list.forEach((n) => expect(channel.send({ n })).toEqual(OK));
    return { ...made, channel, readers, send };
  }

  test.each(['restore', 'load'])(
    'a reader that was made after a %s point hears the same in the replay',
    (call) => {
      const { world, channel, send } = setUp();
      const [point, bytes] = [checkpoint(world), save(world)];
      const play = () => {
        send(...range(5));
        const reader = channel.reader('late');
        send(5, 6, 7, 8);
        return [reader, hash(world), numbers(reader)];
      };
      const first = play();
      if (call === 'load') load(world, bytes);
      else point.restore();
      expect(save(world)).toEqual(bytes);
      const second = play();
      expect([second[0] === first[0], ...second.slice(1)]).toEqual([true, first[1], [5, 6, 7, 8]]);
    },
  );

  test('a held reader that a restore has undone starts again at its next read', () => {
    const { world, channel, send } = setUp();
    const point = checkpoint(world);
    const reader = channel.reader('a');
    point.restore();
    send(1);
    expect(numbers(reader)).toEqual([]);
    send(2);
    expect(numbers(reader)).toEqual([2]);
  });

  test('a joiner has the readers that the host has, open or closed, with or without events', () => {
    const [host, joiner] = [setUp('tutorial', 'score'), setUp('tutorial', 'score')];
    host.send(1);
    host.readers[0].close();
    host.channel.reader('boss');
    load(joiner.world, save(host.world));
    expect(save(joiner.world)).toEqual(save(host.world));
    for (const { send } of [host, joiner]) send(2);
    expect([hash(joiner.world), numbers(joiner.channel.reader('boss'))]).toEqual([hash(host.world), [2]]);
  });

  test('a load opens a held reader again that was closed since the save', () => {
    const { world, readers, send } = setUp('a');
    const bytes = save(world);
    readers[0].close();
    load(world, bytes);
    send(1);
    expect(numbers(readers[0])).toEqual([1]);
  });

  test('a reader that a new version adds hears all that is sent after an old save is loaded', () => {
    const [old, next] = [setUp('score'), setUp('score', 'added')];
    old.send(1);
    for (let turn = 0; turn < 2; turn++) {
      load(next.world, save(old.world));
      next.send(2);
      expect(next.readers.map(numbers)).toEqual([[1, 2], [2]]);
    }
  });

  test('a save with idle readers loads where the type is gone', () => {
    expect(load(setUpWith({ components: [] }).world, save(setUp('a').world))).toEqual(OK);
  });

  test('names that are made and closed without end do not fill the saves', () => {
    const { world, channel, send } = setUp();
    send(1);
    const sizes = range(2).map((turn) => {
      for (const index of range(1500)) channel.reader(`${turn}-${1000 + index}`).close();
      return save(world).length;
    });
    expect(sizes[1]).toBe(sizes[0]);
  });

  test.each([undefined, 'idle'])(
    'the forgotten reader %s loses its backlog, and the others go on',
    (name) => {
      const { readers, send, warns, budget, records } = setUp('eager', name);
      const [eager, idle] = readers;
      const sendAndRead = (n) => expect([send(n), numbers(eager)][1]).toEqual([n]);
      range(12).forEach(sendAndRead);
      expect(idle.count()).toBe(12);
      warns('event_budget', () => sendAndRead(12), 'Count', '12', name ?? 'unnamed');
      range(40).forEach(sendAndRead);
      expect([idle.count(), records.length]).toEqual([0, 1]);
      budget('event_budget', () => idle.read(boom), name ?? 'unnamed');
      send(7);
      expect(numbers(idle)).toEqual([7]);
    },
  );

  test('a reader from an old save that nobody asks for stops no other', () => {
    const [old, next] = [setUp('gone'), setUp('kept')];
    old.send(1);
    load(next.world, save(old.world));
    for (const n of range(30)) expect([next.send(n), numbers(next.readers[0])][1]).toEqual([n]);
    expect(next.records).toMatchObject([
      { event: 'event_budget', message: expect.stringMatching(/"gone".*save/) },
    ]);
  });

  test('a restore and a load both keep that a reader is behind, or that it was not', () => {
    const { world, readers, send } = setUp('a');
    send(1);
    const early = checkpoint(world);
    send(...range(12));
    const [late, bytes] = [checkpoint(world), save(world)];
    for (const rewind of [late.restore, () => load(world, bytes)]) {
      early.restore();
      expect(numbers(readers[0])).toEqual([1]);
      rewind();
      expect([readers[0].read(boom).event, readers[0].read(boom)]).toEqual(['event_budget', OK]);
    }
  });

  test('a reader that falls behind inside its own callback ends that read', () => {
    const { readers, send } = setUp('a');
    send(1, 2);
    const seen = [];
    readers[0].read((event) => (send(...range(12)), seen.push(event.n)));
    expect([seen, readers[0].read(boom).event]).toEqual([[1], 'event_budget']);
  });

  test('a save of 40,000 readers can be loaded over itself', () => {
    const [many, other] = [setUp(...range(40_000).map(String)), setUp()];
    many.send(1);
    const bytes = save(many.world);
    expect([load(other.world, bytes), load(other.world, bytes), hash(other.world)]).toEqual([
      OK,
      OK,
      hash(many.world),
    ]);
  });

  test('events without fields get new ones by default only up to a megabyte', () => {
    const saveOf = (count) => {
      const Ping = eventType('Ping');
      const { world } = setUpWith({ components: [Ping] });
      events(world, Ping).reader('a');
      for (let sent = 0; sent < count; sent++) events(world, Ping).send();
      return save(world);
    };
    const Ping = eventType('Ping', Object.fromEntries(range(128).map((index) => [`f${index}`, 'f64'])));
    const { world, warns } = setUpWith({ components: [Ping] });
    const unread = (...given) => load(world, ...given).ok && events(world, Ping).reader('a').count();
    const large = saveOf(1025);
    warns('snapshot_mismatch', () => load(world, large), '1024', 'migrate', 'drop');
    expect(unread(saveOf(1024), { drop: ['Ping'] })).toBe(1024);
    expect([unread(large, { migrate: { Ping: () => ({}) } }), unread(large, { drop: ['Ping'] })]).toEqual([
      1025, 0,
    ]);
  });
});
