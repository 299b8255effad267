import { array, component, enumOf, object } from '@ordo-ecs/archetype';
import { Logger, MemorySink } from '@ordo-ecs/core';
import { murmur3 } from '@ordo-ecs/snapshot';
import { World } from '@ordo-ecs/world';

const codec = { encode: (list) => Uint8Array.from(list), decode: (bytes) => [...bytes] };

export const Whole = component('Whole', { a: 'i8', b: 'u8', c: 'i16', d: 'u16', e: 'i32', f: 'u32' });
export const Real = component('Real', { x: 'f32', y: 'f64' });
export const Misc = component('Misc', {
  text: 'string',
  on: 'bool',
  owner: 'entity',
  list: object({ create: () => [], codec }),
  mesh: object({ create: () => 'new', opaque: true }),
});
export const Tag = component('Tag');
export const Pose = component(
  'Pose',
  { mood: enumOf('calm', 'cross'), at: array('i16', 3) },
  { storage: 'sparse' },
);

export function emptyWorld(options = {}) {
  const sink = new MemorySink();
  let time = 0;
  const logger = new Logger({ sink, now: () => (time += 2000) });
  const world = new World({
    components: [Whole, Real, Misc, Tag, Pose],
    capacity: 16,
    slotBits: 22,
    logger,
    ...options,
  });
  return { world, records: sink.records };
}

/** The world in fixtures/version-1.ordo: every type of that version, and every kind of slot. */
export function sampleWorld(options = {}) {
  const made = emptyWorld(options);
  const { world } = made;
  const first = world.spawn(Real.with({ x: 1.5, y: -0 }));
  for (let turn = 0; turn < 1023; turn++) world.destroy(world.spawn());
  const misc = Misc.with({ text: 'é\ud800!', on: true, owner: first, list: [1, 2, 3], mesh: 'old' });
  world.spawn(Whole.with({ a: -1, b: 2, c: -3, d: 4, e: -5, f: 2 ** 32 - 6 }), misc, Tag);
  const doomed = [world.spawn(), world.spawn()];
  world.spawn();
  world.spawn(Real.with({ x: NaN, y: Infinity }));
  for (const entity of doomed) world.destroy(entity);
  return made;
}

/** The world in fixtures/version-2.ordo, which adds the later types. */
export function laterWorld(options = {}) {
  const made = sampleWorld(options);
  made.world.addComponent(handle(5), Pose, { mood: 'cross', at: [1, -2, 3] });
  made.world.addComponent(handle(6), Pose);
  return made;
}

/** Gives altered bytes the length and checksum that they should have. */
export function reseal(bytes) {
  new DataView(bytes.buffer).setUint32(8, bytes.length, true);
  bytes.set(new Uint8Array(murmur3(bytes.subarray(0, -16)).buffer), bytes.length - 16);
  return bytes;
}

const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const pad = (bytes) => Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);

/** Items as the specification gives them. One is a 32-bit number, a text, the bytes of a blob, or a nested list of items. */
function encode(items) {
  const parts = items.flat(Infinity).map((item) => {
    if (typeof item === 'number') return u32(item);
    return Buffer.concat([
      u32(item.length),
      pad(typeof item === 'string' ? Buffer.from(item, 'utf16le') : item),
    ]);
  });
  return Buffer.concat(parts);
}

export const blob = (...bytes) => Buffer.from(bytes);
export const list = (...items) => [items.length, items];
export const section = (kind, name, ...items) => [kind, name, encode(items)];

/** A save written from its specification. */
export function handWritten(version, ...items) {
  return reseal(
    new Uint8Array(Buffer.concat([Buffer.from('ORDO'), encode([version, 0, items, 0, 0, 0, 0])])),
  );
}

export const handle = (slot, generation = 1) => (generation << 22) | slot;
