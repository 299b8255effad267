import { readHandles, readSlotBits } from '@ordo-ecs/entity/internal';
import type { Reader, Writer } from '@ordo-ecs/state';

/** Which of a client's entities stands for which of a server's. It is replaced, and never changed. */
export interface Pairing {
  /** The names that the replica lists. */
  readonly list: string;
  /** The random number of the server's world. */
  readonly origin: number;
  readonly slotBits: number;
  /** The server's handles, by slot. */
  readonly handles: Int32Array;
  /** For each, what tells it from other entities with that handle. It is empty if they are all 0. */
  readonly births: Int32Array;
  /** For each, the client's entity, which may have been destroyed since. */
  readonly locals: Int32Array;
}

/** The births at some places, in the form that a `Pairing` has them. */
export function pickBirths(births: Int32Array, places: Int32Array): Int32Array {
  const isAny = births.length > 0 && places.some((place) => births[place] !== 0);
  return isAny ? places.map((place) => births[place]) : new Int32Array(0);
}

export function readBirths(reader: Reader, count: number): Int32Array {
  const births = reader.words();
  if (births.length > 0 && births.length !== count) throw reader.damaged('some entities have no birth');
  return births.slice();
}

export function writePairing(writer: Writer, pairing: Pairing): void {
  writer.text(pairing.list);
  writer.u32(pairing.origin);
  writer.u32(pairing.slotBits);
  for (const words of [pairing.handles, pairing.births, pairing.locals]) writer.words(words);
}

export function readPairing(reader: Reader): Pairing {
  const list = reader.text();
  const origin = reader.u32() | 0;
  const slotBits = readSlotBits(reader);
  const handles = readHandles(reader, slotBits).slice();
  const births = readBirths(reader, handles.length);
  const locals = reader.words().slice();
  if (locals.length !== handles.length) throw reader.damaged('a replica has lists of different lengths');
  return { list, origin, slotBits, handles, births, locals };
}
