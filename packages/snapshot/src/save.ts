import type { AnyComponent } from '@ordo-ecs/archetype';
import { setupError } from '@ordo-ecs/core';
import { murmur3 } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { Encoder } from './encode.js';
import { CHECKSUM_BYTES, LENGTH_OFFSET, MAGIC, VERSION, bytesOf, compareNames } from './format.js';
import { Storage, componentsOf } from './storage.js';
import { Writer } from './writer.js';

/** A save that no load could complete would lose the user's data, so it is not made. */
function requireFactories({ name, fields }: AnyComponent): void {
  const field = fields.find(({ object }) => object?.opaque && object.required);
  if (field === undefined) return;
  throw setupError(
    `${name}.${field.name} is opaque, so load() must make it anew, but it has no create. Define it with object({ opaque: true, create }).`,
  );
}

/** The world's state as bytes for `load`. The same state always gives the same bytes. */
export function save(world: World): Uint8Array<ArrayBuffer> {
  const storage = new Storage(world);
  storage.requireCodecs();
  storage.components().forEach(requireFactories);
  storage.requireReadable('save()');
  const archetypes = storage.populated();
  let expectedLength = 4096 + 4 * storage.usedSlots;
  for (const { columns, count } of archetypes) {
    for (const { width } of columns.slice(1)) expectedLength += 64 + count * (width || 16);
  }
  const writer = new Writer(expectedLength);
  const encoder = new Encoder(writer);
  for (const word of [MAGIC, VERSION, 0]) writer.u32(word);
  encoder.state(storage, [...new Set(archetypes.flatMap(componentsOf))].sort(compareNames), archetypes);
  encoder.finish();
  const length = writer.length + CHECKSUM_BYTES;
  if (length >= 2 ** 32)
    throw new RangeError(`A save must be under 4 GiB, but this one has ${length} bytes.`);
  writer.patch(LENGTH_OFFSET, length);
  writer.raw(bytesOf(murmur3(writer.written())));
  return writer.written().slice();
}
