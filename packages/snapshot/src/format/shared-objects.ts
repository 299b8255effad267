// The section that says which fields hold one and the same object. Each still has its own bytes.
import { Writer, compareNames, compareTexts, internBytes } from '@ordo-ecs/state';
import type { Reader, SaveWriter } from '@ordo-ecs/state';

export const SHARED_OBJECTS = 'shared objects';

interface ObjectColumn {
  /** The definition's. */
  readonly name: string;
  readonly field: string;
}

const compareColumns = (left: ObjectColumn, right: ObjectColumn) =>
  compareNames(left, right) || compareTexts(left.field, right.field);

const keyOf = ({ name, field }: ObjectColumn) => JSON.stringify([name, field]);

/** A writer that is never finished. It only learns of the objects in what is written. */
export class ObjectCensus extends Writer {
  private readonly columns: (ObjectColumn & { readonly values: readonly unknown[] })[] = [];

  override noteObjects(name: string, field: string, values: readonly unknown[]): void {
    this.columns.push({ name, field, values });
  }

  /** Adds the section, if any object has several holders. */
  encode(save: SaveWriter): void {
    const columns = this.columns.sort(compareColumns);
    const seen = new Set<unknown>();
    const numbers = new Map<unknown, number>();
    for (const { values } of columns) {
      for (const value of values) {
        if (Object(value) !== value) continue;
        if (!seen.has(value)) seen.add(value);
        else if (!numbers.has(value)) numbers.set(value, numbers.size + 1);
      }
    }
    if (numbers.size === 0) return;
    const sharing = columns.filter(({ values }) => values.some((value) => numbers.has(value)));
    save.section(SHARED_OBJECTS, '', (writer) => {
      writer.u32(sharing.length);
      for (const { name, field, values } of sharing) {
        writer.text(name);
        writer.text(field);
        writer.words(Int32Array.from(values, (value) => numbers.get(value) ?? 0));
      }
    });
  }
}

/** What the section of a save says, if it has one. */
export class SharedObjects {
  private readonly reader: Reader | undefined;
  private readonly numbers = new Map<string, Int32Array>();
  private readonly known = new Map<number, Uint8Array>();

  constructor(reader: Reader | undefined) {
    this.reader = reader;
    if (reader === undefined) return;
    const read = () => ({ name: reader.text(), field: reader.text(), numbers: reader.words() });
    for (const column of reader.sorted('columns of shared objects', read, compareColumns))
      this.numbers.set(keyOf(column), column.numbers);
  }

  /** Gives the holders of one object the same array of bytes. */
  share(column: ObjectColumn, blobs: Uint8Array[]): void {
    const numbers = this.numbers.get(keyOf(column));
    if (numbers === undefined) return;
    if (numbers.length !== blobs.length)
      throw this.reader!.damaged('a column of shared objects has the wrong length');
    numbers.forEach((number, row) => {
      if (number !== 0) blobs[row] = internBytes(this.known, number, blobs[row]);
    });
  }
}
