import { array, enumOf, eventType, object, resource } from 'ordo-ecs';

const codec = { encode: (list) => Uint8Array.from(list), decode: (bytes) => [...bytes] };

/** A field of every kind. */
export const FIELDS = {
  real: 'f32',
  whole: 'u32',
  on: 'bool',
  who: 'entity',
  text: 'string',
  mood: enumOf('calm', 'cross'),
  pair: array('i16', 2),
  list: object({ create: () => [9], codec }),
};
export const DEFAULTS = {
  real: 0.5,
  whole: 0,
  on: false,
  who: 0,
  text: '',
  mood: 'calm',
  pair: [0, 0],
  list: [9],
};

export const valuesFor = (seed) => ({
  real: seed / 4,
  whole: 2 ** 32 - 1 - seed,
  on: seed % 2 === 1,
  who: seed,
  text: `é${seed}`,
  mood: seed % 3 ? 'cross' : 'calm',
  pair: [seed, -1 - seed],
  list: [seed % 256],
});

export const WRONG = { real: '1', whole: null, on: 1, who: {}, text: 1, mood: 'glad', pair: [1, 2, 3] };

export const Settings = resource('Settings', FIELDS, { defaults: { real: 0.5 } });
export const Note = eventType('Note', FIELDS, { defaults: { real: 0.5 }, maxUnread: 150 });
export const Count = eventType('Count', { n: 'i32' });
export const Ping = eventType('Ping');

export const plain = (view) => JSON.parse(JSON.stringify(view));

/** Reads a reader to its end. */
export function drain(reader, copy = plain) {
  const seen = [];
  reader.read((event) => seen.push(copy(event)));
  return seen;
}

export const numbers = (reader) => drain(reader, ({ n }) => n);
