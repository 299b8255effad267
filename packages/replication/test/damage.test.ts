import { array, component, enumOf, object } from '@ordo-ecs/archetype';
import { Logger, MemorySink } from '@ordo-ecs/core';
import { eventType, events } from '@ordo-ecs/events';
import { relation } from '@ordo-ecs/relations';
import { replica, replicator, sent } from '@ordo-ecs/replication';
import { resource } from '@ordo-ecs/resource';
import { hash, load, save } from '@ordo-ecs/snapshot';
import { reseal } from '@ordo-ecs/state';
import { World } from '@ordo-ecs/world';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blob, handWritten, handle, list } from '../../snapshot/test/sample.js';

const codec = { encode: (items) => Uint8Array.from(items), decode: (bytes) => [...bytes] };
const Unit = component('Unit', {
  x: 'f32',
  name: 'string',
  on: 'bool',
  friend: 'entity',
  items: object({ create: () => [], codec }),
});
const Pose = component('Pose', { mood: enumOf('calm', 'cross'), at: array('f64', 2) }, { storage: 'sparse' });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });
const Score = resource('Score', { leader: 'entity' });
const Tag = component('Tag');
const Ping = eventType('Ping');
const Hit = eventType('Hit', { power: 'f32', victim: 'entity', by: 'string' });
const ALL = [
  sent(Unit, { step: 0.5 }),
  sent(Pose, { step: 0.1, ownerOnly: true }),
  ChildOf,
  Score,
  Tag,
  Ping,
  sent(Hit, { fields: ['power', 'victim'], step: 1 }),
];

function side(components = ALL, options = {}) {
  const sink = new MemorySink();
  let time = 0;
  const world = new World({
    components: components.map((item) => item.definition ?? item),
    capacity: 16,
    slotBits: 22,
    logger: new Logger({ sink, now: () => (time += 2000) }),
    ...options,
  });
  return { world, records: sink.records };
}

function clientOf(components, options) {
  const made = side(components, options);
  return { ...made, mirror: replica(made.world, components) };
}

/** A delta that holds everything, one with every kind of news, and one after a reset. */
function play() {
  const { world } = side();
  let hidden = 0;
  const peer = replicator(world, ALL).connect({ owns: () => true, visible: (entity) => entity !== hidden });
  const units = [0, 1, 2, 3, 4].map((x) =>
    world.spawn(Unit.with({ x, name: 'ab', items: [x] }), x % 2 ? Pose : Tag),
  );
  for (const at of [1, 2]) world.addComponent(units[at], ChildOf, { target: units[at - 1] });
  const first = peer.delta();
  world.destroy(units[3]);
  hidden = units[4];
  world.addComponent(units[1], Pose, { at: [NaN, 700] });
  events(world, Hit).send({ power: 200, victim: units[3] });
  events(world, Ping).send();
  world.resource(Score).leader = world.spawn(Unit.with({ friend: units[0] }), Pose);
  world.addComponent(units[2], ChildOf, { target: units[0] });
  world.addComponent(units[1], Unit, { x: -90, on: true, name: 'c', friend: units[2], items: [] });
  world.removeComponent(units[0], Tag);
  const second = peer.delta();
  peer.reset();
  return [first, second, peer.delta()];
}

const deltas = play();

it('refuses every truncation and every flipped byte', () => {
  const { world, mirror } = clientOf(ALL);
  for (const bytes of deltas) {
    const before = hash(world);
    const cuts = Array.from(bytes, (_, length) => bytes.slice(0, length));
    // At 32 bytes, what is left is a sound delta in which nothing changed.
    const resealed = cuts
      .filter(({ length }) => length > 32 && length % 4 === 0)
      .map((cut) => reseal(cut.slice()));
    const flips = Array.from(bytes, (byte, at) => bytes.with(at, byte ^ 0x41));
    expect(new Set([...cuts, ...resealed, ...flips].map((damaged) => mirror.apply(damaged).event))).toEqual(
      new Set(['snapshot_malformed']),
    );
    expect([hash(world), mirror.apply(bytes).ok]).toEqual([before, true]);
  }
});

it('a mutated delta with a repaired checksum is refused whole, or leaves a sound world that a reset puts right', () => {
  const word = fc.oneof(
    fc.nat(6),
    fc.integer(),
    fc.constantFrom(-1, 2 ** 31 - 1, 0x7fffff00),
    fc.nat(6).map((slot) => handle(slot)),
  );
  const edit = fc.tuple(fc.constantFrom('set', 'set', 'set', 'flip', 'insert', 'delete'), fc.nat(), word);
  const outcomes = new Set();
  let mostMemory = 0;
  const property = fc.property(fc.nat(1), fc.array(edit, { minLength: 1, maxLength: 3 }), (turn, edits) => {
    const words = [...new Int32Array(deltas[turn].buffer)];
    for (const [kind, place, value] of edits) {
      // The header and the sequence number are left as they are.
      const at = 4 + (place % (words.length - 8));
      if (kind === 'flip') words[at] ^= 1 << value;
      else words.splice(at, kind === 'insert' ? 0 : 1, ...(kind === 'delete' ? [] : [value]));
    }
    const { world, mirror } = clientOf(ALL);
    const readers = [Hit, Ping].map((type) => events(world, type).reader());
    if (turn > 0) mirror.apply(deltas[0]);
    if (turn > 0) mirror.predict(world.query().toArray()[0]);
    const [before, memory] = [hash(world), process.memoryUsage().arrayBuffers];
    const { event = 'applied' } = mirror.apply(reseal(new Uint8Array(Int32Array.from(words).buffer)));
    mostMemory = Math.max(mostMemory, process.memoryUsage().arrayBuffers - memory);
    outcomes.add(event);
    if (event !== 'applied')
      return (
        hash(world) === before && !readers.some((reader) => reader.count()) && mirror.apply(deltas[turn]).ok
      );
    // A load checks every link and value.
    expect(load(side().world, save(world)).ok).toBe(true);
    expect([mirror.apply(deltas[2]).ok, world.stats().inUse]).toEqual([true, 4]);
  });
  fc.assert(property, { seed: 2, numRuns: 2500 });
  expect(mostMemory).toBeLessThan(100_000);
  expect([...outcomes]).toEqual(
    expect.arrayContaining(['applied', 'snapshot_malformed', 'snapshot_mismatch']),
  );
});

/** A delta written from its specification. */
function delta(...items) {
  const bytes = handWritten(2, items);
  bytes.set(Buffer.from('ORDD'));
  return reseal(bytes);
}

const none = list();
const f64 = (value) => [...new Int32Array(Float64Array.of(value).buffer)];
const Spot = component('Spot', { x: 'f32' });
const SMALL = [ChildOf, Ping, Score, sent(Spot, { step: 0.5, ownerOnly: true }), Tag];
const SCHEMA = list(
  ['ChildOf', 'relation', 0, list(['target', 9]), f64(0)],
  ['Ping', 'event type', 0, none],
  ['Score', 'resource', 0, list(['leader', 9]), f64(0)],
  ['Spot', 'component', 1, list(['x', 0]), f64(0.5)],
  ['Tag', 'component', 0, none],
);
const START = [8, 1, 7, 5, 22, SCHEMA];
const full = (arrived, ...news) => delta(START, none, none, list(...arrived), none, list(...news), none);
const two = [handle(0), handle(1)];

it('writes the bytes that the specification gives', () => {
  const { world } = side(SMALL);
  const hidden = new Set();
  const peer = replicator(world, SMALL).connect({
    visible: (entity) => !hidden.has(entity),
    owns: () => true,
  });
  const parent = world.spawn(Tag, Spot.with({ x: 40 }));
  const [elder, younger] = [0, 1].map(() => world.spawn(ChildOf.with({ target: parent })));
  const first = peer.delta();
  const [, , , sequence, , stream, origin] = new Int32Array(first.buffer);
  expect((sequence - stream) | 0).toBe(1);
  const news = list(
    [0, blob(), blob(1, 1), [parent, parent], [0, elder], none],
    [1, blob(), blob(0, 0), 0, none],
    [2, blob(), blob(0, 0), blob(0xa1, 1), none],
    [3, blob(), blob(0, 0), none],
  );
  const start = [sequence, 2, stream, origin, 22, SCHEMA];
  expect(first).toEqual(delta(start, none, none, list(parent, elder, younger), none, news, none));
  world.destroy(elder);
  hidden.add(younger);
  world.resource(Score).leader = parent;
  world.get(parent, Spot).x = 39;
  events(world, Ping).send();
  const later = list(
    [0, blob(0, 1), blob(), none],
    [1, blob(), blob(), list([0, blob(0, 0), parent])],
    [2, blob(), blob(), list([0, blob(0, 0), blob(4)])],
  );
  expect(peer.delta()).toEqual(
    delta(sequence + 1, 0, list(elder), list(younger), none, none, later, list([0, blob(0)])),
  );
  expect(peer.delta()).toEqual(delta(sequence + 2));
});

it.each([
  [/unknown form 3/, delta(8, 3)],
  [/slotBits is 31/, delta(8, 1, 7, 5, 31)],
  [/past its end/, delta(START, 2 ** 30)],
  [/listed twice/, full([handle(0), handle(0, 2)])],
  [/generation 0/, full([5])],
  [/definitions repeat/, full(two, [3, blob(), blob(), none], [3, blob(), blob(), none])],
  [/do not exist/, full(two, [4])],
  [/place 4194303 in a list of 2/, full(two, [2, blob(), blob(0, 0xff, 0xff, 0xff, 1), none])],
  [/place 0 in a list of 0/, full(two, [2, blob(0, 0), blob(0, 0), none])],
  [/format version 1, but/, reseal(delta(8).with(4, 1))],
  [/format version 3, but/, reseal(delta(8).with(4, 3))],
  [/names an entity that was never sent/, full(two, [1, blob(), blob(0, 0), handle(0, 2), none])],
  [/has no target/, full(two, [0, blob(), blob(0, 0), 0, none])],
  [/changes in no entity/, full(two, [1, blob(), blob(0, 0), 0, list([0, blob()])])],
  [/would close a cycle/, full(two, [0, blob(), blob(0, 1), handle(1), handle(0), 0, 0, none])],
  [/no birth/, delta(START, none, none, list(...two), list(1))],
  [/values are missing/, full(two, [2, blob(), blob(0, 1), blob(1), none])],
  ...[
    [0x81],
    [0x81, 0],
    [1, 1],
    [0, 1],
    [0xff, 0xff, 0xff, 0xff, 7],
    [0xff, 0xff, 0xff, 0xff, 8],
    new Array(9).fill(0),
  ].map((bytes) => [/a rounded value is/, full(two, [2, blob(), blob(0, 0), blob(...bytes), none])]),
  [/past its end/, delta(START, none, none, none, none, none, list([0, 2 ** 30]))],
  [/no such event/, delta(START, none, none, none, none, none, list([0, 0]))],
  [/No room for 17 more/, full(Array.from({ length: 17 }, (_, slot) => handle(slot)))],
])('refuses a delta with a sound checksum and this fault: %s', (message, bytes) => {
  const { world, mirror, records } = clientOf(SMALL);
  expect([mirror.apply(bytes).ok, world.stats().totalCreated]).toEqual([false, 0]);
  expect(records.at(-1).message).toMatch(message);
});

it("takes memory for the client's entities, and not for the server's slot numbers", () => {
  const { mirror } = clientOf(SMALL);
  const before = process.memoryUsage().arrayBuffers;
  expect(mirror.apply(full([handle(2 ** 22 - 1)], [3, blob(), blob(0, 0), none])).ok).toBe(true);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(100_000);
});

it('makes no archetype for a delta that needs thousands', () => {
  const tags = Array.from({ length: 12 }, (_, index) => component(`T${index}`));
  const { world: server } = side(tags, { capacity: 2000, maxArchetypes: 2000 });
  for (let set = 1; set <= 2000; set++) server.spawn(...tags.filter((_, bit) => (set >> bit) & 1));
  const { world, mirror } = clientOf(tags, { capacity: 2000 });
  expect(mirror.apply(replicator(server, tags).connect().delta()).event).toBe('archetype_budget');
  expect(world.archetypeStats().archetypeCount).toBe(0);
});
