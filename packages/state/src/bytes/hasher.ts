import { murmur3 } from './murmur3.js';
import { Writer } from './writer.js';

const hex = (word: number) => (word >>> 0).toString(16).padStart(8, '0');

/** Writes a block's digest in place of its bytes, so that a column is never copied. */
export class Hasher extends Writer {
  override block(byteLength: number, produce: () => Uint8Array): void {
    if (byteLength === 0) return;
    const digest = murmur3(produce());
    for (let lane = 0; lane < 4; lane++) this.u32(digest[lane]);
  }

  /** 64 bits, as 16 hex digits. */
  digest(): string {
    const digest = murmur3(this.finish());
    return hex(digest[0]) + hex(digest[1]);
  }
}
