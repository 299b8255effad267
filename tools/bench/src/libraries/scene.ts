import type { Digest } from '../harness/digest.js';
import type { Size } from '../harness/types.js';

export type Schema = Readonly<Record<string, 'f32' | 'i32' | 'u32' | 'entity'>>;
export type Schemas = Readonly<Record<string, Schema>>;

/** An entity's components and values. An `entity` field holds the index of an earlier entity. */
export type Blueprint<S extends Schemas = Schemas> = {
  -readonly [C in keyof S]?: { -readonly [F in keyof S[C]]: number };
};

/** The world that a workload starts from, in no library's terms. */
export interface Scene<S extends Schemas = Schemas> {
  readonly schemas: S;
  readonly size: Size;
  /** The most entities that are ever alive at once. */
  readonly capacity: number;
  readonly entity: (index: number) => Blueprint<S>;
}

/** Adds the tags that split the entities into `size.archetypes` archetypes. */
export function defineScene<S extends Schemas>(
  schemas: S,
  size: Size,
  entity: (index: number) => Blueprint<S>,
  capacity = size.entities,
): Scene<S> {
  const { entities, archetypes = 1, interleaved } = size;
  const tags = Array.from({ length: Math.ceil(Math.log2(archetypes)) }, (_, bit) => `Tag${bit}`);
  return {
    schemas: { ...schemas, ...Object.fromEntries(tags.map((tag) => [tag, {}])) },
    size,
    capacity,
    entity(index) {
      const block = interleaved ? index % archetypes : Math.floor((index * archetypes) / entities);
      const blueprint = entity(index);
      for (const [bit, tag] of tags.entries()) if ((block >> bit) & 1) (blueprint as Blueprint)[tag] = {};
      return blueprint;
    },
  };
}

export type Parts<Handle> = Record<string, Record<string, number | Handle>>;

/** Creates the scene's entities in order and returns their handles. */
export function populate<Handle>(scene: Scene, spawn: (parts: Parts<Handle>) => Handle): Handle[] {
  const references = Object.entries(scene.schemas).flatMap(([name, schema]) =>
    Object.keys(schema).flatMap((field) => (schema[field] === 'entity' ? [{ name, field }] : [])),
  );
  const handles: Handle[] = [];
  for (let index = 0; index < scene.size.entities; index++) {
    const parts = scene.entity(index) as Parts<Handle>;
    for (const { name, field } of references) {
      if (name in parts) parts[name][field] = handles[parts[name][field] as number];
    }
    handles.push(spawn(parts));
  }
  return handles;
}

/** Calls `record` for each entity that has the component. Without a field, any value will do. */
export type ColumnReader = (
  name: string,
  field: string | undefined,
  record: (slot: number, value: number) => void,
) => void;

/** Records who has each component, and every field but handles and those named `unset`. */
export function digestScene(scene: Scene, read: ColumnReader): (digest: Digest) => void {
  return (digest) => {
    for (const [name, schema] of Object.entries(scene.schemas)) {
      const fields = Object.keys(schema).filter((field) => schema[field] !== 'entity' && field !== 'unset');
      for (const field of fields) read(name, field, digest.field(`${name}.${field}`));
      if (fields.length > 0) continue;
      const present = digest.field(name);
      read(name, undefined, (slot) => present(slot, 1));
    }
  };
}
