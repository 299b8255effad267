import type { Field } from '@ordo-ecs/archetype';
import type { TypedColumn } from '@ordo-ecs/archetype/internal';
import { bindSearches, type CellLayout, type IndexMembers, type NamedPart } from '@ordo-ecs/spatial/internal';
import type { Branches } from '../graph/branches.js';
import { isNullish, isThing, NUMBER, type Thing, thingOf, type Value } from '../graph/values.js';
import { isConstant, type Node, type Place, type Sequence } from '../ir/node.js';
import { DEFER_IT, quote, Unsupported } from '../ir/unsupported.js';
import type { Functions } from '../source/functions.js';
import type { Fields } from './fields.js';
import { IndexCopy } from './index-copy.js';
import { type Sieve, sievesOf } from './sieves.js';

type Methods = Record<string, (values: readonly Value[]) => Value>;

/** A list of members, by their numbers. */
interface List {
  readonly count: Node;
  at(index: Node): Node;
}

/** Makes the value of a spatial index. Its spans and `nearest` are the spatial package's own text, read as a helper is. */
export class Neighbours {
  readonly copy: IndexCopy;
  readonly index: Thing;
  private readonly branches: Branches;
  private readonly fields: Fields;
  private readonly members: IndexMembers;
  private readonly searches: Thing;
  private readonly neighbour: Thing;
  /** Of the `nearest` that is being read. */
  private sieves: readonly Sieve[] = [];
  private assumed: (Sieve & { readonly member: Node }) | undefined = undefined;
  private readonly columns = new Map<Field, Sequence>();

  constructor(branches: Branches, functions: Functions, fields: Fields, name: string, members: IndexMembers) {
    const { graph, values } = branches;
    const copy = new IndexCopy(name, members);
    this.branches = branches;
    this.fields = fields;
    this.members = members;
    this.copy = copy;
    const parts = new Map(members.setup.parts.map((part) => [part.name, this.partOf(part)]));
    this.neighbour = {
      kind: 'thing',
      label: `a neighbour in ${quote(name)}`,
      get: (key, member) =>
        key === 'entity'
          ? values.number(this.element(copy.handles, member!))
          : parts.get(key) && values.of(parts.get(key), member),
    };
    const layout: Thing = {
      kind: 'thing',
      label: 'the layout',
      get: (key) => values.number(this.setting(key)),
    };
    const bind = thingOf(functions.parse('A search', bindSearches.source!));
    const isSolid = values.boolean(copy.coordinates.length === 3);
    this.searches = thingOf(
      bind.call!([values.of(layout), isSolid, values.of(this.object('the grid', this.primitives()))]),
    );
    this.index = {
      ...this.object(`the index ${quote(name)}`, this.methods()),
      get: (key) =>
        key === 'size' ? values.number(graph.node({ op: 'length', data: copy.handles })) : undefined,
    };
  }

  private methods(): Methods {
    const { branches, copy } = this;
    const { graph, values } = branches;
    return {
      within: ([point, given]) => {
        const [centre, radius] = [this.point(point), this.number(given)];
        return this.iterable(() =>
          isConstant(radius, Infinity) ? this.listAll(centre) : this.listBall(centre, radius),
        );
      },
      inBox: ([min, max]) => {
        const corners = [this.point(min), this.point(max)];
        const numbers = corners.flatMap((corner) => corner.slice(0, copy.coordinates.length));
        return this.iterable(() => this.list('box', this.search('boxSpan', corners.flat()), numbers));
      },
      nearest: ([point, radius = values.undefined, accept = values.undefined]) => {
        const operands = [
          ...this.point(point),
          this.number(values.replace(radius, undefined, values.number(Infinity))),
        ];
        branches.fail(values.is(accept, (type) => type !== undefined && !(isThing(type) && type.call)));
        const outer = this.sieves;
        this.sieves = this.sievesOf(accept);
        const member = values.toNumber(this.search('nearest', operands, accept));
        this.sieves = outer;
        return values.select(
          graph.apply('lt', member, graph.number(0)),
          values.undefined,
          values.of(this.neighbour, member),
        );
      },
    };
  }

  /** What the spatial package's `Primitives` describes. */
  private primitives(): Methods {
    const { branches, copy } = this;
    const { graph, values } = branches;
    const lists = new Map<Thing, List>();
    const numbers = (given: readonly Value[]) => given.map((value) => values.toNumber(value));
    return {
      listBall: ([span, ...rest]) => {
        const [x, y, z, limit] = numbers(rest);
        const list = this.list(
          'ball',
          span,
          [...[x, y, z].slice(0, copy.coordinates.length), limit],
          this.sieves,
        );
        const thing: Thing = { kind: 'thing', label: 'a list', get: () => values.number(list.count) };
        lists.set(thing, list);
        return values.of(thing);
      },
      memberAt: ([list, index]) => values.number(lists.get(thingOf(list))!.at(values.toNumber(index))),
      release: () => values.undefined,
      distanceTo: (given) => {
        const [member, ...point] = numbers(given);
        const gaps = copy.coordinates.map((axis, index) =>
          graph.apply('sub', this.element(axis, member), point[index]),
        );
        return values.number(
          gaps.map((gap) => graph.apply('mul', gap, gap)).reduce((a, b) => graph.apply('add', a, b)),
        );
      },
      slotOf: ([member]) => {
        const handle = this.element(copy.handles, values.toNumber(member));
        return values.number(graph.apply('and', handle, graph.number(this.members.store.pool.slotMask)));
      },
      isAlive: () => values.boolean(true),
      neighbourOf: ([member]) => values.of(this.neighbour, values.toNumber(member)),
    };
  }

  private sievesOf(accept: Value): Sieve[] {
    const type = accept.length === 1 ? accept[0].type : undefined;
    if (!isThing(type) || !type.call) return [];
    return sievesOf(this.branches, (member, sieve) => {
      const outer = this.assumed;
      this.assumed = sieve && { ...sieve, member };
      const answer = type.call!([this.branches.values.of(this.neighbour, member)]);
      this.assumed = outer;
      return answer;
    });
  }

  private object(label: string, methods: Methods): Thing {
    return {
      kind: 'thing',
      label,
      invoke: (key, given) => (Object.hasOwn(methods, key) ? methods[key](given) : undefined),
    };
  }

  private search(name: string, operands: readonly Node[], ...rest: Value[]): Value {
    const { values } = this.branches;
    return thingOf(this.searches.get!(name)!).call!([
      ...operands.map((node) => values.number(node)),
      ...rest,
    ]);
  }

  private iterable(list: () => List): Value {
    const { values, time } = this.branches;
    const items = () => {
      const { count, at } = list();
      return { count, at: (index: Node) => values.of(this.neighbour, at(index)) };
    };
    return values.of({ kind: 'thing', label: 'a search', born: time, list: items });
  }

  private list(
    shape: 'ball' | 'box',
    span: Value,
    numbers: readonly Node[],
    sieves: readonly Sieve[] = [],
  ): List {
    const { graph, values } = this.branches;
    const integers = [
      ...['start', 'length', 'stripsY', 'stripsZ'].map((key) => values.toNumber(thingOf(span).get!(key)!)),
      ...['strideY', 'strideZ', 'size'].map((key) => this.setting(key)),
    ];
    const count = graph.node({ op: 'search', data: { grid: this.copy, shape, sieves } }, [
      ...integers,
      ...numbers,
      ...sieves.map(({ value }) => value),
    ]);
    return { count, at: (index) => graph.node({ op: 'member' }, [count, index]) };
  }

  private listBall(centre: readonly Node[], radius: Node): List {
    const limit = this.branches.graph.apply('mul', radius, radius);
    const span = this.search('ballSpan', [...centre, radius]);
    return this.list('ball', span, [...centre.slice(0, this.copy.coordinates.length), limit]);
  }

  /** All rows meet the same members in the same order, so each member is loaded once for the four. */
  private listAll(centre: readonly Node[]): List {
    const { graph } = this.branches;
    const { living } = this.copy;
    const isPlace = centre.map((each) => graph.apply('eq', each, each)).reduce((a, b) => graph.both(a, b));
    const count = graph.select(isPlace, graph.node({ op: 'length', data: living }), graph.number(0));
    return { count, at: (index) => this.element(living, index) };
  }

  private element(sequence: Sequence, index: Node): Node {
    if (this.assumed?.member === index && this.assumed.sequence === sequence) return this.assumed.value;
    return this.branches.graph.node({ op: 'element', data: sequence }, [index]);
  }

  private setting(key: string): Node {
    const [sequence, index] = this.copy.setting(key as keyof CellLayout);
    return this.element(sequence, this.branches.graph.number(index));
  }

  /** A plain search refuses anything but a number. */
  private number(given: Value = this.branches.values.undefined): Node {
    const { branches } = this;
    const { graph, values } = branches;
    branches.fail(values.is(given, (type) => type !== NUMBER));
    return values.fold(
      given,
      ({ type, node }) => (type === NUMBER ? node! : graph.number(NaN)),
      graph.number(NaN),
    );
  }

  /** Three coordinates, of which the last is 0 in a plane. */
  private point(given: Value = this.branches.values.undefined): Node[] {
    const { branches } = this;
    const coordinates = this.members.setup.axes.map(({ name }) =>
      branches.split(branches.values.narrow(given), ({ type, node }) => {
        const found = isThing(type) ? type.get?.(name, node) : undefined;
        if (found ?? isNullish(type)) return found ?? branches.fail();
        throw new Unsupported(
          `The callback searches ${quote(this.copy.name)} at a point that has no ${quote(name)}`,
          'Give it each axis',
        );
      }),
    );
    return [...coordinates.map((value) => this.number(value)), branches.graph.number(0)].slice(0, 3);
  }

  private partOf({ name, component }: NamedPart): Thing {
    return {
      kind: 'thing',
      label: `a neighbour's ${quote(name)}`,
      advice: `Read the fields of its component. ${DEFER_IT}`,
      get: (key, member) => {
        const field = component.fields.find((each) => each.name === key);
        const read = (place: Place, index?: Node) => this.read(field!, place, member!, index);
        return field && this.fields.valueOf(component, field, { read, readAt: read });
      },
    };
  }

  private read(field: Field, { owner, storage, stride, element }: Place, member: Node, index?: Node): Node {
    const { graph } = this.branches;
    const { members } = this;
    const axis = owner.component === members.setup.position ? members.setup.axes.indexOf(field) : -1;
    // The grid has widened these already.
    if (axis >= 0 && storage[0] === 'f') return this.element(this.copy.coordinates[axis], member);
    if (!this.columns.has(field)) {
      const column = members.table.columnsOf(owner.component)![field.index];
      const name = `${this.copy.name}.${owner.component.name}.${field.name}`;
      this.columns.set(field, {
        name,
        storage,
        array: () => column.data as TypedColumn,
        length: () => members.count * stride,
      });
    }
    const first = stride === 1 ? member : graph.apply('mul', member, graph.number(stride));
    return this.element(
      this.columns.get(field)!,
      index || element > 0 ? graph.apply('add', first, index ?? graph.number(element)) : first,
    );
  }
}
