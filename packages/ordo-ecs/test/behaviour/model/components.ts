import { array, component, enumOf, object } from 'ordo-ecs';
import { jsonCodec } from '../../support/values.js';

const MOODS = ['calm', 'angry', 'afraid'];

/** The objects of the owned field that should be in use, and how often each other one has been disposed of. */
export const MESHES = { alive: new Set(), disposals: new Map() };
const mesh = object({
  create() {
    const made = {};
    MESHES.alive.add(made);
    return made;
  },
  dispose(made) {
    MESHES.alive.delete(made);
    MESHES.disposals.set(made, (MESHES.disposals.get(made) ?? 0) + 1);
  },
});

/** Each field is its type, its default, and a function from a seed to a value that it holds exactly. */
const number = (type, initial = 0) => [type, initial, (seed) => seed % 120];
const SCHEMAS = {
  Position: { x: number('f32'), y: number('f64'), cell: number('u32') },
  Health: { points: number('i16', 7), level: number('u8'), alive: ['bool', false, (seed) => seed % 3 === 0] },
  Name: {
    text: ['string', '', (seed) => `s${seed}`],
    notes: [object({ create: () => ['fresh'], codec: jsonCodec }), ['fresh'], (seed) => [seed]],
    mesh: [mesh, {}, () => ({})],
  },
  Marked: {},
  Brain: {
    mood: [enumOf(...MOODS), 'angry', (seed) => MOODS[seed % 3]],
    path: [array('i16', 3), [1, 2, 3], (seed) => [seed % 99, -1 - (seed % 7), 5]],
    target: ['entity', 0, (seed) => seed << 16],
  },
  Hidden: {},
};

export const NAMES = Object.keys(SCHEMAS);

const mapFields = (name, pick, keep = () => true) =>
  Object.fromEntries(
    Object.entries(SCHEMAS[name])
      .filter(([, field], index) => keep(field, index))
      .map(([key, field]) => [key, pick(field)]),
  );

export const isTag = (name) => Object.keys(SCHEMAS[name]).length === 0;

export const defaultsOf = (name) => mapFields(name, ([, initial]) => structuredClone(initial));

/** Odd seeds leave the first field out. */
export const valuesFor = (name, seed) =>
  mapFields(
    name,
    ([, , make]) => make(seed),
    (_, index) => index >= seed % 2,
  );

/** The components by name, with sparse storage for those that are listed. */
export function defineComponents(sparse) {
  const define = (name) =>
    component(
      name,
      mapFields(name, ([type]) => type),
      {
        storage: sparse.includes(name) ? 'sparse' : 'table',
        defaults: mapFields(
          name,
          ([, initial]) => initial,
          ([type]) => !type.create,
        ),
      },
    );
  return Object.fromEntries(NAMES.map((name) => [name, define(name)]));
}
