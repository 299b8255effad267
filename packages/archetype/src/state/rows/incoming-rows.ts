import { share } from '@ordo-ecs/codegen';
import { Reporter, describeValue } from '@ordo-ecs/core';
import { Refusal } from '@ordo-ecs/state';
import type { Reader, SaveReader } from '@ordo-ecs/state';
import type { TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import type { Table } from '../../tables/table.js';
import { Payload } from '../../values/payload.js';
import { requireCodecs } from './codecs.js';
import {
  cellsOfVariants,
  convert,
  defaultColumn,
  explainMisfit,
  fillObjects,
  isConvertible,
} from './convert.js';
import { RowList } from './row-list.js';
import { readColumn } from './saved-columns.js';
import { readFields } from './saved-fields.js';

type Migrate = (old: Record<string, unknown>) => unknown;

/** Gives a row's saved value in the form that `migrate` gets. */
function readerOf({ kind, data }: Column): (row: number) => unknown {
  const { name, stride } = kind;
  if (name === 'array')
    return (row) => Array.from((data as TypedColumn).subarray(row * stride, (row + 1) * stride));
  if (name === 'object') return (row) => (data[row] as Uint8Array).slice();
  const { get } = kind.accessor(share);
  return (row) => get(data, row);
}

/** Checks what `migrate` returned, as any values are checked. */
function readResult(definition: AnyComponent, result: unknown): Payload {
  const refusal = (fault: string) =>
    new Refusal('invalid_value', `migrate.${definition.name} returned wrong values. ${fault}`);
  if (typeof (result as PromiseLike<unknown> | undefined)?.then === 'function') {
    throw refusal('It returned a promise, but a load cannot wait.');
  }
  const payload = new Payload(definition).read(result);
  try {
    if (!payload.isSound) payload.refuse(new Reporter({ mode: 'debug' }));
  } catch (error) {
    throw refusal((error as Error).message);
  }
  return payload;
}

/** The saved rows of one definition, fitted to its fields as they are now. */
export class IncomingRows {
  /** By field, once the save has run its user code. */
  readonly columns: Column[] = [];
  private readonly save: SaveReader;
  private readonly definition: AnyComponent;
  private readonly count: number;
  private readonly saved = new Map<string, Column>();
  /** The fields that `migrate` must give, for every row or for those whose variant is gone. */
  private readonly unsettled = new Set<Field>();

  /** Reads what `writeRows` wrote. Without a reader, the rows take their defaults. */
  constructor(save: SaveReader, reader: Reader | undefined, definition: AnyComponent, count: number) {
    this.save = save;
    this.definition = definition;
    this.count = count;
    requireCodecs(definition);
    for (const { name, kind } of reader === undefined ? [] : readFields(reader)) {
      this.saved.set(name, readColumn(reader!, kind, count));
    }
    const problems = this.findProblems();
    const migrate = problems.length > 0 ? save.migrationOf(definition.name) : undefined;
    if (migrate === undefined) for (const problem of problems) save.mismatch(problem);
    save.later(() => this.complete(migrate));
  }

  writeTo(table: Table, start: number): void {
    RowList.of(table, start, this.count).write(this.definition, this.columns);
  }

  private sourceOf(name: string): Column | undefined {
    return this.save.drops(this.definition.name, name) ? undefined : this.saved.get(name);
  }

  private findProblems(): string[] {
    const { name: owner, fields } = this.definition;
    const problems: string[] = [];
    const byMigrate = `migrate: { ${describeValue(owner)}: (old) => values }`;
    const settle = (name: string) => `Pass ${byMigrate}, or drop: [${describeValue(`${owner}.${name}`)}].`;
    for (const field of fields) {
      const path = `${owner}.${field.name}`;
      const source = this.sourceOf(field.name);
      const misfit = source && explainMisfit(path, source, field);
      const isMissing = source === undefined && field.required && this.count > 0;
      if (misfit !== undefined) problems.push(`${misfit}. ${settle(field.name)}`);
      if (isMissing)
        problems.push(
          `The save has no values for ${path}, which is required. ${field.object ? 'Give it a create, or pass' : 'Pass'} ${byMigrate}.`,
        );
      if (misfit !== undefined || isMissing) this.unsettled.add(field);
    }
    const names = new Set(fields.map(({ name }) => name));
    for (const name of this.saved.keys()) {
      if (names.has(name) || this.sourceOf(name) === undefined) continue;
      problems.push(
        `The save has the field ${describeValue(name)}, which ${owner} lacks here. ${settle(name)}`,
      );
    }
    return problems;
  }

  /** The saved column that gives a field its values, or those of them that it can take. */
  private carrierOf(field: Field): Column | undefined {
    const source = this.sourceOf(field.name);
    return source && !field.object?.opaque && isConvertible(source.kind, field.kind) ? source : undefined;
  }

  private complete(migrate: Migrate | undefined): void {
    const { columns, count } = this;
    const { fields } = this.definition;
    for (const field of fields) {
      const carrier = this.carrierOf(field);
      columns.push(carrier === undefined ? defaultColumn(field, count) : convert(carrier, field, count));
    }
    if (migrate !== undefined && !this.migrate(migrate)) return;
    for (const field of fields)
      if (this.carrierOf(field) === undefined) fillObjects(field, columns[field.index]);
  }

  /** Returns whether it settled every row. */
  private migrate(migrate: Migrate): boolean {
    const { definition, columns } = this;
    const readers = [...this.saved].map(([name, column]): [string, (row: number) => unknown] => {
      const decoded = definition.fields.find((field) => field.object && this.carrierOf(field) === column);
      return [name, decoded === undefined ? readerOf(column) : (row) => columns[decoded.index].data[row]];
    });
    const needs = [...this.unsettled].map((field) => {
      const carrier = this.carrierOf(field);
      const cells = carrier && cellsOfVariants(carrier.kind, field);
      return { field, isNeeded: (row: number) => cells?.[carrier!.data[row] as number] === undefined };
    });
    for (let row = 0; row < this.count; row++) {
      const payload = readResult(
        definition,
        migrate(Object.fromEntries(readers.map(([name, read]) => [name, read(row)]))),
      );
      const lacking = needs.filter(
        ({ field, isNeeded }) => payload.cells[field.index] === undefined && isNeeded(row),
      );
      for (const { field } of lacking) {
        const path = `${definition.name}.${field.name}`;
        this.save.mismatch(
          `migrate.${definition.name} gave no value for ${path}, which the save cannot supply. Return one${field.required ? '' : `, or pass drop: [${describeValue(path)}]`}.`,
        );
      }
      if (lacking.length > 0) return false;
      payload.write(columns, 0, row);
    }
    return true;
  }
}
