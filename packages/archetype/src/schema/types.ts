import type { Entity } from '@ordo-ecs/entity';

export type NumberType = 'f32' | 'f64' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32';
export type ScalarType = NumberType | 'bool' | 'entity' | 'string';

/** Turns the value of an object field into bytes and back, for snapshots. */
export interface Codec<T> {
  encode(value: T): Uint8Array;
  decode(bytes: Uint8Array): T;
}

export interface ObjectOptions<T> {
  /** Makes the default value, once for each entity. Without it the field is required. */
  create?: () => T;
  codec?: Codec<T>;
  /** Leaves the value out of hashes and saves. For meshes and the like. */
  opaque?: boolean;
}

/** The field type that `object<T>()` makes. */
export interface ObjectType<T = unknown, Required extends boolean = boolean> {
  readonly required: Required;
  readonly create: (() => T) | undefined;
  readonly codec: Codec<T> | undefined;
  readonly opaque: boolean;
}

export type FieldType = ScalarType | ObjectType;
// This is `FieldType` without its aliases, so that the compiler lists the choices for a wrong type.
export type Schema = { readonly [field: string]: { [T in ScalarType]: T }[ScalarType] | ObjectType };

export type ValueOf<F extends FieldType> = F extends NumberType
  ? number
  : F extends 'bool'
    ? boolean
    : F extends 'entity'
      ? Entity
      : F extends 'string'
        ? string
        : F extends ObjectType<infer T>
          ? T
          : never;

/** All the values of a component: the type of its writable views and its refs. */
export type Values<S extends Schema> = { -readonly [K in keyof S]: ValueOf<S[K]> };

export type RequiredFields<S extends Schema> = {
  [K in keyof S]: S[K] extends { readonly required: true } ? K : never;
}[keyof S];

/** The values that a call takes: every required field, and any of the others. */
export type Init<S extends Schema> = { readonly [K in keyof S]?: ValueOf<S[K]> | undefined } & {
  readonly [K in RequiredFields<S>]: ValueOf<S[K]>;
};

export type Defaults<S extends Schema> = {
  readonly [K in keyof S]?: S[K] extends ScalarType ? ValueOf<S[K]> : never;
};

export interface Field {
  readonly name: string;
  /** Its position in the component. */
  readonly index: number;
  readonly type: ScalarType | 'object';
  /** What `typeof` must give for a value. An object field takes any. */
  readonly jsType: 'number' | 'boolean' | 'string' | undefined;
  /** The default of a scalar field. */
  readonly initial: number | boolean | string | undefined;
  /** The options of an object field. */
  readonly object: ObjectType | undefined;
}

/** What components and tags have in common. Take this type in code that works with either. */
export interface AnyComponent {
  readonly name: string;
  readonly isTag: boolean;
  readonly fields: readonly Field[];
  /** A hash of the name, by which a world finds its own number for the component. */
  readonly hash: number;
}

/** A component without fields. */
export interface Tag extends AnyComponent {
  readonly isTag: true;
}

export interface Component<S extends Schema = Schema> extends AnyComponent {
  readonly isTag: false;
  readonly schema: S;
  /** Pairs the component with values for `create`, `spawn` or `prefab`. The values are copied now. */
  with(values: Init<S>): FilledPart<S>;
}

/** What `C.with(values)` returns. */
export interface FilledPart<S extends Schema = Schema> {
  readonly component: AnyComponent & { readonly schema: S };
}

/** A component or tag with its defaults, or a component with values. */
export type Part = AnyComponent | FilledPart;

/** A component with a required field. It cannot be used bare. */
export interface ComponentWithRequired<S extends Schema> extends Component<S> {
  /** For the compiler only. */
  readonly needsValueFor: RequiredFields<S>;
}

/** A tag, or a component whose fields all have defaults. */
export interface BareComponent extends AnyComponent {
  readonly needsValueFor?: never;
}

/** A part that leaves no required field out. */
export type CompletePart = BareComponent | FilledPart;
