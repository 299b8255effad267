import { internalsOf } from '@ordo-ecs/world';
import { checkpoint, eventType, events, hash, load, object, read, save, schedule } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, areCollected, boom, range } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { Count, DEFAULTS, Note, Ping, Settings, WRONG, drain, numbers, valuesFor } from './scene.js';

inBothModes((setUpWith) => {
  function setUp() {
    const made = setUpWith({ components: [A, Note, Count, Ping] });
    const [notes, counts, pings] = [Note, Count, Ping].map((type) => events(made.world, type));
    const send = (...list) => list.forEach((n) => counts.send({ n }));
    return { ...made, notes, counts, pings, send };
  }

  test('every reader gets what was sent since it was made, once and in order', () => {
    const { world, counts, send } = setUp();
    send(0);
    const early = counts.reader('early');
    send(1);
    const late = counts.reader();
    send(2, 3);
    world.clear();
    world.compact();
    expect(events(world, Count).reader('early')).toBe(early);
    expect([early.count(), late.count()]).toEqual([3, 2]);
    expect([numbers(early), numbers(early), numbers(late)]).toEqual([[1, 2, 3], [], [2, 3]]);
  });

  test('values of every kind are copied, and those left out take their defaults', () => {
    const { notes, pings } = setUp();
    const [reader, pinged] = [notes.reader(), pings.reader()];
    const values = valuesFor(1);
    expect([notes.send(values), notes.send(), notes.send({ text: 'x' }), pings.send()]).toEqual([
      OK,
      OK,
      OK,
      OK,
    ]);
    values.pair[0] = values.real = 5;
    expect(drain(reader)).toEqual([valuesFor(1), DEFAULTS, { ...DEFAULTS, text: 'x' }]);
    expect(drain(pinged)).toEqual([{}]);
    notes.send(valuesFor(2));
    drain(reader);
    notes.send({ list: [1], real: undefined });
    expect(drain(reader)).toEqual([{ ...DEFAULTS, list: [1] }]);
  });

  test('bad values are refused, with or without a reader, cold or hot', () => {
    const { world, notes, pings, misuse } = setUp();
    const refusesAll = () => {
      for (const [field, value] of Object.entries(WRONG))
        misuse('invalid_value', () => notes.send({ ...valuesFor(1), [field]: value }), `Note.${field}`);
      misuse('invalid_value', () => notes.send({ real: null }), 'Note.real');
      misuse('invalid_value', () => notes.send({ txet: 'x' }), 'txet');
      for (const values of [null, 5, 'x', [], [1], A])
        misuse('invalid_value', () => notes.send(values), 'Note');
      misuse('invalid_value', () => pings.send(5), 'Ping');
    };
    refusesAll();
    for (const seed of range(500)) notes.send(valuesFor(seed));
    const reader = notes.reader();
    refusesAll();
    expect(reader.count()).toBe(0);
    const Shown = eventType('Shown', { mesh: object() });
    world.register(Shown);
    misuse('invalid_value', () => events(world, Shown).send({}), 'Shown.mesh is required');
  });

  test('a getter among the values may send, or throw', () => {
    const { notes } = setUp();
    const reader = notes.reader();
    const withText = (get) => Object.defineProperty(valuesFor(1), 'text', { get });
    for (let turn = 0; turn < 300; turn++) {
      expect(() => notes.send(withText(boom))).toThrow('boom');
      notes.send(withText(() => (notes.send(valuesFor(2)), 'é1')));
      expect(drain(reader)).toEqual([valuesFor(2), valuesFor(1)]);
    }
  });

  test('what a reader sends waits for its next read, and its view survives the growth', () => {
    const { counts, send } = setUp();
    const [reader, other] = [counts.reader(), counts.reader()];
    send(1, 2);
    const seen = [];
    reader.read((event) => {
      send(...range(1000));
      numbers(other);
      seen.push(event.n);
    });
    expect([seen, numbers(reader)]).toEqual([
      [1, 2],
      [...range(1000), ...range(1000)],
    ]);
  });

  test('an event whose callback threw counts as read, and the later ones do not', () => {
    const { counts, send } = setUp();
    const reader = counts.reader();
    send(1, 2, 3);
    expect(() => reader.read(({ n }) => n === 2 && boom())).toThrow('boom');
    expect(numbers(reader)).toEqual([3]);
  });

  test('a view is read-only, dies with its event, and can be sent on', () => {
    const { world, notes, reports } = setUp();
    internalsOf(world).queries.views.freshRows = 2000;
    const reader = notes.reader();
    notes.send(valuesFor(1));
    notes.send(valuesFor(2));
    let kept;
    reader.read((event) => {
      if (kept) expectThrow('dead_view', () => kept.real, 'Note');
      reports('iteration_write_during_read', () => (event.real = 1), 'Note.real');
      reports('iteration_write_during_read', () => event.pair.set(0, 1), 'Note.pair');
      notes.send((kept = event));
    });
    expectThrow('dead_view', () => kept.real);
    expect(drain(reader)).toEqual([valuesFor(1), valuesFor(2)]);
  });

  test('reading locks nothing, and no loop locks it', () => {
    const { world, counts } = setUp();
    const reader = counts.reader();
    const query = world.query(read(A));
    world.spawn(A.with({ a: 4 }));
    query.each((_, { a }) => (counts.send({ n: a }), expect(numbers(reader)).toEqual([4]), counts.send()));
    reader.read(() => expect([query.each(() => {}), world.clear()]).toEqual([OK, OK]));
    expect(query.count()).toBe(0);
  });

  test('a bad callback, a nested read and a closed reader are misuse', () => {
    const { counts, send, misuse } = setUp();
    const reader = counts.reader('r');
    send(1, 2, 3, 4);
    misuse('invalid_value', () => reader.read(), 'a function');
    misuse('invalid_value', () => reader.read(async () => {}), 'promise');
    expect(reader.count()).toBe(3);
    const seen = [];
    reader.read(({ n }) => {
      misuse('iteration_nested', () => reader.read(boom), '"r"');
      if (seen.push(n) === 2) reader.close();
    });
    send(5);
    reader.close();
    expect([seen, reader.count(), counts.reader('r').count()]).toEqual([[2, 3], 0, 0]);
    misuse('invalid_value', () => reader.read(boom), 'closed');
    expectThrow('invalid_setup', () => counts.reader(''), 'name');
  });

  test('the budget counts what is unread now, in the middle of a read too', () => {
    const { notes } = setUp();
    const reader = notes.reader();
    while (reader.count() < 150) notes.send();
    reader.read(() => expect(notes.send()).toEqual(OK));
    expect(reader.count()).toBe(150);
  });

  test('objects are let go once every reader has passed them', async () => {
    const { notes } = setUp();
    const sendOne = (list = []) => (notes.send({ ...valuesFor(1), list }), new WeakRef(list));
    const unheard = sendOne();
    const [first, second] = [notes.reader(), notes.reader()];
    const heard = sendOne();
    drain(first);
    expect([await areCollected([unheard]), await areCollected([heard])]).toEqual([true, false]);
    second.close();
    expect(await areCollected([heard])).toBe(true);
  });

  test('rows are used again, and compact() gives back those of a burst', () => {
    const { world, counts, send } = setUp();
    const { table } = internalsOf(world).store.installed.get(Count);
    const readers = [counts.reader(), counts.reader()];
    for (const turn of range(1000)) {
      send(1, 2, 3);
      numbers(readers[turn % 2]);
    }
    expect(table.reserved).toBeLessThanOrEqual(32);
    send(...range(1000));
    for (const reader of readers) numbers(reader);
    send(7);
    world.compact();
    expect([table.reserved, readers.map(numbers)]).toEqual([16, [[7], [7]]]);
  });

  test('a hash and a save hold what named readers have not read, and nothing else', () => {
    const [one, two] = [setUp(), setUp()];
    const empty = hash(one.world);
    const local = one.counts.reader();
    one.counts.reader('a');
    one.send(7, 8);
    numbers(one.counts.reader('a'));
    expect([hash(one.world), local.count()]).toEqual([empty, 2]);
    for (const [{ counts, send }, names] of [
      [one, 'ab'],
      [two, 'ba'],
    ]) {
      for (const name of names) counts.reader(name);
      send(1);
    }
    expect(save(one.world)).toEqual(save(two.world));
    numbers(one.counts.reader('a'));
    numbers(two.counts.reader('b'));
    expect(new Set([empty, hash(one.world), hash(two.world)]).size).toBe(3);
  });

  test('a reader that is made after a load finds its events, and those sent since', () => {
    const [one, two] = [setUp(), setUp()];
    one.counts.reader('a');
    one.send(1, 2);
    load(two.world, save(one.world));
    for (const { send } of [one, two]) send(3);
    expect(hash(two.world)).toBe(hash(one.world));
    expect(numbers(two.counts.reader('a'))).toEqual([1, 2, 3]);
  });

  test('a saved reader that nobody asked for goes with the next load', () => {
    const [one, two] = [setUp(), setUp()];
    const empty = save(two.world);
    one.counts.reader('old');
    one.send(1);
    load(two.world, save(one.world));
    load(two.world, empty);
    two.send(2);
    expect(save(two.world)).toEqual(empty);
  });

  test('a restore opens a named reader again that was closed since', () => {
    const { world, counts, send } = setUp();
    const reader = counts.reader('a');
    const point = checkpoint(world);
    reader.close();
    point.restore();
    send(1);
    expect(numbers(reader)).toEqual([1]);
  });

  test('a restore inside a callback ends that read, and kills its view', () => {
    const { world, counts, send } = setUp();
    const [named, local] = [counts.reader('a'), counts.reader()];
    send(1);
    const point = checkpoint(world);
    send(2, 3);
    const seen = [];
    local.read((event) => {
      seen.push(event.n);
      point.restore();
      expectThrow('dead_view', () => event.n);
      send(4, 5);
    });
    expect([seen, numbers(named), numbers(local)]).toEqual([[1], [1, 4, 5], [4, 5]]);
  });

  test('a save with more unread events than the type allows is a mismatch', () => {
    const { world, counts, send } = setUp();
    counts.reader('a');
    send(1, 2, 3);
    const small = setUpWith({ components: [eventType('Count', { n: 'i32' }, { maxUnread: 2 })] });
    small.warns('snapshot_mismatch', () => load(small.world, save(world)), 'Count', 'maxUnread');
  });

  test('only a registered event type has a channel', () => {
    const { world } = setUp();
    for (const other of [A, Settings, undefined])
      expectThrow('invalid_setup', () => events(world, other), 'eventType()');
    expectThrow('component_unregistered', () => events(world, eventType('Other')), 'register(Other)');
    expectThrow('invalid_setup', () => world.spawn(Ping), 'the event type Ping');
    expectThrow('invalid_setup', () => eventType('E', {}, { maxUnread: 0 }), 'maxUnread');
  });

  test.each([24, 60, 144])(
    'in an hour at %d frames a second, each phase sees every event of the other once',
    (rate) => {
      const { world, counts, pings } = setUp();
      const game = schedule(world);
      const [drawn, pressed] = [counts.reader(), pings.reader('keys')];
      const frames = 3600 * rate;
      let [steps, next, presses, faults] = [0, 0, 0, 0];
      game.add('keys', () => pings.send(), { phase: 'input' });
      game.add('obey', () => pressed.read(() => presses++));
      game.add('step', () => counts.send({ n: steps++ }));
      game.add('draw', () => drawn.read(({ n }) => (faults += Number(n !== next++))), { phase: 'render' });
      for (let frame = 0; frame < frames; frame++) game.update(1 / rate);
      expect([steps, next, presses, faults]).toEqual([216_000, 216_000, frames, 0]);
    },
  );
});
