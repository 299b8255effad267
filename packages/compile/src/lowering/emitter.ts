import {
  apply,
  ARITHMETIC,
  COMPARISONS,
  constant,
  CONVERSIONS,
  parameter,
  SELECT,
  wasm,
} from '@ordo-ecs/kernel/internal';
import type {
  Gate,
  Import,
  Instruction,
  KernelType,
  LaneType,
  LoopProgram,
  ValueType,
} from '@ordo-ecs/kernel/internal';
import { tooLarge } from '../unsupported.js';

/** Each takes up to four of a function's 50,000 locals. */
const MAX_INSTRUCTIONS = 10_000;

export const AND = 0x4e;
const AND_NOT = 0x4f;
export const OR = 0x50;

type Details = Partial<Pick<Instruction, 'cost' | 'column' | 'uniform'>>;

/** Makes the instructions of one program. */
export class Emitter {
  /** The number of the node that is being lowered. Code in that order keeps each branch in one piece. */
  rank = 0;
  readonly true: Instruction;
  readonly false: Instruction;
  readonly #ranks = new Map<Instruction, number>();
  readonly #leaves = new Map<string, Instruction>();
  readonly #negated = new Map<Instruction, Instruction>();
  readonly #imports: Import[] = [];

  constructor() {
    this.true = this.constant('condition', -1);
    this.false = this.constant('condition', 0);
  }

  add(instruction: Instruction): Instruction {
    if (this.#ranks.size >= MAX_INSTRUCTIONS) throw tooLarge();
    let { rank } = this;
    for (const operand of instruction.operands) rank = Math.max(rank, this.#ranks.get(operand)!);
    this.#ranks.set(instruction, rank);
    return instruction;
  }

  custom(
    type: LaneType,
    operands: Instruction[],
    encode: Instruction['encode'],
    details?: Details,
  ): Instruction {
    return this.add({
      type,
      operands,
      encode,
      uniform: operands.every(({ uniform }) => uniform),
      ...details,
    });
  }

  constant(type: ValueType, value: number): Instruction {
    return this.leaf(`${type} ${Object.is(value, -0) ? '-0' : value}`, () => constant(type, value));
  }

  parameter(type: ValueType, slot: number): Instruction {
    return this.leaf(`${type} #${slot}`, () => parameter(type, slot));
  }

  /** An instruction without operands, which is made once. */
  leaf(key: string, make: () => Instruction): Instruction {
    if (!this.#leaves.has(key)) {
      const leaf = make();
      this.#leaves.set(key, leaf);
      this.#ranks.set(leaf, 0);
    }
    return this.#leaves.get(key)!;
  }

  /** An operation of the kernel language. A number takes the type of the first operand. */
  op(name: string, first: Instruction, ...rest: (Instruction | number)[]): Instruction {
    const type = first.type as ValueType;
    const form = (ARITHMETIC[name] ?? COMPARISONS[name]).find(({ simd }) => type in simd)!;
    const operands = [
      first,
      ...rest.map((each) => (typeof each === 'number' ? this.constant(type, each) : each)),
    ];
    const instruction = apply(form, name in COMPARISONS ? 'condition' : type, operands);
    const isSlow = name === 'div' || name === 'sqrt';
    return this.add(isSlow ? { ...instruction, cost: type === 'f64' ? 24 : 12 } : instruction);
  }

  /** A lane-by-lane instruction that the kernel language lacks. */
  raw(opcode: number, ...operands: Instruction[]): Instruction {
    return this.add(lanewise(opcode, operands));
  }

  /** Floats are truncated and clamped on their way to an integer. */
  convert(value: Instruction, type: KernelType): Instruction {
    if (value.type === type) return value;
    const form = CONVERSIONS[type].find(({ simd }) => value.type in simd)!;
    return this.add({ ...apply(form, type, [value]), cost: value.type === 'f64' || type === 'f64' ? 3 : 1 });
  }

  select(condition: Instruction, a: Instruction, b: Instruction): Instruction {
    if (condition === this.true || a === b) return a;
    if (a === this.true) return this.either(condition, b);
    if (b === this.true) return this.either(this.not(condition), a);
    const [open, closed] = [this.gate(condition, true), this.gate(condition, false)];
    if (!open.holds) return this.select(open.condition, b, a);
    const zero = a.type === 'f64' ? undefined : this.constant(a.type as ValueType, 0);
    if (b === zero) return this.add({ ...lanewise(AND, [a, condition]), gates: [open] });
    if (a === zero) return this.add({ ...lanewise(AND_NOT, [b, condition]), gates: [closed] });
    return this.add({ ...apply(SELECT, a.type, [a, b, condition]), gates: [open, closed] });
  }

  /** `b` may be skipped where `a` is false. */
  both(a: Instruction, b: Instruction): Instruction {
    return b === this.true ? a : this.select(a, b, this.false);
  }

  either(a: Instruction, b: Instruction): Instruction {
    if (a === this.false || b === this.false) return a === this.false ? b : a;
    return this.add({ ...lanewise(OR, [b, a]), gates: [this.gate(a, false)] });
  }

  not(condition: Instruction): Instruction {
    const original = this.#negated.get(condition);
    if (original) return original;
    const negation = this.op('not', condition);
    this.#negated.set(negation, condition);
    return negation;
  }

  gate(condition: Instruction, holds: boolean): Gate {
    const original = this.#negated.get(condition);
    return original ? { condition: original, holds: !holds } : { condition, holds };
  }

  /** The code that calls a JavaScript function. */
  call(wanted: Import): wasm.Code {
    const index = this.#imports.findIndex(
      ({ call, arity }) => call === wanted.call && arity === wanted.arity,
    );
    return [0x10, wasm.unsigned(index < 0 ? this.#imports.push(wanted) - 1 : index)];
  }

  /** The program that has these effects, with the instructions that they need. */
  finish(effects: readonly Instruction[]): LoopProgram {
    const needed = new Set(effects);
    for (const { operands, gate } of needed) {
      for (const operand of operands) needed.add(operand);
      if (gate) needed.add(gate.condition);
    }
    const ranks = this.#ranks;
    const values = [...ranks.keys()].filter((each) => needed.has(each));
    values.sort((a, b) => ranks.get(a)! - ranks.get(b)!);
    const columns = new Set([...needed].flatMap(({ column }) => column ?? []));
    return { values, effects, columns: [...columns], imports: this.#imports };
  }
}

function lanewise(opcode: number, operands: Instruction[]): Instruction {
  const { type } = operands[0];
  return apply({ simd: { [type]: opcode } }, type, operands);
}
