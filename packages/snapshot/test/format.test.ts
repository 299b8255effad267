import { readFileSync } from 'node:fs';
import { hash, load, save } from '@ordo-ecs/snapshot';
import { expect, it } from 'vitest';
import {
  Misc,
  Pose,
  Real,
  Tag,
  Whole,
  blob,
  emptyWorld,
  handWritten,
  handle,
  laterWorld,
  list,
  sampleWorld,
  section,
} from './sample.js';

// Users keep their saves, so these files are never made again: a new version of the format gets a new one.
const fixture = (version) =>
  new Uint8Array(readFileSync(new URL(`fixtures/version-${version}.ordo`, import.meta.url)));

it.each([
  [1, sampleWorld],
  [2, laterWorld],
])('opens a save of version %i', (version, original) => {
  const { world } = emptyWorld({ capacity: 8 });
  expect(load(world, fixture(version)).ok).toBe(true);
  expect(hash(world)).toBe(hash(original().world));
  const values = (slot, component) => world.get(handle(slot), component).toJSON();
  expect(world.query().toArray()).toEqual([0, 2, 5, 6].map((slot) => handle(slot)));
  expect(values(0, Real)).toEqual({ x: 1.5, y: -0 });
  expect(values(6, Real)).toEqual({ x: NaN, y: Infinity });
  expect(values(2, Whole)).toEqual({ a: -1, b: 2, c: -3, d: 4, e: -5, f: 2 ** 32 - 6 });
  expect(values(2, Misc)).toEqual({
    text: 'é\ud800!',
    on: true,
    owner: handle(0),
    list: [1, 2, 3],
    mesh: 'new',
  });
  expect(world.has(handle(2), Tag)).toBe(true);
  if (version > 1) expect(JSON.stringify(values(5, Pose))).toBe('{"mood":"cross","at":[1,-2,3]}');
  expect([0, 1, 2, 3].map(() => world.spawn())).toEqual([handle(4, 2), handle(3, 2), handle(7), handle(1)]);
});

const fields = {
  Misc: list(['list', 11], ['on', 8], ['owner', 9], ['text', 10]),
  Real: list(['x', 0], ['y', 1]),
  Whole: list(['a', 2], ['b', 3], ['c', 4], ['d', 5], ['e', 6], ['f', 7]),
};
const columns = {
  Misc: [1, handle(0), 'é\ud800!'],
  Real: [0x3fc00000, 0x7fc00000, [0, 0x80000000, 0, 0x7ff00000]],
  Whole: [0xff, 2, 0xfffd, 4, -5, -6],
};
const freeSlots = [list(handle(4, 2), handle(3, 2)), list(handle(1))];

it('has a sample of version 1 with the bytes that the specification gives', () => {
  const components = list(
    ['Misc', fields.Misc],
    ['Real', fields.Real],
    ['Tag', list()],
    ['Whole', fields.Whole],
  );
  const tables = list(
    [list(0, 2, 3), list(handle(2)), columns.Misc, columns.Whole],
    [list(1), list(handle(0), handle(6)), columns.Real],
  );
  expect(fixture(1)).toEqual(
    handWritten(1, 22, components, freeSlots, list(handle(5)), tables, blob(1, 2, 3)),
  );
});

it('writes the bytes that the specification gives', () => {
  const pose = [list(['at', 13, 4, 3], ['mood', 12, list('calm', 'cross')]), [0xfffe0001, 3, 0], 1];
  const expected = handWritten(
    2,
    list(
      section('component', 'Misc', blob(2, 0), fields.Misc, blob(1, 2, 3), columns.Misc),
      section('component', 'Pose', blob(5, 1), pose),
      section('component', 'Real', blob(0, 0, 4, 0), fields.Real, columns.Real),
      section('component', 'Tag', blob(2, 0), list()),
      section('component', 'Whole', blob(2, 0), fields.Whole, columns.Whole),
      section('entities', '', 22, list(...[0, 2, 5, 6].map((slot) => handle(slot)))),
      section('free slots', '', freeSlots),
    ),
  );
  expect(save(laterWorld().world)).toEqual(expected);
  expect(fixture(2)).toEqual(expected);
});

it("writes a set of slots as the specification's example does", () => {
  const { world } = emptyWorld({ capacity: 201 });
  world.prefab(Real).spawn(201);
  for (const slot of [0, 1, 2, 9, 200]) world.addComponent(handle(slot), Tag);
  expect(
    Buffer.from(save(world)).includes(Buffer.concat([blob(7, 0, 0, 0), blob(0, 2, 5, 0, 0xbd, 1, 0)])),
  ).toBe(true);
});

it('gives the same hashes on every engine', () => {
  const { world } = laterWorld();
  expect([hash(world), hash(world, Real)]).toEqual(['0dbe08d0d11c8569', '3bd655cd1884289a']);
});
