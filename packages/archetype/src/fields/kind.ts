import type { Copy, Template } from '@ordo-ecs/codegen';

export type TypedColumn =
  | Float32Array<ArrayBuffer>
  | Float64Array<ArrayBuffer>
  | Int8Array<ArrayBuffer>
  | Uint8Array<ArrayBuffer>
  | Int16Array<ArrayBuffer>
  | Uint16Array<ArrayBuffer>
  | Int32Array<ArrayBuffer>
  | Uint32Array<ArrayBuffer>;
export type ColumnData = TypedColumn | unknown[];

export interface TypedArrayClass {
  readonly BYTES_PER_ELEMENT: number;
  new (length: number): TypedColumn;
  new (buffer: ArrayBuffer, byteOffset: number, length: number): TypedColumn;
}

/** What `toCell` gives for a value that the field cannot take. */
export const INVALID = /* @__PURE__ */ Symbol();

/** Reads and writes one field's values. Views, refs, `field` and `addComponent` all use it. */
export interface Accessor {
  get(data: ColumnData, row: number): unknown;
  /** Returns `false`, having written nothing, if the field cannot take the value. */
  set(data: ColumnData, row: number, value: unknown): boolean;
}

/** Copies one row. Single moves, bulk moves and reordering all go through one of these, which V8 inlines. */
export type RowCopy = (from: number, to: number) => void;

/** How to copy the rows of a column that has several elements a row. */
export interface Strided {
  /** `rest` copies any further columns. */
  readonly bindCopy: Template<
    (rest: RowCopy | null, source: ColumnData, target: ColumnData, stride: number) => RowCopy
  >;
  /** Gives `count` rows from `start` on the value of the first. */
  repeat(lane: ColumnData, stride: number, start: number, count: number): void;
}

/** All that the engine knows about one kind of field. */
export interface FieldKind {
  readonly name: string;
  /** An enum's variants, or an array's element type and length. */
  readonly details: readonly (string | number)[];
  /** The array that holds the column, or `undefined` for a plain one. */
  readonly arrayType: TypedArrayClass | undefined;
  /** How many elements of the column a row takes. */
  readonly stride: number;
  /** For a kind whose cells are arrays. */
  readonly strided?: Strided;
  /** Whether a value is any number, stored as it is. Views of such fields skip the accessor. */
  readonly isNumber: boolean;
  readonly initial: unknown;
  /** What a value must be, for messages. */
  readonly expected: string;
  /** For a field that refuses even a good value in some places: what to write instead. */
  readonly advice?: string;
  /** A copy of a value in the form that a column holds, or `INVALID`. */
  toCell(value: unknown): unknown;
  /** Whether a value that `toCell` takes is kept, give or take rounding, rather than wrapped or cut. */
  keeps(value: never): boolean;
  /** Makes a field's `initial` from the cell of its default, if that is not the value as it was given. It may refuse it. */
  defaultOf?(cell: unknown, option: string): unknown;
  accessor(copy: Copy): Accessor;
  /** For a field that cannot be written in place: the kind that serves while its values are not yet an entity's. */
  readonly staged?: FieldKind;
}

/** What `object()`, `enumOf()` and `array()` return. It carries its kind, so a program bundles only those that it uses. */
export abstract class FieldDefinition {
  abstract readonly kind: FieldKind;
}
