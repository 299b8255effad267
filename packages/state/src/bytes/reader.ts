import { padded } from './items.js';
import { Refusal } from './refusal.js';

/** How many code units go to one call of `String.fromCharCode`, well under any engine's limit on arguments. */
const TEXT_PIECE = 4096;

/** Reads the items of saves and deltas. A count is believed only once the bytes for it are seen to be there. */
export class Reader {
  private readonly view: DataView<ArrayBuffer>;
  private readonly describe: (fault: string) => string;
  private readonly end: number;
  private at: number;

  /** `view` covers a whole buffer, and `start` and `end` are multiples of 4. `describe` words a fault for users. */
  constructor(view: DataView<ArrayBuffer>, start: number, end: number, describe: (fault: string) => string) {
    this.view = view;
    this.describe = describe;
    this.at = start;
    this.end = end;
  }

  /** The error to throw for bytes that break a rule of the format. */
  damaged(fault: string): Refusal {
    return new Refusal('snapshot_malformed', this.describe(fault));
  }

  get isDone(): boolean {
    return this.at === this.end;
  }

  requireDone(): void {
    if (!this.isDone) throw this.damaged(`bytes are left over at byte ${this.at}`);
  }

  /** Throws unless `count` more items could follow. Each takes at least 4 bytes. */
  requireRoom(count: number): void {
    if (4 * count > this.end - this.at) throw this.damaged(`a count of ${count} runs past its end`);
  }

  u32(): number {
    return this.view.getUint32(this.take(4), true);
  }

  /** The result shares the reader's memory. */
  bytes(length: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.view.buffer, this.take(length), length);
  }

  blob(): Uint8Array<ArrayBuffer> {
    return this.bytes(this.u32());
  }

  /** A counted list of 32-bit numbers, such as handles. It shares the reader's memory. */
  words(): Int32Array<ArrayBuffer> {
    const count = this.u32();
    return new Int32Array(this.view.buffer, this.take(4 * count), count);
  }

  text(): string {
    const length = this.u32();
    const start = this.take(2 * length);
    let text = '';
    for (let at = 0; at < length; at += TEXT_PIECE) {
      const units = new Uint16Array(this.view.buffer, start + 2 * at, Math.min(TEXT_PIECE, length - at));
      text += Reflect.apply(String.fromCharCode, undefined, units);
    }
    return text;
  }

  /** A reader for what `Writer.sized` wrote. */
  sized(): Reader {
    const length = this.u32();
    if (length % 4 !== 0) throw this.damaged(`the length at byte ${this.at - 4} is not a multiple of 4`);
    const start = this.take(length);
    return new Reader(this.view, start, start + length, this.describe);
  }

  /** A reader of other bytes, which fill their buffer, that words its faults as this one does. */
  over(bytes: Uint8Array<ArrayBuffer>): Reader {
    return new Reader(new DataView(bytes.buffer), 0, bytes.length, this.describe);
  }

  repeat<T>(count: number, read: () => T): T[] {
    this.requireRoom(count);
    const items: T[] = [];
    while (items.length < count) items.push(read());
    return items;
  }

  /** A counted list in strictly ascending order, which rules out duplicates too. */
  sorted<T>(what: string, read: () => T, compare: (left: T, right: T) => number): T[] {
    let previous: T | undefined;
    return this.repeat(this.u32(), () => {
      const item = read();
      if (previous !== undefined && compare(previous, item) >= 0) {
        throw this.damaged(`${what} repeat or are out of order`);
      }
      return (previous = item);
    });
  }

  private take(length: number): number {
    const start = this.at;
    if (length > this.end - start) throw this.damaged(`the item at byte ${start} runs past its end`);
    this.at += padded(length);
    for (let at = start + length; at < this.at; at++) {
      if (this.view.getUint8(at) !== 0) throw this.damaged(`the padding at byte ${at} is not zero`);
    }
    return start;
  }
}
