import { either, type Facts, facts, ifSmall, isPlainInt32, sameFacts, SMALL } from '../ir/facts.js';
import type { Node, Repetition } from '../ir/node.js';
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

/** Rounds in which a carried range may grow as it likes. After them a bound that moves jumps, so that it settles. */
const FREE_ROUNDS = 2;

function widened(before: Facts, after: Facts): Facts {
  const jump = (bound: number) =>
    [2 ** 31 - 1, 2 ** 32 - 1, 2 ** 53, Infinity].find((limit) => bound <= limit)!;
  const min = after.min < before.min ? -1 - jump(-1 - after.min) : after.min;
  const max = after.max > before.max ? jump(after.max) : after.max;
  return facts(min, max, { ...after, single: after.single && !after.whole });
}

function isInside({ loop }: Node, outer: Repetition): boolean {
  while (loop && loop !== outer) loop = loop.outer;
  return loop !== undefined;
}

/** Works out the type and range of each number. */
export class Inference {
  private readonly known = new Map<Node, Inferred>();
  private readonly classOf: (uniform: Node) => Facts;

  constructor(classOf: (uniform: Node) => Facts) {
    this.classOf = classOf;
  }

  of(node: Node): Inferred {
    if (!this.known.has(node) && node.op === 'carried') this.settle(node.data.loop);
    if (!this.known.has(node)) this.known.set(node, this.infer(node));
    return this.known.get(node)!;
  }

  /** Finds facts for what a loop carries that hold in every round. */
  private settle(loop: Repetition): void {
    const numbers = loop.carried.filter(({ formula }) => formula === undefined);
    const initials = numbers.map(({ data }) => this.of(data.initial));
    let sure = initials.map((initial) => initial.sure);
    let guessed = numbers.map(() => false);
    /** What a round hands on, given those. */
    const round = () => {
      for (const node of this.known.keys()) if (isInside(node, loop)) this.known.delete(node);
      numbers.forEach((node, index) => {
        const likely = guessed[index] ? facts(Math.max(sure[index].min, -SMALL) | 0, SMALL) : sure[index];
        this.known.set(node, { sure: sure[index], likely, isGuess: guessed[index] });
      });
      return numbers.map(({ data }) => this.of(data.next));
    };
    for (let rounds = 0; ; rounds++) {
      const joined = round().map((next, index) => either(sure[index], next.sure));
      if (joined.every((each, index) => sameFacts(each, sure[index]))) break;
      sure = rounds < FREE_ROUNDS ? joined : joined.map((each, index) => widened(sure[index], each));
    }
    // A sum over a list is cheaper to keep as an f64 than to check in each round.
    guessed = initials.map(
      ({ likely }, index) => !loop.isBounded && isPlainInt32(likely) && !isPlainInt32(sure[index]),
    );
    for (let before = -1; before !== guessed.filter(Boolean).length;) {
      before = guessed.filter(Boolean).length;
      guessed = round().map(({ likely }, index) => guessed[index] && isPlainInt32(likely));
    }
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
  /** The nodes that are taken to be small integers. */
  readonly made: Node[] = [];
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

  private trust(node: Node): void {
    const { sure, likely, isGuess } = this.inference.of(node);
    if (sure === likely || this.trusted.has(node)) return;
    this.trusted.add(node);
    if (isGuess) this.made.push(node);
    // These are the operands that its range comes from.
    operationOf(node).range!(node, (operand) => (this.trust(operand), this.sure(operand)));
  }
}
