import type { Node } from '../graph/node.js';
import {
  anything,
  either,
  type Facts,
  factsOfConstant,
  factsOfStorage,
  ifSmall,
  magnitudeOf,
  RULES,
  sameFacts,
  square,
} from './facts.js';

export interface Knowledge {
  /** What always holds. */
  readonly sure: Facts;
  /** What holds if the guesses at this node and below it are right. The same object if they add nothing. */
  readonly likely: Facts;
  /** Whether `likely` guesses that this very node is a small integer. */
  readonly isGuess: boolean;
}

export const ROUNDINGS: readonly string[] = ['floor', 'ceil', 'trunc', 'round'];

/** Works out the type and range of each number. */
export class Inference {
  readonly #known = new Map<Node, Knowledge>();
  readonly #classOf: (uniform: Node) => Facts;

  constructor(classOf: (uniform: Node) => Facts) {
    this.#classOf = classOf;
  }

  of(node: Node): Knowledge {
    let known = this.#known.get(node);
    if (known === undefined) {
      const sure = this.#derive(node, 'sure');
      const derived = this.#derive(node, 'likely');
      const guessed = this.#isUsuallySmall(node) ? ifSmall(derived) : derived;
      const likely = sameFacts(guessed, sure) ? sure : guessed;
      this.#known.set(node, (known = { sure, likely, isGuess: !sameFacts(guessed, derived) }));
    }
    return known;
  }

  #derive(node: Node, kind: 'sure' | 'likely'): Facts {
    if (node.op === 'constant') return factsOfConstant(node.data);
    if (node.uniform) return this.#classOf(node);
    if (node.op === 'load') return factsOfStorage(node.data.storage);
    if (node.op === 'entity') return factsOfStorage('i32');
    if (node.op === 'call') return anything();
    const [a, b] = node.operands.slice(node.op === 'select' ? 1 : 0).map((operand) => this.of(operand)[kind]);
    if (node.op === 'select') return either(a, b);
    if (node.op === 'mul' && node.operands[0] === node.operands[1]) return square(a);
    return RULES[node.op as keyof typeof RULES](a, b);
  }

  /** Integer fields are, and so are the integers that are made from fractions. */
  #isUsuallySmall(node: Node): boolean {
    if (node.uniform) return false;
    if (node.op === 'load') return node.data.storage[0] !== 'f' && !node.data.isHandle;
    const truncates = node.op === 'or' && node.operands[1].op === 'constant' && node.operands[1].data === 0;
    return (truncates || ROUNDINGS.includes(node.op)) && !this.of(node.operands[0]).likely.whole;
  }
}

type Test = (facts: Facts) => boolean;

/** The facts as one program sees them. If it may guess, it remembers the guesses that it has to check. */
export class Guesses {
  readonly areAllowed: boolean;
  readonly #inference: Inference;
  readonly #trusted = new Set<Node>();

  constructor(inference: Inference, areAllowed: boolean) {
    this.#inference = inference;
    this.areAllowed = areAllowed;
  }

  areSure(test: Test, ...nodes: Node[]): boolean {
    return nodes.every((node) => test(this.#inference.of(node).sure));
  }

  /** The most that two numbers can be apart. */
  distance(a: Node, b: Node): number {
    return magnitudeOf(RULES.sub(this.#inference.of(a).sure, this.#inference.of(b).sure));
  }

  /** For choosing between ways that are all exact. */
  areLikely(test: Test, ...nodes: Node[]): boolean {
    return nodes.every((node) => test(this.#inference.of(node)[this.areAllowed ? 'likely' : 'sure']));
  }

  /** Whether the program may rely on a test of some nodes. */
  hold(test: Test, ...nodes: Node[]): boolean {
    if (!this.areLikely(test, ...nodes)) return false;
    for (const node of nodes) if (!this.areSure(test, node)) this.#trust(node);
    return true;
  }

  /** The nodes that are taken to be small integers, with those that are added on the way. */
  *made(): Iterable<Node> {
    for (const node of this.#trusted) if (this.#inference.of(node).isGuess) yield node;
  }

  #trust(node: Node): void {
    const { sure, likely } = this.#inference.of(node);
    if (sure === likely || this.#trusted.has(node)) return;
    this.#trusted.add(node);
    if (node.op === 'load') return;
    for (const operand of node.operands) if (operand.formula === undefined) this.#trust(operand);
  }
}
