import { HeapAllocator, RowList, Table, writeColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import type { Writer } from '@ordo-ecs/state';
import { EncodedField, cellsDiffer } from '@ordo-ecs/watch/internal';
import type { ListedResource } from '../schema.js';
import type { Audience } from './audience.js';

interface LoggedField {
  readonly live: Column;
  readonly known: Column;
  readonly encoded: EncodedField | undefined;
  stamp: number;
}

/** One resource's values as of the last comparison, and the version in which each last changed. */
export class ResourceLog {
  private readonly listed: ListedResource;
  private readonly known: Table;
  /** By listed field. */
  private readonly fields: readonly LoggedField[];
  private readonly firstRow = new Int32Array(1);

  constructor(listed: ListedResource) {
    const { definition, row } = listed;
    this.listed = listed;
    this.known = new Table([definition], new HeapAllocator());
    this.known.resize(1, 0);
    this.fields = listed.fields.map((field) => {
      const [live, known] = [row, this.known].map((table) => table.columnsOf(definition)![field.index]);
      return {
        live,
        known,
        encoded: field.object && new EncodedField(definition, field, known, live),
        stamp: 0,
      };
    });
  }

  /** Stamps and copies each field that has changed. It runs codecs, and calls `onChange` before one can throw. */
  compare(version: number, onChange: () => void): void {
    for (const field of this.fields) {
      const { live, known, encoded } = field;
      if (encoded === undefined ? cellsDiffer(live, 0, known, 0) : encoded.encode(0, false)) {
        field.stamp = version;
        encoded?.commit(this.firstRow, 0, this.firstRow, 1);
        onChange();
      }
      known.copyCell(live, 0, 0);
    }
  }

  /** Gives what writes the client's news of this resource, or `undefined` if there is none. */
  newsFor(audience: Audience): ((writer: Writer) => void) | undefined {
    const { definition, fields } = this.listed;
    const numbers = this.fields.flatMap(({ known, stamp }, number) => {
      const hasTurned = fields[number].type === 'entity' && audience.hasTurned(known.data[0] as number);
      return hasTurned || audience.isNews(stamp) ? number : [];
    });
    if (numbers.length === 0) return undefined;
    return (writer) => {
      const source = audience.censor(RowList.of(this.known, 0, 1));
      writer.u32(numbers.length);
      for (const number of numbers) {
        writer.u32(number);
        writeColumn(writer, definition, fields[number], source, () => 'the resource');
      }
    };
  }
}
