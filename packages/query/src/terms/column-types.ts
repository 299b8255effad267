import type { ArrayType, EnumType, FieldType, Schema, ValueOf } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';

export interface EntityColumn extends Int32Array<ArrayBuffer> {
  [row: number]: Entity;
}

// Interfaces rather than Readonly<…>, so that they are still typed arrays to WebGL and WebGPU.
export interface ReadonlyEntityColumn extends Int32Array<ArrayBuffer> {
  readonly [row: number]: Entity;
}
export interface ReadonlyFloat32Array extends Float32Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyFloat64Array extends Float64Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyInt8Array extends Int8Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyUint8Array extends Uint8Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyInt16Array extends Int16Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyUint16Array extends Uint16Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyInt32Array extends Int32Array<ArrayBuffer> {
  readonly [row: number]: number;
}
export interface ReadonlyUint32Array extends Uint32Array<ArrayBuffer> {
  readonly [row: number]: number;
}

/** For each field type, its writable column and its read-only one. */
export interface ColumnTypes {
  f32: [Float32Array<ArrayBuffer>, ReadonlyFloat32Array];
  f64: [Float64Array<ArrayBuffer>, ReadonlyFloat64Array];
  i8: [Int8Array<ArrayBuffer>, ReadonlyInt8Array];
  u8: [Uint8Array<ArrayBuffer>, ReadonlyUint8Array];
  i16: [Int16Array<ArrayBuffer>, ReadonlyInt16Array];
  u16: [Uint16Array<ArrayBuffer>, ReadonlyUint16Array];
  i32: [Int32Array<ArrayBuffer>, ReadonlyInt32Array];
  u32: [Uint32Array<ArrayBuffer>, ReadonlyUint32Array];
  bool: [Uint8Array<ArrayBuffer>, ReadonlyUint8Array];
  entity: [EntityColumn, ReadonlyEntityColumn];
}

type ColumnPairOf<F extends FieldType> = F extends keyof ColumnTypes
  ? ColumnTypes[F]
  : F extends ArrayType<infer Element>
    ? ColumnTypes[Element]
    : F extends EnumType<string, infer Index>
      ? ColumnTypes[Index]
      : [ValueOf<F>[], readonly ValueOf<F>[]];

/** A component's columns, as `write(C)` passes them to `eachChunk`. */
export type Columns<S extends Schema> = { readonly [K in keyof S]: ColumnPairOf<S[K]>[0] };
/** A component's columns, as `read(C)` passes them to `eachChunk`. */
export type ReadonlyColumns<S extends Schema> = { readonly [K in keyof S]: ColumnPairOf<S[K]>[1] };

/** One archetype's rows. Its columns may be longer than `count`. */
export interface Chunk {
  readonly count: number;
  readonly entities: ReadonlyEntityColumn;
}
