import type { AnyComponent } from '@ordo-ecs/archetype';
import { requireComponent } from '@ordo-ecs/archetype/internal';
import type { Archetype, Column, ColumnData } from '@ordo-ecs/archetype/internal';
import { murmur3 } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { canonicalise, isCanonical } from './canonical.js';
import { Encoder } from './encode.js';
import type { FieldKind } from './format.js';
import { requireCodecs } from './objects.js';
import { Storage } from './storage.js';
import type { Placement } from './storage.js';
import { Writer } from './writer.js';

/** Writes a column's digest in place of its bytes, so that they are never copied. */
class Digester extends Writer {
  protected override block(type: FieldKind, bytes: Uint8Array): void {
    if (!isCanonical(type, bytes)) canonicalise(type, (bytes = bytes.slice()));
    const digest = murmur3(bytes);
    for (let lane = 0; lane < 4; lane++) this.u32(digest[lane]);
  }
}

/** One column of several archetypes, in slot order. */
function merge(
  placements: readonly Placement[],
  count: number,
  pick: (from: Archetype) => Column,
): ColumnData {
  if (count === 0) return [];
  const { lane, width } = pick(placements[0].archetype);
  if (placements.length === 1) return lane;
  const merged = new (lane.constructor as new (length: number) => ColumnData)(count);
  for (const { archetype, places } of placements) {
    const from = pick(archetype).lane;
    // The same loop twice: one that met plain arrays as well as typed ones would be megamorphic.
    if (width > 0) for (let row = 0; row < places.length; row++) merged[places[row]] = from[row];
    else for (let row = 0; row < places.length; row++) merged[places[row]] = from[row];
  }
  return merged;
}

/** In slot order, so that an entity's other components make no difference. */
function encodeComponent(encoder: Encoder, storage: Storage, component: AnyComponent): void {
  const placements = storage.interleave(storage.populated(component));
  const count = placements.reduce((sum, { places }) => sum + places.length, 0);
  const fields = encoder.schema(component);
  encoder.handles(
    merge(placements, count, ({ columns }) => columns[0]),
    count,
  );
  for (const field of fields) {
    const data = merge(placements, count, (archetype) => archetype.columnsOf(component)![field.index]);
    encoder.values(component, field, data, count);
  }
}

/**
 * A 64-bit hash, as 16 hex digits, that is the same on every engine. It covers the world's state and the order
 * of registration or, given a component, only who has it and its values.
 */
export function hash(world: World, component?: AnyComponent): string {
  const storage = new Storage(world);
  const writer = new Digester(1024);
  const encoder = new Encoder(writer);
  if (component === undefined) storage.requireCodecs();
  else requireCodecs(requireComponent(component, 'hash()'));
  storage.requireReadable('hash()', component);
  if (component === undefined) encoder.state(storage, storage.components(), storage.populated());
  else encodeComponent(encoder, storage, component);
  encoder.finish();
  const digest = murmur3(writer.written());
  return hex(digest[0]) + hex(digest[1]);
}

function hex(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}
