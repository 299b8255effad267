import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Term } from '@ordo-ecs/query';
import type { Clause } from '@ordo-ecs/query/internal';
import type { Branches } from '../graph/branches.js';
import { isConstant, type Node, type Path, type Place } from '../ir/node.js';
import type { Effect } from '../ir/plan.js';
import { NUMBER, type Thing, type Value } from '../graph/values.js';
import { DEFER_IT, quote, Unsupported } from '../ir/unsupported.js';
import { Fields } from './fields.js';
import type { Row } from './row.js';
import { WrittenRow } from './written.js';

/** Makes the views and accessors through which a callback reaches the world, and collects what it writes. */
export class TermArguments {
  private readonly branches: Branches;
  readonly fields: Fields;
  /** By the condition that an entity has a relation: its path, on which all terms share one look-up. */
  private readonly linked: Path[] = [];
  private readonly written: WrittenRow[] = [];

  constructor(branches: Branches) {
    this.branches = branches;
    this.fields = new Fields(branches);
  }

  /** Whether a row passes what its archetype does not settle. */
  matches(clauses: readonly Clause[]): Node {
    const { graph } = this.branches;
    const testOf = ({ term, components, isNegated, via }: Clause) => {
      if (via) return this.target(term).present;
      const hasAny = components.map((each) => this.has(each)).reduce((a, b) => graph.either(a, b));
      return isNegated ? graph.not(hasAny) : hasAny;
    };
    const tests = clauses.filter(({ isPerEntity }) => isPerEntity).map(testOf);
    return tests.reduce((a, b) => graph.both(a, b), graph.true);
  }

  /** What a term passes to the callback. */
  argumentOf(term: Term): Value {
    const { values } = this.branches;
    const { component, kind } = term;
    if (term.extension) return this.via(term);
    if (component.isTag) return values.boolean(this.has(component));
    const written = term.view === 'read' ? undefined : new WrittenRow(this.branches, this.fields, term);
    if (written) this.written.push(written);
    const view = values.of(this.fields.view(component, written ?? this.rowOf()));
    return kind === 'optional' ? values.select(this.has(component), view, values.undefined) : view;
  }

  /** What `world.field` gave. */
  accessor(name: string, component: AnyComponent, field: Field): Thing {
    const { graph, values } = this.branches;
    return {
      kind: 'thing',
      label: `the accessor ${quote(name)}`,
      advice: `Read with get(). ${DEFER_IT}`,
      invoke: (key, [handle = values.undefined]) => {
        if (key !== 'get') return undefined;
        const number = this.handleOf(handle);
        if (isConstant(number, 0)) return values.undefined;
        const located = graph.node({ op: 'locate', data: true }, [number]);
        const value = this.fields.valueOf(component, field, this.rowOf(located));
        return values.select(this.has(component, located), value, values.undefined);
      },
    };
  }

  /** Call it once the callback has been read. */
  effects(accepts: Node): Effect[] {
    return this.written.flatMap((row) => row.effects(accepts));
  }

  /** Where the target of a `via` term is, and whether there is one that has the component. */
  private target({ components: [relation], component }: Term): { located: Node; present: Node } {
    const { graph } = this.branches;
    const isLinked = this.has(relation);
    const handle = this.load(this.fields.placeOf(relation, relation.fields[0]));
    const path = (this.linked[isLinked.id] ??= graph.pathWith(isLinked));
    const located = graph.on(path, () => graph.node({ op: 'locate', data: false }, [handle]));
    return { located, present: graph.both(isLinked, this.has(component, located)) };
  }

  private via(term: Term): Value {
    const { values } = this.branches;
    const { component } = term;
    const { located, present } = this.target(term);
    if (component.isTag) return values.boolean(present);
    const write = () => {
      throw new Unsupported(
        `The callback assigns to its target's ${quote(component.name)}, which other rows may share`,
        DEFER_IT,
      );
    };
    const view = values.of(this.fields.view(component, { ...this.rowOf(located), write }));
    return term.kind === 'optional' ? values.select(present, view, values.undefined) : view;
  }

  private has(component: AnyComponent, ...located: Node[]): Node {
    return this.branches.graph.node({ op: 'has', data: this.fields.ownerOf(component) }, located);
  }

  private load(place: Place, ...located: Node[]): Node {
    return this.branches.graph.node({ op: 'load', data: place }, located);
  }

  /** Of the visited entity, or of a located one. */
  private rowOf(...located: Node[]): Row {
    return {
      read: (place) => this.load(place, ...located),
      readAt: (first, index) => this.branches.graph.node({ op: 'loadAt', data: first }, [index, ...located]),
    };
  }

  /** A handle may be given signed or unsigned. Any other value names no entity, as 0 does. */
  private handleOf(value: Value): Node {
    const { graph, values } = this.branches;
    const zero = graph.number(0);
    const convert = (node: Node) => {
      if (node.op === 'entity' || (node.op === 'load' && node.data.isHandle)) return node;
      const [signed, unsigned] = [graph.apply('or', node, zero), graph.apply('ushr', node, zero)];
      return graph.select(
        graph.either(graph.apply('eq', node, signed), graph.apply('eq', node, unsigned)),
        signed,
        zero,
      );
    };
    return values.fold(value, ({ type, node }) => (type === NUMBER ? convert(node!) : zero), zero);
  }
}
