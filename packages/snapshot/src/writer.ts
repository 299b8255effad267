import type { ColumnData, TypedColumn } from '@ordo-ecs/archetype/internal';
import { canonicalise } from './canonical.js';
import { WIDTHS, bytesOf, padded } from './format.js';
import type { FieldKind } from './format.js';

/** Writes the items of the save format to a buffer that grows. */
export class Writer {
  length = 0;
  private bytes: Uint8Array<ArrayBuffer>;
  private view: DataView;

  constructor(expectedLength: number) {
    this.bytes = new Uint8Array(expectedLength);
    this.view = new DataView(this.bytes.buffer);
  }

  u32(value: number): void {
    this.patch(this.claim(4), value);
  }

  patch(offset: number, value: number): void {
    this.view.setUint32(offset, value, true);
  }

  /** As code units, since UTF-8 cannot hold a lone surrogate. */
  text(text: string): void {
    this.u32(text.length);
    const start = this.claim(2 * text.length);
    const { view } = this;
    for (let at = 0; at < text.length; at++) view.setUint16(start + 2 * at, text.charCodeAt(at), true);
  }

  blob(bytes: Uint8Array): void {
    this.u32(bytes.length);
    this.raw(bytes);
  }

  /** Returns where the bytes went. */
  raw(bytes: Uint8Array): number {
    const start = this.claim(bytes.length);
    this.bytes.set(bytes, start);
    return start;
  }

  /** The first `count` values of a column of any type but `object`. */
  column(type: FieldKind, data: ColumnData, count: number): void {
    if (type === 'string') for (let row = 0; row < count; row++) this.text(data[row] as string);
    else if (count > 0) this.block(type, bytesOf(data as TypedColumn, count * WIDTHS[type]));
  }

  /** What has been written. It shares the writer's memory. */
  written(): Uint8Array<ArrayBuffer> {
    return this.bytes.subarray(0, this.length);
  }

  protected block(type: FieldKind, bytes: Uint8Array): void {
    const start = this.raw(bytes);
    canonicalise(type, this.bytes.subarray(start, start + bytes.length));
  }

  private claim(byteLength: number): number {
    const start = this.length;
    this.length += padded(byteLength);
    if (this.length > this.bytes.length) {
      const larger = new Uint8Array(Math.max(this.length, 2 * this.bytes.length));
      larger.set(this.bytes);
      this.bytes = larger;
      this.view = new DataView(larger.buffer);
    }
    return start;
  }
}
