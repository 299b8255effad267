import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { obtain } from '@ordo-ecs/archetype/internal';
import type { Branches } from '../graph/branches.js';
import type { Node, Owner, Place, Storage } from '../ir/node.js';
import {
  BOOLEAN,
  type Case,
  isVariants,
  NUMBER,
  type Thing,
  type Value,
  type Variants,
} from '../graph/values.js';
import { DEFER_IT, quote, Unsupported } from '../ir/unsupported.js';
import { ArrayFieldView } from './array-view.js';
import type { Row } from './row.js';

const KNOWN_TYPES: readonly string[] = ['bool', 'entity', 'enum', 'array'];

export function storageOf({ type, kind: { arrayType, isNumber } }: Field): Storage | undefined {
  if (arrayType === undefined || !(isNumber || KNOWN_TYPES.includes(type))) return undefined;
  // What an array makes of -0.5 and of -1 tells its kind.
  const [half, one] = [-0.5, -1].map((value) => new arrayType(1).fill(value)[0]);
  return `${half !== 0 ? 'f' : one < 0 ? 'i' : 'u'}${8 * arrayType.BYTES_PER_ELEMENT}` as Storage;
}

/** Turns the numbers in columns into the values that a callback sees, and back. */
export class Fields {
  private readonly branches: Branches;
  private readonly owners = new Map<AnyComponent, Owner>();
  private readonly places = new Map<Field, Place[]>();
  private readonly variants = new Map<Field, Variants>();

  constructor(branches: Branches) {
    this.branches = branches;
  }

  ownerOf(component: AnyComponent): Owner {
    return obtain(this.owners, component, () => ({ component, isSparse: component.storage === 'sparse' }));
  }

  placeOf(component: AnyComponent, field: Field, element = 0): Place {
    const storage = storageOf(field);
    if (storage === undefined) {
      throw new Unsupported(
        `The callback uses ${quote(`${component.name}.${field.name}`)}, which is of type ${field.type}`,
        'Use a number or an enumOf() in its place, or leave this system to each()',
      );
    }
    const places = obtain(this.places, field, () => []);
    const { stride } = field.kind;
    const owner = this.ownerOf(component);
    return (places[element] ??= {
      owner,
      field: field.index,
      storage,
      isHandle: field.type === 'entity',
      stride,
      element,
    });
  }

  /** The number that a place holds in a new component. */
  defaultOf(place: Place): Node {
    const cell = place.owner.component.fields[place.field].initialCell;
    const value = ArrayBuffer.isView(cell) ? (cell as Float64Array)[place.element] : Number(cell);
    return this.branches.values.stored(place.storage, this.branches.graph.number(value));
  }

  view(component: AnyComponent, row: Row): Thing {
    const arrays = new Map<Field, Value>();
    const find = (key: string) => component.fields.find(({ name }) => name === key);
    return {
      kind: 'thing',
      label: `the view of ${quote(component.name)}`,
      get: (key) => {
        const field = find(key);
        if (field?.type !== 'array') return field && this.valueOf(component, field, row);
        return obtain(arrays, field, () => this.valueOf(component, field, row));
      },
      set: (key, value) => {
        const field = find(key);
        if (field === undefined) return false;
        if (field.type === 'array') return this.array(component, field, row).copyFrom(value) !== undefined;
        const place = this.placeOf(component, field);
        const number = this.numberFor(place, field, value, row);
        row.write!(place, number);
        return true;
      },
    };
  }

  valueOf(component: AnyComponent, field: Field, row: Row): Value {
    const { graph, values } = this.branches;
    if (field.type === 'array') return values.of(this.array(component, field, row));
    const node = row.read(this.placeOf(component, field));
    if (field.type === 'bool') return values.boolean(graph.apply('truthy', node));
    if (field.type !== 'enum') return values.number(node);
    const variants = obtain(this.variants, field, (): Variants => ({
      kind: 'variants',
      names: field.kind.details as string[],
    }));
    return values.narrow(values.variant(variants, node));
  }

  private array(component: AnyComponent, field: Field, row: Row): ArrayFieldView {
    const placeAt = (element: number) => this.placeOf(component, field, element);
    const numberFor = (value: Value) => this.numberFor(placeAt(0), field, value, row);
    return new ArrayFieldView(
      this.branches,
      quote(`${component.name}.${field.name}`),
      row,
      placeAt,
      numberFor,
    );
  }

  /** What an assignment stores. The rows fail in which the field refuses the value. */
  private numberFor(place: Place, field: Field, given: Value, row: Row): Node {
    const { graph, values } = this.branches;
    const { name } = place.owner.component;
    if (row.write === undefined) {
      throw new Unsupported(
        `The callback assigns to ${quote(`${name}.${field.name}`)}, which it may only read`,
        `Use a write() term. ${DEFER_IT}`,
      );
    }
    if (field.required && !row.mayLink?.()) {
      throw new Unsupported(
        `The callback assigns to the target of ${quote(name)}`,
        'Change it with addComponent(), in a function from defer()',
      );
    }
    const names = field.kind.details as string[];
    const isEnum = field.type === 'enum';
    const fits = (each: Case): Node => {
      if (!isEnum) return graph.boolean(each.type === (field.type === 'bool' ? BOOLEAN : NUMBER));
      const isSubset =
        isVariants(each.type) && each.type.names.every((variant, index) => variant === names[index]);
      return isSubset ? graph.true : graph.apply('le', graph.number(0), values.indexAmong(names, each));
    };
    const value = values.narrow(given);
    this.branches.fail(graph.not(values.fold(value, fits, graph.true)));
    const numberOf = (each: Case) =>
      isEnum
        ? values.indexAmong(names, each)
        : each.type === NUMBER
          ? values.stored(place.storage, each.node!)
          : values.numberOf(each);
    return values.fold(
      value.filter((each) => fits(each) !== graph.false),
      numberOf,
      graph.number(0),
    );
  }
}
