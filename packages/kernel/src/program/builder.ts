import * as wasm from '../wasm/code.js';
import { lanewise } from './lanes.js';
import { eachPart, type Gate, type InnerLoop, type Instruction, type LaneType } from './loop-program.js';
import { type LoopProgram, partsOf, type ValueType } from './loop-program.js';
import { arrange } from './arrange.js';
import { VECTOR_OPERATIONS, type VectorOperation } from './vector-operations.js';

export type VectorName = keyof typeof VECTOR_OPERATIONS;

type Details = Partial<
  Pick<Instruction, 'cost' | 'column' | 'uniform' | 'gates' | 'within' | 'scratch' | 'isInTurn'>
>;

/** Makes the instructions of one program. */
export class Builder {
  /** Instructions are laid out by the rank at which they were made, which keeps each branch in one piece. */
  rank = 0;
  readonly true: Instruction;
  readonly false: Instruction;
  private readonly ranks = new Map<Instruction, number>();
  private readonly leaves = new Map<string, Instruction>();
  private readonly negated = new Map<Instruction, Instruction>();
  private readonly imports: string[] = [];

  constructor() {
    this.true = this.constant('condition', -1);
    this.false = this.constant('condition', 0);
  }

  add(
    name: string,
    type: LaneType,
    operands: readonly Instruction[],
    encode: Instruction['encode'],
    details?: Details,
  ): Instruction {
    const uniform = operands.every((operand) => operand.uniform);
    let within: InnerLoop | undefined;
    for (const operand of operands)
      if ((operand.within?.depth ?? 0) > (within?.depth ?? 0)) within = operand.within;
    const instruction = { name, type, operands, encode, uniform, within, ...details };
    this.ranks.set(instruction, this.rank);
    return instruction;
  }

  /** A uniform value without operands, which is made once for each name. */
  leaf(name: string, type: LaneType, encodePart: () => wasm.Code): Instruction {
    const key = `${type} ${name}`;
    if (!this.leaves.has(key))
      this.leaves.set(
        key,
        this.add(name, type, [], () => eachPart(type, encodePart)),
      );
    return this.leaves.get(key)!;
  }

  constant(type: ValueType, value: number): Instruction {
    return this.leaf(Object.is(value, -0) ? '-0' : String(value), type, () => {
      const lanes =
        type === 'f64' ? new Float64Array(2) : new (type === 'f32' ? Float32Array : Int32Array)(4);
      return wasm.constantVector(lanes.fill(value).buffer);
    });
  }

  /** The number at an address, in every row. */
  parameter(name: string, type: ValueType, address: wasm.Code): Instruction {
    return this.leaf(name, type, () => wasm.loadSplat(address, type === 'f64' ? 8 : 4));
  }

  /** A number takes the type of the first operand. */
  op(name: VectorName, first: Instruction, ...rest: (Instruction | number)[]): Instruction {
    const type = first.type as ValueType;
    const operands = rest.map((each) => (typeof each === 'number' ? this.constant(type, each) : each));
    return this.apply(name, [first, ...operands]);
  }

  convert(value: Instruction, type: Exclude<ValueType, 'condition'>): Instruction {
    return value.type === type ? value : this.op(type, value);
  }

  select(condition: Instruction, a: Instruction, b: Instruction): Instruction {
    if (condition === this.true || a === b) return a;
    if (a === this.true) return this.either(condition, b);
    if (b === this.true) return this.either(this.not(condition), a);
    const [open, closed] = [this.gate(condition, true), this.gate(condition, false)];
    if (!open.holds) return this.select(open.condition, b, a);
    const zero = this.constant(a.type as ValueType, 0);
    if (b === zero) return this.apply('where', [a, condition], [open]);
    if (a === zero) return this.apply('unless', [b, condition], [closed]);
    return this.apply('select', [a, b, condition], [open, closed]);
  }

  /** `b` may be skipped where `a` is false. */
  both(a: Instruction, b: Instruction): Instruction {
    return b === this.true ? a : this.select(a, b, this.false);
  }

  either(a: Instruction, b: Instruction): Instruction {
    if (a === this.false || b === this.false) return a === this.false ? b : a;
    return this.apply('or', [b, a], [this.gate(a, false)]);
  }

  not(condition: Instruction): Instruction {
    const original = this.negated.get(condition);
    if (original) return original;
    const negation = this.op('not', condition);
    this.negated.set(negation, condition);
    return negation;
  }

  gate(condition: Instruction, holds: boolean): Gate {
    const original = this.negated.get(condition);
    return original ? { condition: original, holds: !holds } : { condition, holds };
  }

  /** The code that calls the JavaScript function of this name. */
  call(name: string, operand: wasm.Code): wasm.Code {
    if (!this.imports.includes(name)) this.imports.push(name);
    return wasm.call(this.imports.indexOf(name), operand);
  }

  /** The instruction that runs a new loop, which its caller then gives what it carries. */
  loop(outer: InnerLoop | undefined): Instruction & { readonly runs: InnerLoop } {
    const runs = { outer, depth: (outer?.depth ?? 0) + 1, carried: [], values: [] };
    return Object.assign(
      this.add('loop', 'none', [], () => [], { uniform: false, within: outer }),
      { runs },
    );
  }

  /** What a value is at the start of a round. */
  carried(within: InnerLoop, type: LaneType): Instruction {
    return this.add('carried', type, [], () => [], { uniform: false, within });
  }

  /** What a carried value is when its loop has ended. */
  result(loop: Instruction, carried: Instruction): Instruction {
    return this.add('result', carried.type, [loop, carried], ([, { parts }]) => parts, {
      within: loop.within,
      cost: 0,
    });
  }

  /** The program that has these effects, with the instructions that they need. */
  finish(effects: readonly Instruction[]): LoopProgram {
    const { ranks } = this;
    const values = arrange(
      [...ranks.keys()].sort((a, b) => ranks.get(a)! - ranks.get(b)!),
      effects,
    );
    const columns = new Set([...values, ...effects].flatMap(({ column }) => column ?? []));
    return { values, effects, columns: [...columns], imports: this.imports };
  }

  private apply(name: VectorName, operands: Instruction[], gates?: Gate[]): Instruction {
    const operation: VectorOperation = VECTOR_OPERATIONS[name];
    const from = operands[0].type as ValueType;
    const type = operation.gives ?? from;
    const encoding = operation[from]!;
    const encode = typeof encoding === 'number' ? lanewise(encoding) : encoding;
    const cost = (operation.cost ?? 1) * Math.max(partsOf(from), partsOf(type));
    return this.add(name, type, operands, (lanes) => encode(...lanes), { cost, ...(gates && { gates }) });
  }
}
