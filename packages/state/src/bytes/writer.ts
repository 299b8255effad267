import { bytesOf, padded } from './items.js';

/** The length of a save is a 32-bit number. */
const MAX_LENGTH = 2 ** 32 - 4;

/** Bytes that `finish` puts after the first `at` words. */
interface Insert {
  readonly at: number;
  /** Unknown until user code has made the bytes. */
  byteLength: number | undefined;
  produce: () => Uint8Array;
}

/** The words and inserts whose length goes in the word before them. */
interface SizedSpan {
  readonly start: number;
  readonly end: number;
  readonly firstInsert: number;
  readonly endInsert: number;
}

/** Writes a text's count and code units, and returns where the next item starts. UTF-8 cannot hold a lone surrogate. */
function packText(text: string, units: Uint16Array, at: number): number {
  units[at] = text.length;
  units[at + 1] = text.length >>> 16;
  for (let index = 0; index < text.length; index++) units[at + 2 + index] = text.charCodeAt(index);
  return at + 2 + text.length + (text.length & 1);
}

/**
 * Writes the items of saves and deltas. Large items are only noted, and `finish` copies each once, into a buffer of
 * the exact size. So a save that is too large is refused before its memory is asked for.
 */
export class Writer {
  private readonly inline: number[] = [];
  private readonly inserts: Insert[] = [];
  private readonly spans: SizedSpan[] = [];
  private insertedLength = 0;

  /** Told of each column of objects, for a writer that looks for shared ones. */
  noteObjects?(definition: string, field: string, values: readonly unknown[]): void;

  u32(value: number): void {
    this.inline.push(value | 0);
  }

  /** For names and the like. A column of strings goes to `texts`. */
  text(text: string): void {
    this.u32(text.length);
    // The code unit past the end is NaN, which counts as 0.
    for (let at = 0; at < text.length; at += 2)
      this.u32(text.charCodeAt(at) | (text.charCodeAt(at + 1) << 16));
  }

  /** Texts one after another, with no count. */
  texts(texts: readonly string[]): void {
    let byteLength = 0;
    for (let index = 0; index < texts.length; index++) byteLength += 4 + padded(2 * texts[index].length);
    this.block(byteLength, () => {
      const units = new Uint16Array(byteLength / 2);
      for (let index = 0, at = 0; index < texts.length; index++) at = packText(texts[index], units, at);
      return bytesOf(units);
    });
  }

  /** A counted list of 32-bit numbers, such as handles. The array must not change before `finish`. */
  words(words: Int32Array, count = words.length): void {
    this.u32(count);
    this.block(4 * count, () => bytesOf(words, 4 * count));
  }

  /** Bytes with no count. `produce` is called once, before any user code, and may give memory that it uses again. */
  block(byteLength: number, produce: () => Uint8Array): void {
    if (byteLength === 0) return;
    this.inserts.push({ at: this.inline.length, byteLength, produce });
    this.grow(byteLength);
  }

  /** Counted blobs that user code makes. `encode` is called once the world has been read, and may reuse its memory. */
  later(count: number, encode: (index: number) => Uint8Array): void {
    const produce = () => {
      const blobs = Array.from({ length: count }, (_, index) => {
        const blob = encode(index);
        this.grow(4 + blob.length);
        return new Uint8Array(blob);
      });
      const bytes = new Uint8Array(blobs.reduce((sum, { length }) => sum + 4 + padded(length), 0));
      const words = new Uint32Array(bytes.buffer);
      for (let index = 0, at = 0; index < count; at += 4 + padded(blobs[index++].length)) {
        words[at / 4] = blobs[index].length;
        bytes.set(blobs[index], at + 4);
      }
      return bytes;
    };
    if (count > 0) this.inserts.push({ at: this.inline.length, byteLength: undefined, produce });
  }

  /** Whatever `write` writes, after its length in bytes. */
  sized(write: () => void): void {
    const start = this.inline.push(0);
    const firstInsert = this.inserts.length;
    write();
    this.spans.push({ start, end: this.inline.length, firstInsert, endInsert: this.inserts.length });
  }

  /** Runs the user code, and gives all the bytes. */
  finish(): Uint8Array<ArrayBuffer> {
    const { inline, inserts } = this;
    if (inserts.some(({ byteLength }) => byteLength === undefined)) this.runUserCode();
    for (const { start, end, firstInsert, endInsert } of this.spans) {
      let length = 4 * (end - start);
      for (let index = firstInsert; index < endInsert; index++) length += padded(inserts[index].byteLength!);
      inline[start - 1] = length;
    }
    const bytes = new Uint8Array(this.grow(0));
    const words = new Int32Array(bytes.buffer);
    let [from, to] = [0, 0];
    for (const { at, byteLength, produce } of inserts) {
      while (from < at) words[to++] = inline[from++];
      bytes.set(produce(), 4 * to);
      to += padded(byteLength!) / 4;
    }
    while (from < inline.length) words[to++] = inline[from++];
    return bytes;
  }

  /** User code may change the world, so all that is read from it is copied first. */
  private runUserCode(): void {
    const fix = (insert: Insert, bytes: Uint8Array) => {
      insert.byteLength = bytes.length;
      insert.produce = () => bytes;
    };
    for (const insert of this.inserts)
      if (insert.byteLength !== undefined) fix(insert, insert.produce().slice());
    for (const insert of this.inserts) if (insert.byteLength === undefined) fix(insert, insert.produce());
  }

  /** Returns the length so far. */
  private grow(byteLength: number): number {
    this.insertedLength += padded(byteLength);
    const length = this.insertedLength + 4 * this.inline.length;
    if (length <= MAX_LENGTH) return length;
    throw new RangeError(
      `A save must be under 4 GiB, but this one has at least ${length} bytes. Save the world in parts, or keep large values outside it.`,
    );
  }
}
