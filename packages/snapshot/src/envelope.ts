import { murmur3 } from '@ordo-ecs/state';
import { CHECKSUM_BYTES, HEADER_BYTES, LENGTH_OFFSET, MAGIC, VERSION } from './format.js';
import { Reader, Refusal, damaged } from './reader.js';

function malformed(message: string): Refusal {
  return new Refusal('snapshot_malformed', message);
}

/** Checks a save's header and checksum, and returns a reader of what lies between them. */
export function openEnvelope(bytes: Uint8Array): Reader {
  const { length } = bytes;
  if (length < HEADER_BYTES + CHECKSUM_BYTES) {
    throw malformed(`${length} bytes are too few for a save. Pass all the bytes that save() returned.`);
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  if (header.getUint32(0, true) !== MAGIC) {
    throw malformed(
      'These bytes are not a save: they do not start with "ORDO". Undo any compression or text encoding first.',
    );
  }
  const version = header.getUint32(4, true);
  if (version !== VERSION) {
    throw malformed(
      `The save has format version ${version}, but this Ordo reads version ${VERSION}. Upgrade Ordo, or load another copy if this one is damaged.`,
    );
  }
  const stated = header.getUint32(LENGTH_OFFSET, true);
  if (stated !== length) {
    throw malformed(
      `The save should have ${stated} bytes, but has ${length}. Pass exactly the bytes that save() returned, and store them as binary, not text.`,
    );
  }
  if (length % 4 !== 0) throw damaged('its length is not a multiple of 4');
  // A copy is aligned, and neither a codec nor another thread can change it once it has been checked.
  const { buffer } = new Uint8Array(bytes);
  const end = length - CHECKSUM_BYTES;
  const checksum = new Int32Array(buffer, end);
  if (murmur3(new Uint8Array(buffer, 0, end)).some((word, lane) => word !== checksum[lane])) {
    throw damaged('its checksum does not match');
  }
  return new Reader(buffer, HEADER_BYTES, end);
}
