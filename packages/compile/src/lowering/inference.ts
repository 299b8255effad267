import { type Facts, ifSmall, sameFacts } from '../ir/facts.js';
import type { Node } from '../ir/node.js';
import type { Knowledge, Test } from '../operations/operation.js';
import { operationOf } from '../operations/table.js';

interface Inferred {
  /** What always holds. */
  readonly sure: Facts;
  /** What holds if the guesses at this node and below it are right. The same object if they add nothing. */
  readonly likely: Facts;
  /** Whether `likely` guesses that this very node is a small integer. */
  readonly isGuess: boolean;
}

/** Works out the type and range of each number. */
export class Inference {
  private readonly known = new Map<Node, Inferred>();
  private readonly classOf: (uniform: Node) => Facts;

  constructor(classOf: (uniform: Node) => Facts) {
    this.classOf = classOf;
  }

  of(node: Node): Inferred {
    if (!this.known.has(node)) this.known.set(node, this.infer(node));
    return this.known.get(node)!;
  }

  private infer(node: Node): Inferred {
    if (node.uniform && node.op !== 'constant') {
      const facts = this.classOf(node);
      return { sure: facts, likely: facts, isGuess: false };
    }
    const { range, isUsuallySmall } = operationOf(node);
    const likelyOf = (operand: Node) => this.of(operand).likely;
    const sure = range!(node, (operand) => this.of(operand).sure);
    const derived = range!(node, likelyOf);
    const guessed = isUsuallySmall?.(node, likelyOf) ? ifSmall(derived) : derived;
    return { sure, likely: sameFacts(guessed, sure) ? sure : guessed, isGuess: !sameFacts(guessed, derived) };
  }
}

/** The facts as one program sees them. If it may guess, it remembers the guesses that it has to check. */
export class Guesses implements Knowledge {
  readonly areAllowed: boolean;
  private readonly inference: Inference;
  private readonly trusted = new Set<Node>();

  constructor(inference: Inference, areAllowed: boolean) {
    this.inference = inference;
    this.areAllowed = areAllowed;
  }

  sure(node: Node): Facts {
    return this.inference.of(node).sure;
  }

  areSure(test: Test, ...nodes: Node[]): boolean {
    return nodes.every((node) => test(this.sure(node)));
  }

  areLikely(test: Test, ...nodes: Node[]): boolean {
    return nodes.every((node) => test(this.inference.of(node)[this.areAllowed ? 'likely' : 'sure']));
  }

  hold(test: Test, ...nodes: Node[]): boolean {
    if (!this.areLikely(test, ...nodes)) return false;
    for (const node of nodes) if (!this.areSure(test, node)) this.trust(node);
    return true;
  }

  /** The nodes that are taken to be small integers, with those that are added on the way. */
  *made(): Iterable<Node> {
    for (const node of this.trusted) if (this.inference.of(node).isGuess) yield node;
  }

  private trust(node: Node): void {
    const { sure, likely } = this.inference.of(node);
    if (sure === likely || this.trusted.has(node)) return;
    this.trusted.add(node);
    // These are the operands that its range comes from.
    operationOf(node).range!(node, (operand) => (this.trust(operand), this.sure(operand)));
  }
}
