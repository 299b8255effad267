import { array, enumOf, object } from '@ordo-ecs/archetype';
import { eventType, events } from '@ordo-ecs/events';
import { resource } from '@ordo-ecs/resource';
import { hash, load, save } from '@ordo-ecs/snapshot';
import { describe, expect, it } from 'vitest';
import { emptyWorld, handWritten, list, reseal, section } from './sample.js';

const Game = resource('Game', { score: 'u32' });
const Hit = eventType('Hit', { damage: 'i32' });
const Ping = eventType('Ping', {}, { maxUnread: 8 });
const Mixed = eventType('Mixed', {
  on: 'bool',
  text: 'string',
  mood: enumOf('calm', 'cross'),
  at: array('f64', 2),
});

function sample(components = [Game, Hit]) {
  const made = emptyWorld({ components });
  const hits = events(made.world, Hit);
  made.world.resource(Game).score = 7;
  for (const [damage, name] of ['late', 'early'].entries()) {
    hits.reader(name);
    hits.send({ damage: damage + 1 });
  }
  return made;
}

const withEvents = (name, ...items) =>
  handWritten(
    2,
    list(
      section('entities', '', 22, list()),
      section('event', name, items),
      section('free slots', '', list(), list()),
      section('resource', 'Game', list(['score', 7]), 7),
    ),
  );

it('writes the sections as the format specifies them', () => {
  const expected = withEvents('Hit', list(['early', 1], ['late', 2]), list(['damage', 6]), 1, 2);
  expect(save(sample().world)).toEqual(expected);
});

it('renames, widens, migrates and drops them as it does components', () => {
  const bytes = save(sample().world);
  const Match = resource('Match', { score: 'f64', lives: 'u8' }, { defaults: { lives: 3 } });
  const Wound = eventType('Hit', { text: 'string' });
  const { world } = emptyWorld({ components: [Match, Wound] });
  const options = { rename: { Game: 'Match' }, migrate: { Hit: ({ damage }) => ({ text: `-${damage}` }) } };
  const texts = [];
  expect(load(world, bytes, options).ok).toBe(true);
  events(world, Wound)
    .reader('late')
    .read(({ text }) => texts.push(text));
  expect([{ ...world.resource(Match) }, texts]).toEqual([{ score: 7, lives: 3 }, ['-1', '-2']]);
  expect(load(emptyWorld().world, bytes, { drop: ['Game', 'Hit'] }).ok).toBe(true);
});

describe('the sections that a save may lack', () => {
  const bytes = { encode: (value) => Uint8Array.from(value), decode: (blob) => [...blob] };
  const Pair = resource('Pair', {
    a: object({ create: () => [], codec: bytes }),
    b: object({ create: () => [], codec: bytes }),
  });
  const fileOf = (readers, shared) =>
    handWritten(
      2,
      list(
        section('entities', '', 22, list()),
        section('free slots', '', list(), list()),
        section('readers', 'Hit', readers),
        section('resource', 'Pair', list(['a', 11], ['b', 11]), 0, 0),
        section('shared objects', '', shared),
      ),
    );
  const READERS = list(['done', 1], ['idle', 0]);
  const SHARED = list(['Pair', 'a', list(1)], ['Pair', 'b', list(1)]);

  it('are written as the format specifies them', () => {
    const { world } = emptyWorld({ components: [Hit, Pair] });
    events(world, Hit).reader('idle');
    events(world, Hit).reader('done').close();
    world.resource(Pair).a = world.resource(Pair).b;
    expect(save(world)).toEqual(fileOf(READERS, SHARED));
  });

  it.each([
    [/no standing/, list(['a', 3]), SHARED],
    [/no name/, list(['', 0]), SHARED],
    [/readers repeat/, list(['a', 0], ['a', 1]), SHARED],
    [/wrong length/, READERS, list(['Pair', 'a', list(1, 1)])],
    [/out of order/, READERS, list(['Pair', 'b', list(1)], ['Pair', 'a', list(1)])],
  ])('are refused when damaged: %s', (message, readers, shared) => {
    const { world, records } = emptyWorld({ components: [Hit, Pair] });
    expect(load(world, fileOf(readers, shared)).event).toBe('snapshot_malformed');
    expect(records.at(-1).message).toMatch(message);
  });
});

describe('damage', () => {
  it.each([
    ['snapshot_malformed', /no reader/, [list(), list()]],
    ['snapshot_malformed', /no name or no events/, [list(['', 1]), list()]],
    ['snapshot_malformed', /no name or no events/, [list(['a', 0]), list()]],
    ['snapshot_malformed', /readers repeat/, [list(['a', 1], ['a', 1]), list()]],
    ['snapshot_malformed', /past its end/, [list(['a', 2 ** 31]), list(['text', 10])]],
    ['snapshot_mismatch', /maxUnread is 8/, [list(['a', 2 ** 32 - 1]), list()]],
  ])('a sound checksum does not hide this: %s, %s', (event, message, items) => {
    const { world, records } = sample([Game, Hit, Ping]);
    const before = hash(world);
    expect([load(world, withEvents('Ping', items)).event, hash(world)]).toEqual([event, before]);
    expect(records.at(-1).message).toMatch(message);
  });

  it('a save with any one word changed is refused whole, or loads as a sound world', () => {
    const { world } = sample([Game, Hit, Ping, Mixed]);
    const readers = [Hit, Ping, Mixed].map((type) => events(world, type).reader('late'));
    const local = events(world, Ping).reader();
    events(world, Mixed).send({ on: true, text: 'é', mood: 'cross', at: [1, NaN] });
    events(world, Ping).send();
    const bytes = save(world);
    const outcomes = new Set();
    for (let at = 3; at < bytes.length / 4 - 4; at++) {
      const words = new Int32Array(bytes.buffer);
      for (const word of [0, 1, -1, 2 ** 20, words[at] + 1, words[at] + 4]) {
        load(world, bytes);
        events(world, Ping).send();
        const before = hash(world);
        const { event = 'loaded' } = load(world, reseal(new Uint8Array(words.with(at, word).buffer)));
        outcomes.add(event);
        const after = hash(world);
        if (event !== 'loaded') expect([after, local.count()]).toEqual([before, 1]);
        expect([load(world, save(world)).ok, hash(world)]).toEqual([true, after]);
        for (const reader of readers) {
          let left = reader.count();
          reader.read((view) => (JSON.stringify(view), left--));
          expect(left).toBe(0);
        }
      }
    }
    expect([...outcomes].sort()).toEqual(['loaded', 'snapshot_malformed', 'snapshot_mismatch']);
  });
});
