import { type Specialiser, template, KERNEL_RUNS } from '@ordo-ecs/codegen';
import { choiceOption, describeValue, type Failure, type Reporter, requireOption } from '@ordo-ecs/core';
import type { ParameterSchema } from './kernel-types.js';
import type { Parameter } from './language/record.js';
import { ARRAYS, KERNEL_TYPES, type NumberArray } from './language/value-types.js';
import { PARAMETER_BYTES } from './wasm/instructions.js';

/** They share a slab's scratch area with the table of archetypes. */
const MAX_PARAMETERS = 128;

type Values = Readonly<Record<string, unknown>>;

/** A template: a property read that met many names would box each number. */
const reader = /* @__PURE__ */ template(function (name: string, cell: NumberArray) {
  return (values: Values) => {
    const value = values[name];
    if (typeof value !== 'number') return false;
    cell[0] = value;
    return true;
  };
});

/** The arguments of the current run, each converted to its type. */
export class Parameters {
  readonly list: readonly Parameter[];
  /** An array of one element for each parameter. */
  readonly cells: readonly NumberArray[];
  /** The memory of all the cells. */
  readonly words: Int32Array;
  readonly #specialiser: Specialiser;
  readonly #reporter: Reporter;
  #readers: readonly ReturnType<typeof reader.shared>[];
  #runsUntilHot: number;

  constructor(schema: ParameterSchema, specialiser: Specialiser, reporter: Reporter) {
    const isRecord = typeof schema === 'object' && schema !== null && !Array.isArray(schema);
    requireOption(isRecord, "A kernel's parameters", schema, "an object such as { dt: 'f32' }");
    this.list = Object.entries(schema).map(([name, type]) => ({
      name,
      type: choiceOption(`The type of the kernel parameter ${name}`, type, KERNEL_TYPES),
    }));
    const { length } = this.list;
    requireOption(
      length <= MAX_PARAMETERS,
      'The number of kernel parameters',
      length,
      `at most ${MAX_PARAMETERS}`,
    );
    const buffer = new ArrayBuffer(length * PARAMETER_BYTES);
    this.words = new Int32Array(buffer);
    this.cells = this.list.map(({ type }, index) => new ARRAYS[type](buffer, index * PARAMETER_BYTES, 1));
    this.#readers = this.list.map(({ name }, index) => reader.shared(name, this.cells[index]));
    this.#runsUntilHot = specialiser.threshold(KERNEL_RUNS);
    this.#specialiser = specialiser;
    this.#reporter = reporter;
  }

  read(values: unknown): Failure | undefined {
    if (this.#runsUntilHot >= 0 && this.#runsUntilHot-- === 0) this.#specialise();
    const readers = this.#readers;
    for (let index = 0; index < readers.length; index++) {
      if (values == null || !readers[index](values as Values)) return this.#refuse(index, values);
    }
    return undefined;
  }

  #specialise(): void {
    this.#readers = this.list.map(({ name }, index) =>
      this.#specialiser.copy(reader)(name, this.cells[index]),
    );
  }

  #refuse(index: number, values: unknown): Failure {
    const { name } = this.list[index];
    const message = () =>
      `The kernel parameter ${name} takes a number, but got ${describeValue((values as Values | undefined)?.[name])}. Pass every parameter, as in run({ ${name}: 1 }).`;
    return this.#reporter.misuse('invalid_value', message, { parameter: name });
  }
}
