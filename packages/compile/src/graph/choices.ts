import type { Node } from '../ir/node.js';
import type { Graph } from './graph.js';
import { isThing, NUMBER, type Thing, type Value, type ValueMaker } from './values.js';

/** The most cases that a computed key or index is split into. */
export const MAX_CHOICES = 128;
/** Fewer numbers are faster to select among than to look up. */
const SHORTEST_TABLE = 4;

/** What choices are made of. */
interface ChoiceParts {
  readonly graph: Graph;
  readonly values: ValueMaker;
  branch(condition: Node, whenTrue: () => Value, whenFalse: () => Value): Value;
  /** Does something, and then passes its result and all that it has assigned through `improve`. */
  revise(action: () => Value, improve: (value: Value) => Value): Value;
}

/** Does one of several things, by an integer that differs from row to row. */
export class Choices {
  private readonly branches: ChoiceParts;
  /** What stands for any of some objects from the inputs. */
  private readonly groups = new Map<Thing, readonly Thing[]>();

  constructor(branches: ChoiceParts) {
    this.branches = branches;
  }

  /** The rows on the path have an index from 0 up to `count`. */
  among(index: Node, count: number, action: (index: number) => Value): Value {
    const { values } = this.branches;
    if (index.op === 'constant') return index.data >= 0 && index.data < count ? action(index.data) : [];
    const results: Value[] = [];
    const keys = Array.from({ length: count }, (_, key) => key);
    const joined = this.branches.revise(
      () => this.bisect(index, keys, (key) => (results[key] = action(key))),
      (value) =>
        value.map((each) =>
          each.type === NUMBER ? { ...each, node: this.tabulate(index, keys, each.node!) } : each,
        ),
    );
    const cases = keys.map((key) => (results[key]?.length === 1 ? results[key][0] : undefined));
    const things = cases.flatMap((each) =>
      each && isThing(each.type) && each.type.isInput ? each.type : [],
    );
    return things.length === count && joined.length > 1 ? values.of(this.groupOf(things), index) : joined;
  }

  /** `among` for any number, with `otherwise` where it is no index. */
  within(index: Node, count: number, action: (index: number) => Value, otherwise: () => Value): Value {
    const { graph } = this.branches;
    const isIndex = graph.isWithin(index, graph.number(count));
    return this.branches.branch(isIndex, () => this.among(graph.integer(index), count, action), otherwise);
  }

  /**
   * Acts on the last of some ascending keys that is not above a number, or else on the first. Programs skip a side
   * that no row takes, so rows that agree pay for a few tests and one action.
   */
  bisect(number: Node, keys: readonly number[], action: (key: number) => Value | void): Value {
    const { graph } = this.branches;
    if (keys.length <= 1) return (keys.length === 1 && action(keys[0])) || [];
    const middle = keys.length >> 1;
    return this.branches.branch(
      graph.apply('lt', number, graph.number(keys[middle])),
      () => this.bisect(number, keys.slice(0, middle), action),
      () => this.bisect(number, keys.slice(middle), action),
    );
  }

  /** Makes a look-up of a tree of selections that ends in uniform numbers. */
  private tabulate(index: Node, keys: readonly number[], tree: Node): Node {
    const leafOf = (key: number, node: Node): Node => {
      const [test, below, above] = node.operands;
      const [number, limit] = node.op === 'select' && test.op === 'lt' ? test.operands : [];
      return number === index && limit.op === 'constant'
        ? leafOf(key, key < limit.data ? below : above)
        : node;
    };
    const leaves = keys.map((key) => leafOf(key, tree));
    const isTable = new Set(leaves).size >= SHORTEST_TABLE && leaves.every(({ uniform }) => uniform);
    return isTable ? this.branches.graph.apply('pick', index, ...leaves) : tree;
  }

  /** A member of each becomes one table, as in `KINDS[unit.kind].speed`. */
  private groupOf(things: readonly Thing[]): Thing {
    const { values } = this.branches;
    for (const [group, members] of this.groups)
      if (members.length === things.length && members.every((each, at) => each === things[at])) return group;
    const group: Thing = {
      kind: 'thing',
      label: things[0].label,
      get: (key, which) => {
        let isComplete = true;
        const found = this.among(
          which!,
          things.length,
          (at) => things[at].get?.(key) ?? ((isComplete = false), []),
        );
        return isComplete ? found : undefined;
      },
      cases: (which) => this.bisect(which, [...things.keys()], (at) => values.of(things[at])),
    };
    this.groups.set(group, things);
    return group;
  }
}
