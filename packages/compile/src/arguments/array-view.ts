import type { Branches } from '../graph/branches.js';
import { MAX_CHOICES } from '../graph/choices.js';
import { isThing, NUMBER, type Thing, type Value } from '../graph/values.js';
import type { Node, Place } from '../ir/node.js';
import { Unsupported } from '../ir/unsupported.js';
import { localArray } from '../source/locals.js';
import type { Row } from './row.js';

/** In an array up to this long, a computed index can choose among the elements as it would among variables. */
const SHORT_ARRAY = 16;

/** What an array field reads as. */
export class ArrayFieldView implements Thing {
  readonly kind = 'thing';
  readonly label: string;
  readonly advice = 'Use get() and set(), or copyTo() and copyFrom() with a local array';
  private readonly branches: Branches;
  private readonly row: Row;
  private readonly length: number;
  private readonly placeAt: (element: number) => Place;
  /** What assigning a value stores. */
  private readonly numberFor: (value: Value) => Node;

  constructor(
    branches: Branches,
    name: string,
    row: Row,
    placeAt: (element: number) => Place,
    numberFor: (value: Value) => Node,
  ) {
    this.label = `the array ${name}`;
    this.branches = branches;
    this.row = row;
    this.length = placeAt(0).stride;
    this.placeAt = placeAt;
    this.numberFor = numberFor;
  }

  get(key: string): Value | undefined {
    return key === 'length' ? this.branches.values.number(this.length) : undefined;
  }

  iterated(): Value | undefined {
    const items = this.all();
    return items && this.branches.values.of(localArray(this.branches, items));
  }

  invoke(key: string, given: readonly Value[]): Value | undefined {
    const { branches } = this;
    const { graph, values } = branches;
    const [first = values.undefined, second = values.undefined] = given;
    if (key === 'copyTo') return given.length === 1 ? this.copyTo(first) : undefined;
    if (key === 'copyFrom') return this.copyFrom(first);
    if (key !== 'get' && key !== 'set') return undefined;
    const none = graph.number(-1);
    const number = values.fold(first, ({ type, node }) => (type === NUMBER ? node! : none), none);
    const isIndex = graph.isWithin(number, graph.number(this.length));
    branches.fail(graph.not(isIndex));
    if (isIndex === graph.false) return [];
    if (key === 'get') return this.read(graph.integer(number));
    this.write(graph.integer(number), this.numberFor(second));
    return values.undefined;
  }

  /** A typed array that is too short throws, so only a plain one may grow. */
  private copyTo(out: Value): Value | undefined {
    const [{ type } = { type: undefined }] = out;
    const items = this.all();
    if (out.length !== 1 || !isThing(type) || !type.setAt || !items) return undefined;
    items.forEach((item, index) => type.set!(String(index), item));
    return (type.items!()?.length ?? 0) < this.length ? undefined : out;
  }

  /** It takes an array of as many numbers, or another view. */
  copyFrom(source: Value): Value | undefined {
    const { branches } = this;
    const [{ type } = { type: undefined }] = source;
    const items =
      source.length !== 1 || !isThing(type)
        ? undefined
        : type instanceof ArrayFieldView
          ? type.all()
          : type.items?.();
    if (items === undefined) return undefined;
    if (items.length !== this.length) branches.fail();
    else
      items.map(this.numberFor).forEach((number, element) => this.row.write!(this.placeAt(element), number));
    return branches.values.undefined;
  }

  private all(): Value[] | undefined {
    return this.length > MAX_CHOICES
      ? undefined
      : Array.from({ length: this.length }, (_, at) => this.element(at));
  }

  private element(at: number): Value {
    return this.branches.values.number(this.row.read(this.placeAt(at)));
  }

  private read(index: Node): Value {
    const { values, choices } = this.branches;
    if (index.op === 'constant') return this.element(index.data);
    const found = this.length > 1 && this.row.readAt(this.placeAt(0), index);
    return found ? values.number(found) : choices.among(index, this.shortLength(), (at) => this.element(at));
  }

  private write(index: Node, number: Node): void {
    const { branches, row } = this;
    const { graph } = branches;
    if (index.op === 'constant') return row.write!(this.placeAt(index.data), number);
    if (this.length > 1 && row.writeAt?.(this.placeAt(0), index, number)) return;
    for (let at = 0; at < this.shortLength(); at++)
      branches.branch(graph.apply('eq', index, graph.number(at)), () => row.write!(this.placeAt(at), number));
  }

  private shortLength(): number {
    if (this.length <= SHORT_ARRAY) return this.length;
    throw new Unsupported(
      `The callback sets ${this.label} at a computed index in a loop, in too many places, or as it is added`,
      `Use constant indices, such as the counter of a loop of at most 64 rounds, or an array of at most ${SHORT_ARRAY} elements`,
    );
  }
}
