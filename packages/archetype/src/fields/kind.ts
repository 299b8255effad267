import type { Copy } from '@ordo-ecs/codegen';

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

/** Where a view or a ref finds one field's value. Reading `cursor.at` as a number throws once it is dead. */
export interface Place {
  readonly column: { readonly data: ColumnData };
  readonly cursor: { readonly at: unknown };
  /** Reports why not, if the field cannot be written now. */
  mayWrite(): boolean;
  refuseValue(value: unknown): void;
}

/** Reads and writes one field's values. Views, refs, `field` and `addComponent` all use it. */
export interface Accessor {
  get(data: ColumnData, row: number): unknown;
  /** Returns `false`, having written nothing, if the field cannot take the value. */
  set(data: ColumnData, row: number, value: unknown): boolean;
  /** For a value that is read in parts: makes the object that views and refs give in place of `get`'s copy. */
  readonly open?: (place: Place, path: string) => object;
}

/** All that the engine knows about one kind of field. */
export interface FieldKind {
  readonly name: string;
  /** Its type code in a save. */
  readonly code: number;
  /** What else a save records of the type. */
  readonly details: readonly (string | number)[];
  /** The array that holds the column, or `undefined` for a plain one. */
  readonly arrayType: TypedArrayClass | undefined;
  /** How many elements of the column a row takes. */
  readonly stride: number;
  /** Whether a value is any number, stored as it is. Views of such fields skip the accessor. */
  readonly isNumber: boolean;
  readonly initial: unknown;
  /** What a value must be, for messages. */
  readonly expected: string;
  /** A copy of a value in the form that a column holds, or `INVALID`. */
  toCell(value: unknown): unknown;
  /** Whether a value that `toCell` takes is kept, give or take rounding, rather than wrapped or cut. */
  keeps(value: never): boolean;
  accessor(copy: Copy): Accessor;
  /** For a field that cannot be written in place: the kind that serves while its values are not yet an entity's. */
  readonly staged?: FieldKind;
  /** Whether two cells hold the same value. All NaNs are equal, and -0 differs from 0. */
  equal(left: ColumnData, leftRow: number, right: ColumnData, rightRow: number): boolean;
}

/** What `object()`, `enumOf()` and `array()` return. It carries its kind, so a program bundles only those that it uses. */
export abstract class FieldDefinition {
  abstract readonly kind: FieldKind;
}
