import type { Term } from '@ordo-ecs/query';
import type { Branches, Cell } from '../graph/branches.js';
import type { Node, Place } from '../ir/node.js';
import type { Effect } from '../ir/plan.js';
import type { Fields } from './fields.js';
import type { Row } from './row.js';

/** Each later read of the array is compared with all of them. */
const MAX_STORES = 16;

/** A number that the callback may assign. */
interface Assigned {
  readonly initial: Node;
  readonly cell: Cell;
}

/** An assignment to an array at a computed index. */
interface ArrayStore {
  readonly first: Place;
  readonly index: Node;
  readonly value: Node;
  /** The rows that have made it, and have not overwritten it at a constant index since. */
  readonly holds: Cell;
}

const isOfArray = (place: Place, { owner, field }: Place) => place.owner === owner && place.field === field;

/**
 * The visited entity's component, where a term may write it. Nothing is written until the callback has ended: each
 * number is a variable, and over those lie the stores at computed indices, in their order.
 */
export class WrittenRow implements Row {
  private readonly branches: Branches;
  private readonly fields: Fields;
  private readonly term: Term;
  private readonly assigned = new Map<Place, Assigned>();
  private readonly stores: ArrayStore[] = [];

  constructor(branches: Branches, fields: Fields, term: Term) {
    this.branches = branches;
    this.fields = fields;
    this.term = term;
  }

  read(place: Place): Node {
    const { branches } = this;
    return this.overlay(
      place,
      branches.graph.number(place.element),
      branches.read(this.cellOf(place))[0].node!,
    );
  }

  write(place: Place, value: Node): void {
    const { branches } = this;
    const { graph, values } = branches;
    branches.write(this.cellOf(place), values.number(value));
    for (const { first, index, holds } of this.stores) {
      if (!isOfArray(place, first)) continue;
      const isElsewhere = graph.not(graph.apply('eq', index, graph.number(place.element)));
      branches.write(holds, values.boolean(graph.both(values.toBoolean(holds.value!), isElsewhere)));
    }
  }

  mayLink(): boolean {
    if (this.term.kind === 'ensure') this.branches.fail(this.has());
    return this.isStaged();
  }

  readAt(first: Place, index: Node): Node | undefined {
    const { branches } = this;
    const { graph } = branches;
    if (this.isStaged()) return undefined;
    let value = graph.node({ op: 'loadAt', data: first }, [index]);
    for (const [place, { initial, cell }] of this.assigned) {
      const { node } = isOfArray(place, first) ? branches.read(cell)[0] : { node: initial };
      if (node !== initial)
        value = graph.select(graph.apply('eq', index, graph.number(place.element)), node!, value);
    }
    return this.overlay(first, index, value);
  }

  writeAt(first: Place, index: Node, value: Node): boolean {
    const { branches, stores } = this;
    const { graph, values } = branches;
    if (
      this.isStaged() ||
      graph.loop ||
      stores.filter((store) => store.first === first).length === MAX_STORES
    )
      return false;
    const holds = { value: values.boolean(false), home: undefined };
    stores.push({ first, index, value, holds });
    branches.write(holds, values.boolean(true));
    return true;
  }

  /** Call it once the callback has been read. */
  effects(accepts: Node): Effect[] {
    const { graph, values } = this.branches;
    const { kind } = this.term;
    const present = kind === 'write' ? graph.true : this.has();
    const effects: Effect[] = [];
    for (const [place, { initial, cell }] of this.assigned) {
      const value = cell.value![0].node!;
      if (value === initial) continue;
      if (this.isStaged()) {
        const kept = graph.on(graph.pathWith(accepts), () => graph.narrow(value));
        effects.push({
          kind: kept.uniform && place.stride === 1 ? 'fill' : 'stage',
          place,
          operands: [kept],
        });
      }
      if (kind === 'insert' || place.owner.component.fields[place.field].required) continue;
      const before = graph.node({ op: 'load', data: place });
      const after = kind === 'ensure' ? graph.select(present, value, before) : value;
      effects.push({ kind: 'write', place, operands: [after, before, present] });
    }
    for (const { first, index, value, holds } of this.stores) {
      const before = graph.node({ op: 'loadAt', data: first }, [index]);
      const where = graph.both(present, values.toBoolean(holds.value!));
      if (where !== graph.false)
        effects.push({ kind: 'write', place: first, operands: [value, before, where] });
    }
    return effects;
  }

  /** Whether its values may be those of a component that is yet to be added. */
  private isStaged(): boolean {
    return this.term.kind === 'insert' || this.term.kind === 'ensure';
  }

  private has(): Node {
    return this.branches.graph.node({ op: 'has', data: this.fields.ownerOf(this.term.component) });
  }

  private overlay(place: Place, at: Node, beneath: Node): Node {
    const { branches } = this;
    const { graph, values } = branches;
    const cover = (rest: Node, { index, value, holds }: ArrayStore) => {
      const isSame = index === at ? graph.true : graph.apply('eq', index, at);
      return graph.select(graph.both(values.toBoolean(branches.read(holds)), isSame), value, rest);
    };
    return this.stores.filter(({ first }) => isOfArray(place, first)).reduce(cover, beneath);
  }

  private cellOf(place: Place): Cell {
    if (!this.assigned.has(place)) {
      const { graph, values } = this.branches;
      const { kind } = this.term;
      // The field has this value on every path, whichever is the first to use it.
      const initial = graph.on(undefined, () => {
        const present = kind === 'ensure' ? this.has() : graph.boolean(kind !== 'insert');
        return graph.select(present, graph.node({ op: 'load', data: place }), this.fields.defaultOf(place));
      });
      this.assigned.set(place, { initial, cell: { value: values.number(initial), home: undefined } });
    }
    return this.assigned.get(place)!.cell;
  }
}
