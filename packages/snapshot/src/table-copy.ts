import type { Archetype, Column, TypedColumn } from '@ordo-ecs/archetype/internal';
import { Mirror } from './mirror.js';
import { decodeObject, encodeObject } from './objects.js';
import type { ObjectColumn } from './objects.js';
import { componentsOf } from './storage.js';

/** A column of strings or objects. With a codec, `values` holds encoded bytes and `decoded` waits for a restore. */
interface ReferenceCopy extends ObjectColumn {
  column: Column;
  decoded: unknown[] | undefined;
}

/** The captured rows of one archetype. */
export class TableCopy {
  archetype: Archetype;
  count = 0;
  private readonly blocks: readonly { column: Column; mirror: Mirror }[];
  private readonly references: readonly ReferenceCopy[];
  private readonly coded: readonly ReferenceCopy[];

  constructor(archetype: Archetype) {
    this.archetype = archetype;
    this.blocks = archetype.columns
      .filter(({ width }) => width > 0)
      .map((column) => ({ column, mirror: new Mirror(column.data as TypedColumn) }));
    this.references = componentsOf(archetype)
      .flatMap((component) =>
        archetype.columnsOf(component)!.map((column, index) => {
          return { component, field: component.fields[index], column, values: [], decoded: undefined };
        }),
      )
      .filter(({ column }) => column.width === 0);
    this.coded = this.references.filter(({ field }) => field.object?.codec);
  }

  /** Follows the same set of components to a new archetype. */
  moveTo(archetype: Archetype): this {
    for (const copy of [...this.blocks, ...this.references]) {
      copy.column = archetype.columns[this.archetype.columns.indexOf(copy.column)];
    }
    this.archetype = archetype;
    return this;
  }

  prepare(): void {
    const { blocks, archetype } = this;
    for (let index = 0; index < blocks.length; index++) {
      blocks[index].mirror.prepare(blocks[index].column.data as TypedColumn, archetype.count);
    }
  }

  capture(): void {
    const { blocks, references } = this;
    const { count } = this.archetype;
    if (count > 0) for (let index = 0; index < blocks.length; index++) blocks[index].mirror.capture(count);
    for (let index = 0; index < references.length; index++) {
      const { column, values } = references[index];
      copyReferences(column.data as unknown[], values, count);
      for (let row = count; row < this.count; row++) values[row] = undefined;
    }
    this.count = count;
  }

  /** Turns the captured objects that have a codec into bytes, so that later changes to them do not show. */
  encode(): void {
    for (let index = 0; index < this.coded.length; index++) {
      const { component, field, values } = this.coded[index];
      for (let row = 0; row < this.count; row++) {
        values[row] = new Uint8Array(encodeObject(component, field, values[row]));
      }
    }
  }

  decode(): void {
    for (let index = 0; index < this.coded.length; index++) {
      const copy = this.coded[index];
      const decoded: unknown[] = (copy.decoded = []);
      for (let row = 0; row < this.count; row++) {
        decoded.push(decodeObject(copy.field, copy.values[row] as Uint8Array));
      }
    }
  }

  restore(): void {
    const { blocks, references, count } = this;
    for (let index = 0; index < blocks.length; index++) {
      blocks[index].mirror.restore(blocks[index].column.data as TypedColumn);
    }
    for (let index = 0; index < references.length; index++) {
      const copy = references[index];
      copyReferences(copy.decoded ?? copy.values, copy.column.data as unknown[], count);
      copy.decoded = undefined;
    }
  }

  /** Lets go of the captured strings and objects. */
  discard(): void {
    for (let index = 0; index < this.references.length; index++)
      this.references[index].values.fill(undefined);
    this.count = 0;
  }
}

function copyReferences(from: readonly unknown[], to: unknown[], count: number): void {
  for (let row = 0; row < count; row++) to[row] = from[row];
}
