import type { Field } from '@ordo-ecs/archetype';
import type { TypedColumn } from '@ordo-ecs/archetype/internal';
import type { SlabAllocator } from '@ordo-ecs/kernel/internal';
import { ResourceValues } from '@ordo-ecs/resource/internal';
import { membersOf } from '@ordo-ecs/spatial/internal';
import { targetOf } from '../deferring/defer.js';
import type { Branches } from '../graph/branches.js';
import { MAX_CHOICES } from '../graph/choices.js';
import { indexIn, type Text, type Thing, type Value } from '../graph/values.js';
import type { Grid, Holder, Input, Node, Place, Sequence } from '../ir/node.js';
import { DEFER_IT, KEEP_RESULT, quote, Unsupported } from '../ir/unsupported.js';
import type { Functions } from '../source/functions.js';
import { isPassive, propertyOf } from '../source/getters.js';
import type { Outside } from '../source/outside.js';
import { sequenceOfPlain, sequenceOfTyped, typedArrayName } from './arrays.js';
import { DeferredCalls } from './deferred-calls.js';
import { storageOf } from './fields.js';
import { Neighbours } from './neighbours.js';
import type { Signature } from './signature.js';
import type { TermArguments } from './terms.js';

/** Gives what `make` gave when it first met a key. */
function remembering<K, V>(make: (key: K) => V): (key: K) => V {
  const made = new Map<K, V>();
  return (key) => (made.has(key) ? made : made.set(key, make(key))).get(key)!;
}

/** Makes the values of a callback's inputs, as far as it reads them. */
export class Inputs {
  /** The spatial indexes that it names. */
  readonly grids: Grid[] = [];
  readonly calls: DeferredCalls;
  private readonly branches: Branches;
  private readonly outside: Outside;
  private readonly functions: Functions;
  private readonly views: TermArguments;
  private readonly signature: Signature;
  private readonly fixed = new Map<unknown, Value | undefined>();

  constructor(
    branches: Branches,
    outside: Outside,
    functions: Functions,
    views: TermArguments,
    signature: Signature,
  ) {
    this.calls = new DeferredCalls(branches);
    this.branches = branches;
    this.outside = outside;
    this.functions = functions;
    this.views = views;
    this.signature = signature;
  }

  /** The callback's last argument. */
  root(value: object): Value {
    const object = this.object('', { value });
    const get = (key: string) => {
      if (propertyOf(value, key)) return object.get!(key);
      throw new Unsupported(
        `The callback reads ${quote(key)}, which is none of the inputs`,
        'Add it to them',
      );
    };
    return this.fixedOf('', value) ?? this.branches.values.of({ ...object, label: 'the inputs', get });
  }

  private valueOf(input: Input): Value {
    const { graph, values } = this.branches;
    const { name, value } = input;
    if (typeof value === 'number') return values.number(this.nodeOf(input));
    if (typeof value === 'boolean') return values.boolean(graph.apply('truthy', this.nodeOf(input)));
    if (typeof value === 'string')
      return values.of(this.outside.pinsStrings ? (this.outside.pin(input) as string) : this.text(input));
    if (value == null) return values.of(value);
    if (typeof value !== 'object' && typeof value !== 'function')
      throw new Unsupported(`The input ${quote(name)} is a ${typeof value}`, 'Pass a number in its place');
    return this.fixedOf(name, value) ?? values.of(this.replaceable(input));
  }

  /** What is known by its identity, wherever it is among the inputs. To replace one is to compile again. */
  private fixedOf(name: string, value: object): Value | undefined {
    if (!this.fixed.has(value)) this.fixed.set(value, this.recognise(name, value));
    return this.fixed.get(value);
  }

  private recognise(name: string, value: object): Value | undefined {
    const { branches, functions, views, signature } = this;
    const { values } = branches;
    const target = targetOf(value);
    if (target) return values.of(this.calls.functionOf(name, target));
    if (typeof value === 'function') return functions.read(`The helper ${quote(name)}`, value);
    const members = membersOf(value);
    if (members?.store === signature.store) {
      const { index, copy } = new Neighbours(branches, functions, views.fields, name, members);
      this.grids.push(copy);
      return values.of(index);
    }
    const accessed = signature.fieldOf(value);
    if (accessed) return values.of(views.accessor(name, accessed.component, accessed.field));
    for (const installed of signature.store.installed.values())
      if (installed instanceof ResourceValues && installed.ref === value)
        return values.of(this.resource(name, installed));
    if (members)
      throw new Unsupported(
        `The input ${quote(name)} is an index of another world`,
        'Pass one of this world',
      );
    if (propertyOf(value, 'store')?.value === signature.store) {
      throw new Unsupported(
        `The input ${quote(name)} is the world, or a part of it`,
        `Read other entities with accessors from world.field(). ${DEFER_IT}`,
      );
    }
    if (!Object.hasOwn(value, '$entity')) return undefined;
    throw new Unsupported(
      `The input ${quote(name)} is a ref to an entity's component`,
      'Pass the handle and an accessor from world.field(), or a copy of the values in each run',
    );
  }

  private nodeOf(input: Input): Node {
    return this.branches.graph.node({ op: 'input', data: input });
  }

  private text(input: Input): Text {
    const { outside } = this;
    const indexAmong = remembering((list: string) => {
      const names = JSON.parse(list) as unknown[];
      return this.nodeOf(outside.derive(input.name, () => names.indexOf(input.value)));
    });
    input.admits = (value) => typeof value === 'string';
    return {
      kind: 'text',
      indexAmong: (names) => indexAmong(JSON.stringify(names)),
      pin: () => outside.pin(input) as string,
    };
  }

  /** An object or an array, for which another of the same shape can stand in a later run. */
  private replaceable(input: Input): Thing {
    const { name, value } = input;
    const { slabs } = this.signature.store.memory as SlabAllocator;
    const isColumn = (array: unknown) => ArrayBuffer.isView(array) && slabs.has(array.buffer);
    if (isColumn(value)) {
      throw new Unsupported(
        `The input ${quote(name)} is a column of a world, which may change or move during a run`,
        'Pass a copy from slice(), or an accessor from world.field()',
      );
    }
    const prototype: unknown = Object.getPrototypeOf(value);
    const getters: [string, unknown][] = [];
    input.admits = (other) =>
      typeof other === 'object' &&
      other !== null &&
      Object.getPrototypeOf(other) === prototype &&
      !isColumn(other) &&
      getters.every(([key, getter]) => propertyOf(other, key)?.get === getter);
    const object = this.object(name, input, getters);
    return Array.isArray(value) || typedArrayName(value) ? this.array(input, object) : object;
  }

  /** `getters` is told of each key that is read, with its getter if it has one. */
  private object(name: string, holder: Holder, getters: [string, unknown][] = []): Thing {
    const { branches, outside } = this;
    const { values, choices } = branches;
    const owner = holder.value as object;
    const memberOf = remembering((key: string): (() => Value) => {
      const path = name === '' ? key : `${name}.${key}`;
      const getter = propertyOf(owner, key)?.get;
      const subject = `The getter ${quote(path)}`;
      getters.push([key, getter]);
      if (getter && !(key === 'length' && typedArrayName(owner)) && !isPassive(subject, getter, owner)) {
        const [{ type }] = this.functions.read(subject, getter, 'Store its result in a plain property');
        return () => (type as Thing).call!([], values.of(thing));
      }
      const value = this.valueOf(outside.read(path, holder, key));
      return () => value;
    });
    const get = (key: string) => memberOf(key)();
    const numberedKeys = () =>
      Object.keys(holder.value as object).filter((key) => String(Number(key)) === key);
    const count = remembering(() => {
      outside.derive(`the keys of ${name}`, () => numberedKeys().join());
      return Math.max(0, ...numberedKeys().map((key) => (indexIn(key) ?? Infinity) + 1));
    });
    const thing: Thing = {
      kind: 'thing',
      label: `the input ${quote(name)}`,
      isInput: true,
      advice: KEEP_RESULT,
      get,
      at: (index) =>
        choices.within(
          index,
          this.requireFew(name, count(undefined)),
          (at) => get(String(at)),
          () => values.undefined,
        ),
    };
    return thing;
  }

  /** A constant index reads as a property does. */
  private array(input: Input, object: Thing): Thing {
    const { branches, outside } = this;
    const { graph, values, choices } = branches;
    const item = (index: number) => object.get!(String(index))!;
    const length = () => values.toNumber(object.get!('length')!);
    const count = () => this.requireFew(input.name, outside.pin(length().data as Input) as number);
    const sequence = sequenceOfTyped(input) ?? sequenceOfPlain(input);
    const items = () => Array.from({ length: count() }, (_, index) => item(index));
    if (sequence === undefined)
      return {
        ...object,
        items,
        at: (index) => choices.within(index, count(), item, () => values.undefined),
      };
    const element = (index: Node) => values.number(graph.node({ op: 'element', data: sequence }, [index]));
    return {
      ...object,
      items,
      list: () => ({ count: length(), at: element }),
      at: (index) =>
        branches.branch(
          graph.isWithin(index, length()),
          () => element(index),
          () => values.undefined,
        ),
    };
  }

  private requireFew(name: string, count: number): number {
    if (count <= MAX_CHOICES) return count;
    throw new Unsupported(
      `The callback picks from ${quote(name)}, whose keys are not all integers from 0 to ${MAX_CHOICES - 1}`,
      'Keep its numbers in a typed array',
    );
  }

  /** Its numbers are read from its table, so that enums and arrays are as a component's are. */
  private resource(name: string, { layout, table, ref }: ResourceValues): Thing {
    const { outside } = this;
    const columnOf = ({ field }: Place) => table.columnsOf(layout)![field].data as TypedColumn;
    const pathOf = ({ field }: Place) => `${name}.${layout.fields[field].name}`;
    const read = remembering((place: Place) =>
      this.nodeOf(outside.read(pathOf(place), { value: columnOf(place) }, String(place.element))),
    );
    const sequenceOf = remembering((first: Place): Sequence => ({
      name: pathOf(first),
      storage: first.storage,
      array: () => columnOf(first),
      length: () => first.stride,
    }));
    const readAt = (first: Place, index: Node) =>
      this.branches.graph.node({ op: 'element', data: sequenceOf(first) }, [index]);
    const view = this.views.fields.view(layout, { read, readAt });
    const other = remembering((field: Field) =>
      this.valueOf(outside.read(`${name}.${field.name}`, { value: ref }, field.name)),
    );
    return {
      kind: 'thing',
      label: `the resource ${quote(name)}`,
      advice: `Read its fields. ${DEFER_IT}`,
      get(key) {
        const field = layout.fields.find((each) => each.name === key);
        return field && (storageOf(field) ? view.get!(key) : other(field));
      },
    };
  }
}
