import { share } from '@ordo-ecs/codegen';
import { Reporter, describeValue } from '@ordo-ecs/core';
import { Refusal } from '@ordo-ecs/state';
import type { Changes, SaveReader } from '@ordo-ecs/state';
import { Payload } from '../../components/payload.js';
import { INVALID } from '../../fields/kind.js';
import type { TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import type { FieldMatch } from './field-match.js';
import { describeKind } from './saved-fields.js';

type FieldValues = Record<string, unknown>;

/** What a migration works on. */
interface MigratedRows {
  readonly definition: AnyComponent;
  readonly changes: Changes;
  readonly saved: ReadonlyMap<string, Column>;
  readonly match: FieldMatch;
  /** By present field: the values that fit, and defaults. */
  readonly columns: readonly Column[];
}

/** Gives a row's saved value in the form that `migrate` gets. */
function readerOf(column: Column, { match, columns }: MigratedRows): (row: number) => unknown {
  const { kind, data } = column;
  const { name, stride } = kind;
  if (name === 'array')
    return (row) => Array.from((data as TypedColumn).subarray(row * stride, (row + 1) * stride));
  if (name === 'object') {
    const field = [...match.carriers].find(([, carrier]) => carrier === column)?.[0];
    return (row) => (field ? columns[field.index].data[row] : (data[row] as Uint8Array).slice());
  }
  const { get } = kind.accessor(share);
  return (row) => get(data, row);
}

const hasNaN = (value: unknown) =>
  Array.isArray(value) || ArrayBuffer.isView(value) ? (value as number[]).includes(NaN) : Number.isNaN(value);

/** Runs one definition's `migrate` for its saved rows, and writes what it gives to their columns. */
export class Migration {
  private readonly save: SaveReader;
  private readonly rows: MigratedRows;
  private readonly gaps: readonly Field[];
  private readonly formerNames: readonly string[];
  private readonly readers: ReadonlyMap<string, (row: number) => unknown>;
  /** Whether this row has a saved value that only the answer can keep. Otherwise it just fills the gaps. */
  private isNeeded = false;

  constructor(save: SaveReader, rows: MigratedRows) {
    const { saved, changes, match } = rows;
    this.save = save;
    this.rows = rows;
    this.gaps = match.gaps;
    this.formerNames = [...saved.keys()].filter((name) => changes.nameOf(name) !== name);
    const readers = [...saved].map(([name, column]) => [name, readerOf(column, rows)] as const);
    const renamed = readers.map(([name, read]) => [changes.nameOf(name), read] as const);
    this.readers = new Map([...renamed, ...readers]);
  }

  /** Returns whether it settled the row. */
  run(row: number): boolean {
    const { definition, match, columns } = this.rows;
    const answer = this.ask(row);
    const values = { ...answer };
    // They come along with `...old`.
    for (const name of this.formerNames) delete values[name];
    for (const field of definition.fields) {
      const isTaken = field.name in answer && (this.isNeeded || !match.supplies(field, row));
      values[field.name] = isTaken ? this.vet(field, answer[field.name], row) : undefined;
    }
    const payload = this.read(values);
    const lacking = [...match.unsettled].filter(
      (field) => values[field.name] === undefined && !match.supplies(field, row),
    );
    for (const field of lacking) {
      const path = `${definition.name}.${field.name}`;
      this.save.mismatch(
        `migrate.${definition.name} gave no value for ${path}, which the save cannot supply. Return one${field.required ? '' : `, or pass drop: [${describeValue(path)}]`}.`,
      );
    }
    payload.write(columns, 0, row);
    return lacking.length === 0;
  }

  /** Whether a default in this field could hide a loss. */
  private insistsOn(field: Field): boolean {
    return this.isNeeded || field.required || this.rows.match.dropped.size > 0;
  }

  private isOptional(): boolean {
    return !this.isNeeded && !this.gaps.some((field) => this.insistsOn(field));
  }

  private ask(row: number): FieldValues {
    const { definition, changes } = this.rows;
    let answer: unknown;
    try {
      answer = changes.migrate!(this.oldOf(row));
    } catch (error) {
      // It may be written for an older save than this one.
      if (!this.isOptional()) throw error;
      this.save.caution(definition.name, error);
    }
    if (typeof (answer as PromiseLike<unknown> | undefined)?.then === 'function')
      throw this.refuse('It returned a promise, but a load cannot wait.');
    if (answer === undefined && this.isOptional()) return {};
    if (typeof answer !== 'object' || answer === null || Array.isArray(answer)) this.read(answer);
    return answer as FieldValues;
  }

  private oldOf(row: number): FieldValues {
    const { match, changes } = this.rows;
    const old = Object.fromEntries(Array.from(this.readers, ([name, read]) => [name, read(row)]));
    this.isNeeded = match.hasMisfit;
    // A dropped field that is read is being moved, perhaps into one that the save has too.
    for (const dropped of this.isNeeded ? [] : match.dropped) {
      for (const name of [dropped, changes.nameOf(dropped)]) {
        let value = this.readers.get(name)!(row);
        const get = () => {
          this.isNeeded = true;
          return value;
        };
        Object.defineProperty(old, name, { get, set: (given) => (value = given) });
      }
    }
    return old;
  }

  /** The value, or `undefined` to leave the field as it is. */
  private vet(field: Field, value: unknown, row: number): unknown {
    const { definition, match } = this.rows;
    const { kind } = field;
    if (value === undefined) {
      if (match.supplies(field, row) || match.unsettled.has(field)) return undefined;
    } else if (kind.toCell(value) === INVALID) {
      // The payload says what is wrong with it.
      return this.insistsOn(field) ? value : undefined;
    } else if (kind.keeps(value as never) && (!hasNaN(value) || this.expectsNaN(field, row))) {
      return value;
    }
    if (!this.insistsOn(field)) return undefined;
    const isTypo = value === undefined || hasNaN(value);
    const fix = isTypo
      ? `The saved fields are ${[...this.rows.saved.keys()].slice(0, 12).map(describeValue).join(', ')}`
      : 'Round or clamp it, or widen the field';
    throw this.refuse(
      `${definition.name}.${field.name} is ${describeKind(kind)}, but got ${describeValue(value)}. ${fix}.`,
    );
  }

  /** Any other NaN is arithmetic on a field that the save lacks. */
  private expectsNaN({ initial, kind }: Field, row: number): boolean {
    if (kind.name === 'object' || hasNaN(initial)) return true;
    return [...this.readers.values()].some((read) => hasNaN(read(row)));
  }

  /** Checks values as any others are checked. */
  private read(values: unknown): Payload {
    const payload = new Payload(this.rows.definition).read(values);
    try {
      if (!payload.isSound) payload.refuse(new Reporter({ mode: 'debug' }));
    } catch (error) {
      throw this.refuse((error as Error).message);
    }
    return payload;
  }

  private refuse(fault: string): Refusal {
    return new Refusal(
      'invalid_value',
      `migrate.${this.rows.definition.name} returned wrong values. ${fault}`,
    );
  }
}
