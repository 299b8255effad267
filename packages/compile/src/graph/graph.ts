import { tooLarge } from '../ir/unsupported.js';
import { anything, type Facts, isInteger, isPlainInt32 } from '../ir/facts.js';
import { ALWAYS, type Formula, Formulas, NEVER } from '../ir/formulas.js';
import type { Carry, NodeDefinition, Node, Path, PlainOp, Repetition } from '../ir/node.js';
import { operationOf } from '../operations/table.js';

/** A loop's body is read a few times, so not all of these are kept. */
const MAX_NODES = 30_000;
/** Later stages recurse through operands. */
const MAX_HEIGHT = 800;

function commonPath(a: Path | undefined, b: Path | undefined): Path | undefined {
  while (a !== b && a && b) {
    if (a.depth > b.depth) a = a.outer;
    else b = b.outer;
  }
  return a && b;
}

function innermost(nodes: readonly Node[]): Repetition | undefined {
  let found: Repetition | undefined;
  for (const { loop } of nodes) if (loop && loop.depth > (found?.depth ?? 0)) found = loop;
  return found;
}

/** Makes nodes. It folds constants, shares equal nodes, and settles the conditions that logic alone can. */
export class Graph {
  /** The path of the code that is being read. */
  path: Path | undefined = undefined;
  /** The innermost loop that is being read. */
  loop: Repetition | undefined = undefined;
  readonly true: Node;
  readonly false: Node;
  private readonly formulas = new Formulas();
  private readonly nodes = new Map<string, Node>();
  private readonly dataIds = new Map<unknown, number>();
  private readonly facts = new Map<Node, Facts>();
  private count = 0;

  constructor() {
    this.true = this.add({ op: 'constant', data: 1 }, [], ALWAYS);
    this.false = this.add({ op: 'constant', data: 0 }, [], NEVER);
  }

  number(value: number): Node {
    return this.node({ op: 'constant', data: value });
  }

  boolean(value: boolean): Node {
    return value ? this.true : this.false;
  }

  apply(op: Exclude<PlainOp, 'not' | 'select'>, ...operands: Node[]): Node {
    const [a] = operands;
    // A boolean that was stored as 1 or 0 is read back as the same condition.
    if (op === 'truthy' && a.op === 'select' && a.operands.slice(1).every((side) => side.op === 'constant')) {
      return this.select(a.operands[0], this.apply(op, a.operands[1]), this.apply(op, a.operands[2]));
    }
    return this.node({ op }, operands);
  }

  node(definition: NodeDefinition, operands: readonly Node[] = []): Node {
    const { meaning, condition, range } = operationOf(definition);
    const isCondition = condition !== undefined && range === undefined;
    if (meaning && operands.length > 0 && operands.every(({ op }) => op === 'constant')) {
      const value = meaning(
        definition.data,
        operands.map(({ data }) => data as number),
      );
      return isCondition ? this.boolean(value === 1) : this.number(value);
    }
    return this.share(definition, operands, () => (isCondition ? this.formulas.unknown() : undefined));
  }

  /** `index === n`, where `isValid` says that the index is within a range that holds `n`. Logic then knows that too. */
  isIndex(index: Node, n: number, isValid: Node): Node {
    const operands = [index, this.number(n)];
    if (index.op === 'constant') return this.apply('eq', ...operands);
    return this.share({ op: 'eq' }, operands, () =>
      this.formulas.choose(this.formulas.unknown(), isValid.formula!, NEVER),
    );
  }

  /** Where a number is an index of an array of some length. */
  isWithin(index: Node, length: Node): Node {
    const known = this.factsOf(index);
    const isSure = length.op === 'constant' && isInteger(known) && known.min >= 0 && known.max < length.data;
    const isNever = length.op === 'constant' && (length.data === 0 || known.min >= length.data);
    return isSure || isNever ? this.boolean(isSure) : this.apply('within', index, length);
  }

  /** `number | 0`. */
  integer(number: Node): Node {
    return isPlainInt32(this.factsOf(number)) ? number : this.apply('or', number, this.number(0));
  }

  not(condition: Node): Node {
    if (condition.op === 'constant') return this.boolean(condition === this.false);
    if (condition.op === 'not') return condition.operands[0];
    return this.share({ op: 'not' }, [condition], () =>
      this.formulas.choose(condition.formula!, NEVER, ALWAYS),
    );
  }

  both(a: Node, b: Node): Node {
    return this.select(a, b, this.false);
  }

  either(a: Node, b: Node): Node {
    return this.select(a, this.true, b);
  }

  /** Chooses between two numbers, or between two conditions. */
  select(condition: Node, a: Node, b: Node): Node {
    if (condition.op === 'constant') return condition === this.true ? a : b;
    if (condition.op === 'not') return this.select(condition.operands[0], b, a);
    if (a.op === 'select' && a.operands[0] === condition) a = a.operands[1];
    if (b.op === 'select' && b.operands[0] === condition) b = b.operands[2];
    if (a === b) return a;
    // The rows that do not enter a loop keep their values in it.
    if (a.op === 'result' && a.data.initial === b && a.data.loop.path?.condition === condition) return a;
    if (a.formula === undefined) return this.share({ op: 'select' }, [condition, a, b], () => undefined);
    const formula = this.formulas.choose(condition.formula!, a.formula, b.formula!);
    if (a === this.false && b === this.true) return this.not(condition);
    const known = [this.true, this.false, condition, a, b].find((node) => node.formula === formula);
    return known ?? this.share({ op: 'select' }, [condition, a, b], () => formula);
  }

  /** Whether a condition holds in all the rows on the current path, in none, or `undefined` if that is not known. */
  decide({ formula }: Node): boolean | undefined {
    const reached = this.path?.formula ?? ALWAYS;
    const holding = this.formulas.choose(formula!, reached, NEVER);
    return holding === reached ? true : holding === NEVER ? false : undefined;
  }

  /** The simplest form of a node on the current path. */
  narrow(node: Node): Node {
    const known = node.formula === undefined ? undefined : this.decide(node);
    if (known !== undefined) return this.boolean(known);
    const side = node.op === 'select' ? this.decide(node.operands[0]) : undefined;
    return side === undefined ? node : this.narrow(node.operands[side ? 1 : 2]);
  }

  /** Makes nodes for another path than the current one. */
  on<T>(path: Path | undefined, make: () => T): T {
    const current = this.path;
    this.path = path;
    const made = make();
    this.path = current;
    return made;
  }

  /** The current path, for the rows where a condition holds. */
  pathWith(condition: Node): Path {
    const outer = this.path;
    const formula = this.formulas.choose(condition.formula!, outer?.formula ?? ALWAYS, NEVER);
    return { condition, outer, depth: (outer?.depth ?? 0) + 1, formula };
  }

  /** Starts a loop on the current path. Its first carried value says which rows are still in it. */
  openLoop(isBounded: boolean): Repetition {
    const { loop: outer, path } = this;
    this.loop = { outer, depth: (outer?.depth ?? 0) + 1, path, isBounded, carried: [], end: 0 };
    this.carry(this.true);
    return this.loop;
  }

  /** A value that the innermost loop hands from round to round. */
  carry(initial: Node): Node & { op: 'carried' } {
    const loop = this.loop!;
    const data: Carry = { loop, initial, next: initial };
    const node = this.add({ op: 'carried', data }, [], this.formulaLike(initial)) as Node & { op: 'carried' };
    loop.carried.push(node);
    return node;
  }

  closeLoop(): void {
    this.loop!.end = this.count++;
    this.loop = this.loop!.outer;
  }

  /** What a carried value is once its loop is closed. */
  result(carried: Node & { op: 'carried' }): Node {
    return this.add({ op: 'result', data: carried.data }, [carried], this.formulaLike(carried));
  }

  /** What is known of a number whatever the inputs are, and however its loop goes on. */
  private factsOf(node: Node): Facts {
    if (!this.facts.has(node)) {
      const { range } = operationOf(node);
      const isOpen = range === undefined || node.op === 'carried' || node.op === 'result';
      this.facts.set(node, isOpen ? anything() : range(node, (operand) => this.factsOf(operand)));
    }
    return this.facts.get(node)!;
  }

  private formulaLike({ formula }: Node): Formula | undefined {
    return formula === undefined ? undefined : this.formulas.unknown();
  }

  /** The current path, as far as it is outside the loops that are inside a given one. */
  private pathIn(home: Repetition | undefined): Path | undefined {
    let { path, loop } = this;
    for (; loop && loop !== home; loop = loop.outer) path = commonPath(path, loop.path);
    return path;
  }

  private share(
    definition: NodeDefinition,
    operands: readonly Node[],
    formula: () => Formula | undefined,
  ): Node {
    // A Map would take -0 for 0.
    const data = Object.is(definition.data, -0) ? '-0' : definition.data;
    if (!this.dataIds.has(data)) this.dataIds.set(data, this.dataIds.size);
    const key = `${definition.op} ${this.dataIds.get(data)} ${operands.map(({ id }) => id).join()}`;
    let node = this.nodes.get(key);
    const path = node && commonPath(node.path, this.pathIn(node.loop));
    if (node && (path === node.path || node.uniform || !operationOf(node).isCostly)) node.path = path;
    else this.nodes.set(key, (node = this.add(definition, operands, formula())));
    return node;
  }

  private add({ op, data }: NodeDefinition, operands: readonly Node[], formula: Formula | undefined): Node {
    const height = 1 + Math.max(0, ...operands.map((operand) => operand.height));
    if (this.count >= MAX_NODES || height > MAX_HEIGHT) throw tooLarge();
    const { meaning, isCostly } = operationOf({ op });
    const uniform = op === 'input' || (meaning !== undefined && operands.every((operand) => operand.uniform));
    const isOfRound = op === 'carried' || op === 'rounds';
    // What does not change from round to round is computed before the loop, unless it must know which rows reach it.
    const loop = isOfRound || op === 'result' || (isCostly && !uniform) ? this.loop : innermost(operands);
    // A field's old value is kept in the rows that skip an assignment, so it matters off the path too.
    const path = operands.length === 0 && !isOfRound ? undefined : this.pathIn(loop);
    return { op, data, id: this.count++, operands, formula, uniform, height, loop, path } as Node;
  }
}
