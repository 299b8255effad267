import { ArrayCopy } from '@ordo-ecs/state';
import type { CapturedReferences, ReferenceKeeper } from '@ordo-ecs/state';
import type { TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Table } from '../../tables/table.js';
import { decodeShared, encodeShared } from './codecs.js';

/** A captured column of strings or objects. With a codec, it holds their bytes once it has been encoded. */
class ReferenceCopy implements CapturedReferences {
  /** Its place among the table's columns. */
  readonly index: number;
  private readonly definition: AnyComponent;
  private readonly field: Field;
  private readonly values: unknown[] = [];
  private count = 0;
  private decoded: unknown[] | undefined = undefined;

  constructor(index: number, definition: AnyComponent, field: Field) {
    this.index = index;
    this.definition = definition;
    this.field = field;
  }

  capture(from: readonly unknown[], count: number): void {
    for (let row = 0; row < count; row++) this.values[row] = from[row];
    this.count = count;
  }

  restore(to: unknown[]): void {
    const from = this.decoded ?? this.values;
    for (let row = 0; row < this.count; row++) to[row] = from[row];
    this.decoded = undefined;
  }

  encode(known: Map<unknown, Uint8Array>): void {
    const { definition, field, values } = this;
    if (field.object?.codec === undefined) return;
    for (let row = 0; row < this.count; row++)
      values[row] = encodeShared(definition, field, values[row], known);
  }

  decode(known: Map<object, unknown>): void {
    if (this.field.object?.codec === undefined) return;
    const decoded: unknown[] = [];
    for (let row = 0; row < this.count; row++)
      decoded.push(decodeShared(this.field, this.values[row] as Uint8Array, known));
    this.decoded = decoded;
  }

  release(): void {
    this.values.fill(undefined, 0, this.count);
    this.count = 0;
    this.decoded = undefined;
  }
}

/** A copy of the first rows of a table of these definitions, but for owned objects. Indexed loops keep it from allocating. */
export class RowsCopy {
  count = 0;
  /** By place in the layout: a copy for each that holds numbers. */
  private readonly blocks: (ArrayCopy | undefined)[] = [];
  private readonly references: readonly ReferenceCopy[];

  constructor(definitions: readonly AnyComponent[]) {
    this.references = definitions
      .flatMap((definition) => definition.fields.map((field) => ({ definition, field })))
      .flatMap(({ definition, field }, index) =>
        field.kind.arrayType || field.kind.owned ? [] : new ReferenceCopy(index, definition, field),
      );
  }

  /** Does all the allocation of numbers that `capture` needs, and keeps the last capture. */
  allocate({ layout }: Table, count: number): void {
    for (let index = 0; index < layout.length; index++) {
      const { width, stride, lane } = layout[index];
      if (width > 0)
        (this.blocks[index] ??= new ArrayCopy(lane as TypedColumn)).allocate(
          lane as TypedColumn,
          count * stride,
        );
    }
  }

  capture(table: Table, count: number, keeper: ReferenceKeeper): void {
    const { blocks } = this;
    const { layout } = table;
    if (blocks.length === 0) this.allocate(table, count);
    for (let index = 0; count > 0 && index < blocks.length; index++) {
      blocks[index]?.capture(layout[index].lane as TypedColumn, count * layout[index].stride);
    }
    this.captureReferences(table, count, keeper);
  }

  /** Copies only the strings and objects. */
  captureReferences({ columns }: Table, count: number, keeper: ReferenceKeeper): void {
    const { references } = this;
    this.count = count;
    for (let index = 0; count > 0 && index < references.length; index++) {
      references[index].capture(columns[references[index].index].lane as unknown[], count);
      keeper.keep(references[index]);
    }
  }

  /** Writes the rows to a table that has room for them. It may overwrite the numbers in later rows. */
  restore({ layout, columns }: Table): void {
    const { blocks, references } = this;
    if (this.count === 0) return;
    for (let index = 0; index < blocks.length; index++)
      blocks[index]?.restore(layout[index].lane as TypedColumn);
    for (let index = 0; index < references.length; index++) {
      references[index].restore(columns[references[index].index].lane as unknown[]);
    }
  }
}
