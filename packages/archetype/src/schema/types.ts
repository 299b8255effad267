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
  /** Makes the field owned: opaque, with an object for each entity, which this frees exactly once. It needs `create`. */
  dispose?: (value: T) => void;
}

/** The field type that `object<T>()` makes. */
export interface ObjectType<T = unknown, Required extends boolean = boolean> {
  readonly required: Required;
  readonly create: (() => T) | undefined;
  readonly codec: Codec<T> | undefined;
  readonly opaque: boolean;
}

/** The field type that `enumOf()` makes. `Index` is the type of its column. */
export interface EnumType<V extends string = string, Index extends 'u8' | 'u16' = 'u8' | 'u16'> {
  /** In the order of the indices that its column holds. */
  readonly variants: readonly V[];
  /** For the compiler only. */
  readonly indexType?: Index;
}

/** The field type that `array()` makes. */
export interface ArrayType<T extends NumberType = NumberType> {
  readonly element: T;
  readonly length: number;
}

/** The value of an array field. It lives as long as the view or ref that gave it. */
export interface ArrayView extends Iterable<number> {
  readonly length: number;
  /** An index out of range is a `RangeError`, here and in `set`. */
  get(index: number): number;
  /** Converts the number as a typed array does. */
  set(index: number, value: number): void;
  /** Copies the numbers to `out`, from `offset` on, and returns `out`. */
  copyTo<Out extends { readonly length: number; [index: number]: number }>(out: Out, offset?: number): Out;
  /** Replaces the numbers in place. The compiler lets the field itself be assigned only another array view. */
  copyFrom(values: ArrayLike<number> | ArrayView): void;
}

/** An array view in a read-only view. It can still be assigned to a writable field, which copies it. */
export interface ReadonlyArrayView extends Omit<ArrayView, 'set' | 'copyFrom'> {
  set(this: 'a view from write()', index: number, value: number): void;
  copyFrom(this: 'a view from write()', values: ArrayLike<number> | ArrayView): void;
}

export type FieldType = ScalarType | ObjectType | EnumType | ArrayType;
// This is `FieldType` without its aliases, so that the compiler lists the choices for a wrong type.
export type Schema = {
  readonly [field: string]: { [T in ScalarType]: T }[ScalarType] | ObjectType | EnumType | ArrayType;
};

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
          : F extends EnumType<infer V>
            ? V
            : ArrayView;

/** What a call takes for a field. */
export type InputOf<F extends FieldType> = F extends ArrayType ? ArrayLike<number> | ArrayView : ValueOf<F>;

/** All the values of a component: the type of its writable views and its refs. */
export type Values<S extends Schema> = { -readonly [K in keyof S]: ValueOf<S[K]> };

export type RequiredFields<S extends Schema> = {
  [K in keyof S]: S[K] extends { readonly required: true } ? K : never;
}[keyof S];

/** The values that a call takes: every required field, and any of the others. */
export type Init<S extends Schema> = { readonly [K in keyof S]?: InputOf<S[K]> | undefined } & {
  readonly [K in RequiredFields<S>]: ValueOf<S[K]>;
};

export type Defaults<S extends Schema> = {
  readonly [K in keyof S]?: S[K] extends ObjectType ? never : InputOf<S[K]>;
};

export interface Field {
  readonly name: string;
  /** Its position in the component. */
  readonly index: number;
  readonly type: ScalarType | 'object' | 'enum' | 'array';
  /** The default, unless it is an object field. */
  readonly initial: unknown;
  /** Whether every entity must be given a value. */
  readonly required: boolean;
  /** The options of an object field. */
  readonly object: ObjectType | undefined;
}

/** What components and tags have in common. Take this type in code that works with either. */
export interface AnyComponent {
  readonly name: string;
  readonly isTag: boolean;
  /** Whether its values are in the archetypes' columns, or kept by slot. */
  readonly storage: 'table' | 'sparse';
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

/** What `blueprint()` and `child()` return: a part that stands for several. */
export interface Blueprint {
  readonly isBlueprint: true;
}

/** A component or tag with its defaults, a component with values, or a blueprint. */
export type Part = AnyComponent | FilledPart | Blueprint;

/** A component with a required field. It cannot be used bare. */
export interface ComponentWithRequired<S extends Schema> extends Component<S> {
  /** For the compiler only. */
  readonly needsValueFor: RequiredFields<S>;
}

/** The type of a relation's `target`. */
export type TargetType = ObjectType<Entity, true>;

/** A sparse component that links each entity that has it to one other, its `target`. */
export interface Relation<S extends Schema = Record<never, never>> extends ComponentWithRequired<
  S & { readonly target: TargetType }
> {
  /** Whether the sources of a target that dies lose the relation, or die first. */
  readonly onTargetDestroyed: 'remove' | 'destroy';
  /** Whether a link that would close a cycle is refused. */
  readonly acyclic: boolean;
}

/** The values of a relation in a view or a ref, through which its target cannot change. */
export type LinkValues<S extends Schema> = Omit<Values<S>, 'target'> & { readonly target: Entity };

/** A tag, or a component whose fields all have defaults. */
export interface BareComponent extends AnyComponent {
  readonly needsValueFor?: never;
}

/** A part that leaves no required field out. */
export type CompletePart = BareComponent | FilledPart | Blueprint;

/** What a world's `components` may list besides components, such as a resource. */
export interface Installable {
  readonly name: string;
  /** What messages call it, unless it is a component too. */
  readonly kind?: string;
  /** Called once by each world that registers it, with that world's store, which keeps the result. */
  install(store: never): unknown;
}

/** What `resource()` returns. */
export interface Resource<S extends Schema = Schema> extends Installable {
  readonly kind: 'resource';
  readonly schema: S;
  readonly fields: readonly Field[];
}
