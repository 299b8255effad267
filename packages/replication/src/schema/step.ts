import type { Column } from '@ordo-ecs/archetype/internal';
import type { Reader, Writer } from '@ordo-ecs/state';

/** A value of this many steps or more travels exactly. Below it, the change of a count fits in 31 bits. */
const LIMIT = 2 ** 29;

/** The byte before the 8 of an exact value. */
const EXACT = 0;

/** The most bytes that a value takes. */
export const STEPPED_BYTES = 9;

/** Some rows of a column of a frame. */
export interface Cells {
  readonly column: Column;
  readonly rows: Int32Array;
}

/**
 * Rounds one float field. Both sides count in whole steps, and only the change of a count travels, so nothing can drift.
 *
 * A frame holds a count times `unit`, a power of two below half the step, and any other value as it is. So every count
 * is under `bound` and no exact value is, and counts are got back with no rounding or division (`replicate_moving`).
 */
export class Step {
  readonly size: number;
  private readonly unit: number;
  private readonly bound: number;

  constructor(size: number) {
    let unit = 1;
    while (unit < size) unit *= 2;
    while (unit > size / 2) unit /= 2;
    this.size = size;
    this.unit = unit;
    this.bound = LIMIT * unit;
  }

  /** Turns the world's values into a frame's. */
  round(values: ArrayLike<number>, out: Float64Array): void {
    const { size, unit } = this;
    for (let at = 0; at < out.length; at++) {
      // `Math.round` has a branch that cannot be predicted.
      const count = Math.floor(values[at] / size + 0.5);
      out[at] = Math.abs(count) < LIMIT ? count * unit : values[at];
    }
  }

  /** Writes the values of the first `count` rows of `from` to those of `to`, which is a column of the field's own type. */
  restore(from: Cells, to: Cells, count: number): void {
    const { bound } = this;
    const scale = this.size / this.unit;
    const { data: source, stride } = from.column;
    const { data: target } = to.column;
    const [fromRows, toRows] = [from.rows, to.rows];
    for (let index = 0; index < stride; index++) {
      for (let at = 0; at < count; at++) {
        const value = source[fromRows[at] * stride + index] as number;
        target[toRows[at] * stride + index] = Math.abs(value) < bound ? value * scale : value;
      }
    }
  }

  /** Writes values as changes from those that the client has in `base`. `room` is working memory. */
  write(writer: Writer, { column, rows }: Cells, base: Cells | undefined, room: ArrayBuffer): void {
    const { bound } = this;
    const perUnit = 1 / this.unit;
    const { stride } = column;
    const values = column.data as Float64Array;
    const known = (base?.column ?? column).data as Float64Array;
    const knownRows = base?.rows ?? rows;
    const knownBound = base === undefined ? 0 : bound;
    const bytes = new Uint8Array(room);
    const view = new DataView(room);
    let length = 0;
    for (let index = 0; index < stride; index++) {
      for (let at = 0; at < rows.length; at++) {
        const value = values[rows[at] * stride + index];
        const before = known[knownRows[at] * stride + index];
        if (Math.abs(value) < bound) {
          const change = ((Math.abs(before) < knownBound ? value - before : value) * perUnit) | 0;
          let code = (((change << 1) ^ (change >> 31)) + 1) | 0;
          for (; code >= 0x80; code >>= 7) bytes[length++] = code | 0x80;
          bytes[length++] = code;
        } else {
          bytes[length] = EXACT;
          view.setFloat64(length + 1, value, true);
          length += STEPPED_BYTES;
        }
      }
    }
    const blob = bytes.slice(0, length);
    writer.u32(length);
    writer.block(length, () => blob);
  }

  /** Adds the changes in `bytes`, which `reader` has given, to some values of a frame. */
  read(reader: Reader, bytes: Uint8Array, { column, rows }: Cells): void {
    const { unit, bound } = this;
    const { stride } = column;
    const values = column.data as Float64Array;
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    let next = 0;
    let isSound = true;
    for (let index = 0; index < stride; index++) {
      for (let at = 0; at < rows.length && isSound; at++) {
        const cell = rows[at] * stride + index;
        let code = next < bytes.length ? bytes[next] : EXACT;
        next++;
        if (code === EXACT) {
          next += STEPPED_BYTES - 1;
          isSound =
            next <= bytes.length && !(Math.abs((values[cell] = view.getFloat64(next - 8, true))) < bound);
          continue;
        }
        for (let byte = code, shift = 7; byte >= 0x80; shift += 7) {
          byte = next < bytes.length ? bytes[next++] : 0;
          code = (code & ~(1 << shift)) | (byte << shift);
          if (byte === 0 || (shift === 28 && byte > 7)) isSound = false;
          if (!isSound) break;
        }
        const before = values[cell];
        const value =
          (Math.abs(before) < bound ? before : 0) + (((code - 1) >> 1) ^ -((code - 1) & 1)) * unit;
        if (Math.abs(value) >= bound) isSound = false;
        values[cell] = value;
      }
    }
    if (!isSound || next < bytes.length)
      throw reader.damaged('a rounded value is cut short, too long or out of range');
  }
}
