// What saves and deltas share: a magic word, a version and a length in front, and a checksum behind.
import { murmur3 } from './murmur3.js';
import { Reader } from './reader.js';
import { Refusal } from './refusal.js';
import { Writer } from './writer.js';

const HEADER_BYTES = 12;
const CHECKSUM_BYTES = 16;

export interface Format {
  /** What messages call it. */
  readonly noun: string;
  /** The call that makes it. */
  readonly maker: string;
  /** What to do about a damaged one. */
  readonly remedy: string;
  /** Its first four bytes, in ASCII. */
  readonly magic: string;
  /** The version that is written. All from 1 up to it are read. */
  readonly version: number;
}

const magicOf = ({ magic }: Format) =>
  [...magic].reduceRight((word, at) => (word << 8) | at.charCodeAt(0), 0);

/** Gives what `write` writes, between a header and a checksum. */
export function seal(format: Format, write: (writer: Writer) => void): Uint8Array<ArrayBuffer> {
  const writer = new Writer();
  for (const word of [magicOf(format), format.version, 0]) writer.u32(word);
  write(writer);
  for (let lane = 0; lane < 4; lane++) writer.u32(0);
  return reseal(writer.finish());
}

/** Gives bytes that fill their buffer the length and the checksum that they should have. */
export function reseal(bytes: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const words = new Int32Array(bytes.buffer);
  words[2] = bytes.length;
  words.set(murmur3(bytes.subarray(0, -CHECKSUM_BYTES)), words.length - 4);
  return bytes;
}

/** Checks the header and the checksum, and gives a reader of what lies between them. */
export function unseal(format: Format, bytes: Uint8Array): { version: number; reader: Reader } {
  const { noun, maker, remedy } = format;
  const { length } = bytes;
  const malformed = (message: string) => new Refusal('snapshot_malformed', message);
  const describe = (fault: string) => `The ${noun} is damaged: ${fault}. ${remedy}`;
  if (length < HEADER_BYTES + CHECKSUM_BYTES) {
    throw malformed(`${length} bytes are too few for a ${noun}. Pass all the bytes that ${maker} returned.`);
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER_BYTES);
  if (header.getInt32(0, true) !== magicOf(format)) {
    throw malformed(
      `These bytes are not a ${noun}: they do not start with "${format.magic}". Undo any compression or text encoding first.`,
    );
  }
  const version = header.getUint32(4, true);
  if (version < 1 || version > format.version) {
    throw malformed(
      `The ${noun} has format version ${version}, but this Ordo reads up to version ${format.version}. Upgrade Ordo, unless the ${noun} is damaged.`,
    );
  }
  const stated = header.getUint32(8, true);
  if (stated !== length) {
    throw malformed(
      `The ${noun} should have ${stated} bytes, but has ${length}. Pass exactly the bytes that ${maker} returned, and keep them as binary, not text.`,
    );
  }
  if (length % 4 !== 0) throw malformed(describe('its length is not a multiple of 4'));
  // A copy is aligned, and neither a codec nor another thread can change it once it has been checked.
  const { buffer } = new Uint8Array(bytes);
  const end = length - CHECKSUM_BYTES;
  const checksum = new Int32Array(buffer, end);
  if (murmur3(new Uint8Array(buffer, 0, end)).some((word, lane) => word !== checksum[lane])) {
    throw malformed(describe('its checksum does not match'));
  }
  return { version, reader: new Reader(new DataView(buffer), HEADER_BYTES, end, describe) };
}
