// The instructions that both kernels and compiled callbacks are made of.
import type { Form } from '../language/operations.js';
import { ARRAYS, type ValueType, widthOf } from '../language/value-types.js';
import * as wasm from './encoding.js';
import { lanewise } from './lanes.js';
import { type Column, type Instruction, type LaneType, partsOf } from './loop-program.js';

export const PARAMETER_BYTES = 8;
const VECTOR_BYTES = 16;

/** Something for each part of a value. */
export function eachPart<T>(type: LaneType, encode: (part: number) => T): T[] {
  const parts = [];
  for (let part = 0; part < partsOf(type); part++) parts.push(encode(part));
  return parts;
}

export function constant(type: ValueType, value: number): Instruction {
  const lanes = new ARRAYS[type](VECTOR_BYTES / widthOf(type)).fill(value);
  const encode = () => eachPart(type, () => wasm.constantVector(lanes.buffer));
  return { type, uniform: true, operands: [], encode };
}

export function parameter(type: ValueType, index: number): Instruction {
  const encode = () => eachPart(type, () => wasm.loadSplat(index * PARAMETER_BYTES, widthOf(type)));
  return { type, uniform: true, operands: [], encode };
}

export function load(type: ValueType, column: Column): Instruction {
  return {
    type,
    uniform: false,
    operands: [],
    column,
    encode: (_, { address, offset }) =>
      eachPart(type, (part) => wasm.loadVector(address, offset + part * VECTOR_BYTES)),
  };
}

export function store(column: Column, value: Instruction): Instruction {
  return {
    type: 'none',
    uniform: false,
    operands: [value],
    column,
    encode: ([{ parts }], { address, offset }) =>
      parts.map((vector, part) => wasm.storeVector(address, offset + part * VECTOR_BYTES, vector)),
  };
}

/** An operation, in the encoding that it has for the type of its first operand. */
export function apply({ simd }: Pick<Form, 'simd'>, type: LaneType, operands: Instruction[]): Instruction {
  const encoding = simd[operands[0].type as ValueType]!;
  const encode = typeof encoding === 'number' ? lanewise(encoding) : encoding;
  const uniform = operands.every((operand) => operand.uniform);
  return { type, uniform, operands, encode: (lanes) => encode(...lanes) };
}
