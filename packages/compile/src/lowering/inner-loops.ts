import { type InnerLoop, type Instruction, wasm } from '@ordo-ecs/kernel/internal';
import { isPlainInt32, isSingle, isUint32 } from '../ir/facts.js';
import type { Node, Repetition } from '../ir/node.js';
import type { Form } from '../operations/operation.js';
import type { Program } from './program.js';

interface Lowered {
  /** The instruction that runs the loop. */
  readonly runner: Instruction & { readonly runs: InnerLoop };
  counter: Instruction | undefined;
}

/** Lowers what loops carry. A round's work is lowered afterwards, as it needs those values itself. */
export class InnerLoops {
  private readonly to: Program;
  private readonly lowered = new Map<Repetition, Lowered>();
  private readonly waiting: { readonly node: Node & { op: 'carried' }; readonly value: Instruction }[] = [];

  constructor(to: Program) {
    this.to = to;
  }

  lower(node: Node & { op: 'rounds' | 'carried' | 'result' }): Instruction {
    const { to } = this;
    const { build } = to;
    if (node.op === 'rounds') {
      return build.add('splat', 'i32', [this.counter(node.data)], ([{ parts }]) => [wasm.splat(parts[0])]);
    }
    if (node.op === 'result')
      return build.result(this.open(node.data.loop).runner, to.repeated(node.operands[0]));
    const value = build.carried(this.innerLoop(node.data.loop)!, this.formOf(node));
    const [active] = node.data.loop.carried;
    this.waiting.push({ node, value });
    if (node !== active) to.repeated(active);
    return value;
  }

  innerLoop(loop: Repetition | undefined): InnerLoop | undefined {
    return loop && this.open(loop).runner.runs;
  }

  counter(loop: Repetition): Instruction {
    const { build } = this.to;
    const lowered = this.open(loop);
    if (lowered.counter === undefined) {
      // Only the first part is used, so that the engine keeps one number and not four.
      const value = build.carried(lowered.runner.runs, 'word');
      const plus = (name: string, step: number) =>
        build.add(
          name,
          'word',
          [value],
          ([{ parts }]) => parts.map(() => wasm.add(parts[0], wasm.i32(step))),
          { cost: 0 },
        );
      lowered.counter = plus('rounds', 0);
      lowered.runner.runs.carried.push({
        value,
        initial: build.leaf('0', 'word', () => wasm.i32(0)),
        next: plus('count', 1),
      });
    }
    return lowered.counter;
  }

  abandon(loop: Repetition, condition: Instruction): Instruction {
    const { build } = this.to;
    const { runner } = this.open(loop);
    const { carried } = runner.runs;
    const value = build.carried(runner.runs, 'condition');
    carried[0] = { ...carried[0], next: build.op('unless', carried[0].next, condition) };
    carried.push({ value, initial: build.false, next: build.op('or', value, condition) });
    return build.result(runner, value);
  }

  /** Lowers what one more carried value comes from, and returns whether there was one. */
  lowerNext(): boolean {
    const { to } = this;
    const { node, value } = this.waiting.pop() ?? {};
    if (!node || !value) return false;
    const { loop, initial, next } = node.data;
    const { carried } = value.within!;
    const form = value.type as Form;
    to.build.rank = node.id;
    if (node !== loop.carried[0])
      carried.push({ value, initial: to.as(form, initial), next: to.as(form, next) });
    else carried.unshift({ value, initial: this.entering(loop), next: to.as(form, next) });
    return true;
  }

  /** With the values of a hole, or of a wrong guess, a loop might never end. */
  private entering({ outer, path, end, isBounded }: Repetition): Instruction {
    const { to } = this;
    const reaching = to.reaching({ path, loop: outer });
    return isBounded ? reaching : to.build.op('and', reaching, to.checks.rightBefore(outer, end));
  }

  private formOf(node: Node): Form {
    const { facts } = this.to;
    if (node.formula !== undefined) return 'condition';
    if (
      facts.hold(isPlainInt32, node) ||
      facts.areSure((each) => isUint32(each) && !each.mayBeMinusZero, node)
    )
      return 'i32';
    return facts.areSure(isSingle, node) ? 'f32' : 'f64';
  }

  private open(loop: Repetition): Lowered {
    if (!this.lowered.has(loop)) {
      const { build } = this.to;
      const outer = this.innerLoop(loop.outer);
      const { rank } = build;
      build.rank = loop.end;
      this.lowered.set(loop, { runner: build.loop(outer), counter: undefined });
      build.rank = rank;
    }
    return this.lowered.get(loop)!;
  }
}
