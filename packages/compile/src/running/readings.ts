import { type Specialiser, template } from '@ordo-ecs/codegen';
import type { Holder, Input } from '../ir/node.js';
import { outdated } from '../ir/unsupported.js';

/** Shared code boxes each fraction that it reads, so an input gets a reader of its own after so many. */
const SHARED_FRACTIONS = 100;

/** Stores a number or a boolean in a cell. Returns `false` if it has become something else. */
// prettier-ignore
const bindReader = /* @__PURE__ */ template(function (
  holder: Holder, key: string, isNumber: boolean, cells: Float64Array, index: number,
) {
  return () => {
    const value = (holder.value as Record<string, unknown>)[key];
    if (isNumber ? typeof value !== 'number' : typeof value !== 'boolean') return false;
    cells[index] = value as number;
    return true;
  };
});

/** Looks at a callback's inputs before each run. */
export class Readings {
  private readonly specialiser: Specialiser;
  private readonly fixed: readonly Input[];
  private readonly variables: readonly Input[];
  private readonly cells: Float64Array;
  private readonly readers: (() => boolean)[];
  private readonly fractions: Int32Array;

  constructor(specialiser: Specialiser, inputs: readonly Input[]) {
    this.specialiser = specialiser;
    this.fixed = inputs.filter(({ admits }) => admits);
    this.variables = inputs.filter(({ admits }) => !admits);
    this.cells = Float64Array.from(this.variables, ({ value }) => Number(value));
    this.readers = this.variables.map((_, index) => this.reader(bindReader.shared, index));
    this.fractions = new Int32Array(this.variables.length);
  }

  valueOf(input: Input): number {
    return this.cells[this.variables.indexOf(input)];
  }

  /** Returns whether any number has changed. It throws if the callback no longer means what was compiled. */
  update(): boolean {
    const { fixed, cells, readers } = this;
    for (let index = 0; index < fixed.length; index++) {
      const input = fixed[index];
      const value = (input.holder.value as Record<string, unknown>)[input.key];
      if (value === input.value) continue;
      if (!input.admits!(value)) throw outdated(input.name);
      input.value = value;
    }
    let hasChanged = false;
    for (let index = 0; index < readers.length; index++) {
      const before = cells[index];
      if (!readers[index]()) throw outdated(this.variables[index].name);
      if (!Object.is(cells[index], before)) hasChanged = true;
      if ((before | 0) !== before && ++this.fractions[index] === SHARED_FRACTIONS)
        readers[index] = this.reader(this.specialiser.copy(bindReader), index);
    }
    return hasChanged;
  }

  private reader(bind: typeof bindReader.shared, index: number): () => boolean {
    const { holder, key, value } = this.variables[index];
    return bind(holder, key, typeof value === 'number', this.cells, index);
  }
}
