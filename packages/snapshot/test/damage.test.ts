import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ErrorCode } from '@ordo-ecs/core';
import { hash, load, save } from '@ordo-ecs/snapshot';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  Real,
  Tag,
  blob,
  emptyWorld,
  handWritten,
  handle,
  laterWorld,
  list,
  reseal,
  section,
} from './sample.js';

const MALFORMED = { ok: false, code: ErrorCode.MalformedInput, event: 'snapshot_malformed' };
const bytes = save(laterWorld().world);
const VERSIONS = [
  [1, new Uint8Array(readFileSync(new URL('fixtures/version-1.ordo', import.meta.url)))],
  [2, bytes],
];

describe.each(['debug', 'release'])('in %s mode, load', (mode) => {
  /** Returns the last warning. */
  function expectRefused(saves) {
    const { world, records } = emptyWorld({ mode });
    const ref = world.get(world.spawn(Real.with({ x: 3 })), Real);
    const before = [hash(world), world.archetypeStats()];
    for (const damaged of saves) expect(load(world, damaged)).toEqual(MALFORMED);
    expect([hash(world), world.archetypeStats(), ref.x]).toEqual([...before, 3]);
    return records.at(-1).message;
  }

  it.each(VERSIONS)('refuses every truncation of version %i, also with a repaired checksum', (_, bytes) => {
    const cuts = Array.from(bytes, (_, length) => bytes.slice(0, length));
    expect(expectRefused(cuts)).toMatch(`should have ${bytes.length} bytes`);
    expectRefused(cuts.slice(28).map(reseal));
  });

  it('refuses every flipped bit and byte', () => {
    for (const mask of [1, 2, 4, 8, 16, 32, 64, 128, 255]) {
      expectRefused(Array.from(bytes, (byte, at) => bytes.with(at, byte ^ mask)));
    }
  });

  it('says what is wrong with the whole file', () => {
    expect(expectRefused([reseal(bytes.with(4, 3))])).toMatch(/version 3.*Upgrade/);
    expect(expectRefused([Buffer.from(Buffer.from(bytes).toString('base64'))])).toMatch(/not a save/);
    expect(expectRefused([Buffer.from(Buffer.from(bytes).toString())])).toMatch(/as binary, not text/);
    expect(expectRefused([gzipSync(bytes)])).toMatch(/Undo any compression/);
    expect(expectRefused([Buffer.from(JSON.stringify(bytes))])).toMatch(/not a save/);
    expect(expectRefused([Buffer.from([0xef, 0xbb, 0xbf, ...bytes])])).toMatch(/not a save/);
    expect(expectRefused([Buffer.from([...bytes, 10])])).toMatch(/exactly the bytes/);
    const gone = bytes.slice();
    structuredClone(gone, { transfer: [gone.buffer] });
    expect(expectRefused([gone])).toMatch(/0 bytes/);
  });

  const none = list();
  const tagged = (...tables) => [22, 1, 'Tag', 0, none, none, none, tables.length, tables];
  const withField = (type, ...values) => [
    22,
    1,
    'Real',
    1,
    'f',
    type,
    none,
    none,
    none,
    1,
    list(0),
    list(handle(0)),
    values,
  ];

  it.each([
    [/slot 0 is listed twice/, [22, 0, none, none, list(handle(0), handle(0, 2)), 0]],
    [/slot 0 is listed twice/, [22, 0, list(handle(0, 2)), none, list(handle(0)), 0]],
    [/slot 1 is listed twice/, [22, 0, list(handle(1, 2), handle(1, 2)), none, none, 0]],
    [/neither live nor free/, [22, 0, list(handle(2, 2)), none, list(handle(0)), 0]],
    [/generation 0/, [22, 0, none, none, list(0), 0]],
    [/generation that its list/, [22, 0, list(handle(0)), none, none, 0]],
    [/generation that its list/, [22, 0, none, list(handle(0, 2)), none, 0]],
    [/slot 0 is out of order/, tagged([list(0), list(handle(1), handle(0))])],
    [/tables repeat/, tagged([list(0), list(handle(0))], [list(0), list(handle(1))])],
    [/components repeat/, tagged([list(0, 0), list(handle(0))])],
    [/not listed/, tagged([list(1), list(handle(0))])],
    [/no entities/, tagged([list(0), none])],
    [/in no table/, tagged()],
    [/left over/, [tagged([list(0), list(handle(0))]), 0]],
    [/slotBits is 23/, [23, 0, none, none, none, 0]],
    [/unknown type 12/, withField(12, 0)],
    [/neither 0 nor 1/, withField(8, 2)],
    [/padding/, withField(3, 0x100)],
    [/past its end/, withField(10, 2 ** 32 - 1)],
    [/past its end/, withField(11, 2 ** 31)],
    [/past its end/, [22, 2 ** 32 - 1]],
    [/past its end/, [22, 0, 2 ** 30]],
  ])('refuses a save of version 1 with a sound checksum and this fault: %s', (message, items) => {
    expect(expectRefused([handWritten(1, items)])).toMatch(message);
  });

  const entities = section('entities', '', 22, list(handle(0), handle(2)));
  const free = section('free slots', '', list(handle(1, 2)), none);
  const real = (...body) => [section('component', 'Real', body), entities, free];
  const typed = (...field) => real(blob(0, 0), 1, 'x', field);

  it.each([
    [/no list of entities/, [free]],
    [/sections repeat/, [entities, entities, free]],
    [/sections repeat or are out of order/, [free, entities]],
    [/unknown kind "zebra"/, [entities, free, section('zebra', '')]],
    [/not a word/, [section('<b>', 'Real'), entities, free]],
    [/not a multiple of 4/, [['component', 'Real', blob(0)], entities, free]],
    [/left over/, real(blob(0, 0), none, 0)],
    [/slot 0 is out of order/, [section('entities', '', 22, list(handle(1), handle(0))), free]],
    [/component has no entities/, real(blob(), none)],
    [/from 1 to 1 has a component but no entity/, real(blob(1, 0), none)],
    [/from 0 to 2 has a component but no entity/, real(blob(0, 2), none)],
    [/from 2 to 3 has a component but no entity/, real(blob(2, 1), none)],
    [/cut short/, real(blob(0), none)],
    [/too long/, real(blob(0x80, 0, 0), none)],
    [/too long/, real(blob(0x80, 0x80, 0x80, 0x80, 1, 0), none)],
    [/past the highest slot/, real(blob(0, 0xff, 0xff, 0xff, 0x7f), none)],
    [/fields repeat/, real(blob(0, 0), list(['x', 0], ['x', 0]), 0, 0)],
    [/unknown type 14/, typed(14, 0)],
    [/0 variants/, typed(12, none, 0)],
    [/variant is listed twice/, typed(12, list('a', 'a'), 0)],
    [/no such variant/, typed(12, list('a', 'b'), 2)],
    [/array holds string/, typed(13, 10, 1, '')],
    [/array holds entity/, typed(13, 9, 1, 0)],
    [/0 elements/, typed(13, 0, 0)],
    [/past its end/, typed(13, 1, 65_536, 0)],
  ])('refuses a save of version 2 with a sound checksum and this fault: %s', (message, sections) => {
    expect(expectRefused([handWritten(2, list(...sections))])).toMatch(message);
  });
});

it.each(VERSIONS)(
  'a mutated save of version %i with a repaired checksum is refused, or loads as a sound world',
  (_, bytes) => {
    const word = fc.oneof(
      fc.nat(12),
      fc.integer(),
      fc.constantFrom(-1, 2 ** 31 - 1),
      fc.nat(8).map((slot) => handle(slot)),
    );
    const edit = fc.tuple(fc.constantFrom('set', 'set', 'flip', 'insert', 'delete'), fc.nat(), word);
    const outcomes = new Set();
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const words = [...new Int32Array(bytes.buffer)];
      for (const [kind, place, value] of edits) {
        const at = 3 + (place % (words.length - 7));
        if (kind === 'flip') words[at] ^= 1 << value;
        else words.splice(at, kind === 'insert' ? 0 : 1, ...(kind === 'delete' ? [] : [value]));
      }
      const mutant = reseal(new Uint8Array(Int32Array.from(words).buffer));
      const { world } = emptyWorld();
      world.spawn(Tag);
      const before = hash(world);
      const { event = 'loaded' } = load(world, mutant);
      outcomes.add(event);
      if (event !== 'loaded') return hash(world) === before;
      const { world: twin } = emptyWorld();
      expect([load(twin, save(world)).ok, hash(twin)]).toEqual([true, hash(world)]);
      while (world.stats().inUse < 16) world.spawn(Real);
      const live = world.query().toArray();
      expect(live.map((entity) => world.slotOf(entity))).toEqual([...Array(16).keys()]);
      for (const entity of live) world.destroy(entity);
      return world.archetypeStats().rowsLive === 0;
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
    expect([...outcomes].sort()).toEqual(['loaded', 'snapshot_malformed', 'snapshot_mismatch']);
  },
);
