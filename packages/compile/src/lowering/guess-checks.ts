import type { Instruction } from '@ordo-ecs/kernel/internal';
import { isInt32, SMALL } from '../ir/facts.js';
import type { Node, Repetition } from '../ir/node.js';
import { operationOf } from '../operations/table.js';
import type { Program } from './program.js';

/** The rows in which the guess at one place in the callback is wrong. */
interface Check {
  readonly loop: Repetition | undefined;
  readonly id: number;
  /** A condition, or else a u32 that is too large in such rows. Those are joined first, and tested once. */
  readonly wrong: Instruction;
}

/** Tests what a program has guessed. A row whose guess fails in a loop leaves it, and the program then stops. */
export class GuessChecks {
  private readonly to: Program;
  private readonly checks: Check[] = [];
  private readonly waiting: { loop: Repetition | undefined; id: number; operands: Instruction[] }[] = [];
  private done = 0;

  constructor(to: Program) {
    this.to = to;
  }

  add({ loop, id, path }: Pick<Node, 'loop' | 'id' | 'path'>, wrong: Instruction): void {
    this.checks.push({ loop, id, wrong: this.to.along(path, wrong, loop) });
  }

  rightBefore(loop: Repetition | undefined, id: number): Instruction {
    const { build, facts, loops } = this.to;
    if (!facts.areAllowed) return build.true;
    // Any guess may yet be made, so its operand comes last.
    const operands: Instruction[] = [];
    this.waiting.push({ loop, id, operands });
    const details = { uniform: false, within: loops.innerLoop(loop), cost: 0 };
    return build.add('guessed right', 'condition', operands, ([{ parts }]) => parts, details);
  }

  /** Makes the check of one more guess, and returns whether there was one. */
  lowerNext(): boolean {
    const { to } = this;
    const { build, facts } = to;
    const node = facts.made[this.done];
    if (node === undefined) return false;
    this.done++;
    build.rank = node.id;
    if (node.op !== 'carried' && !operationOf(node).isBits?.(node)) {
      this.add(node, build.not(build.op('le', build.op('abs', to.as('f32', node)), SMALL)));
      return true;
    }
    const bits = to.as('i32', node);
    const biased = build.op('add', bits, SMALL);
    // As a u32, a number just below 2³² would pass for a small negative one.
    const isSigned = node.op === 'carried' || facts.areSure(isInt32, node);
    const high = build.convert(isSigned ? biased : build.op('or', biased, bits), 'u32');
    this.add(node, node.path ? build.op('ge', high, 2 * SMALL) : high);
    return true;
  }

  /** The rows in which any guess is wrong. */
  finish(): Instruction {
    const { build, loops } = this.to;
    for (let depth = Math.max(0, ...this.checks.map(({ loop }) => loop?.depth ?? 0)); depth > 0; depth--) {
      for (const loop of new Set(
        this.checks.flatMap((check) => (check.loop?.depth === depth ? check.loop : [])),
      )) {
        build.rank = loop.end;
        this.add(
          { loop: loop.outer, id: loop.end, path: loop.path },
          loops.abandon(loop, this.wrongBefore(loop, Infinity)),
        );
      }
    }
    for (const { loop, id, operands } of this.waiting) {
      build.rank = id;
      const wrong = this.wrongBefore(loop, id);
      operands.push(wrong === build.false ? build.true : build.not(wrong));
    }
    build.rank = Number.MAX_VALUE;
    return this.wrongBefore(undefined, Infinity);
  }

  private wrongBefore(loop: Repetition | undefined, id: number): Instruction {
    const { build } = this.to;
    const found = this.checks
      .filter((check) => check.loop === loop && check.id < id)
      .map(({ wrong }) => wrong);
    const join = (all: Instruction[]) => all.reduce((a, b) => build.op('or', a, b));
    const [numbers, conditions] = ['u32', 'condition'].map((type) =>
      found.filter((each) => each.type === type),
    );
    if (numbers.length > 0) conditions.push(build.op('ge', join(numbers), 2 * SMALL));
    return conditions.length > 0 ? join(conditions) : build.false;
  }
}
