import { type Specialiser, template } from '@ordo-ecs/codegen';
import type { Input } from '../ir/node.js';
import { quote, Unsupported } from '../ir/unsupported.js';

/** Shared code boxes each fraction that it reads, so an input gets a reader of its own after so many. */
const SHARED_FRACTIONS = 100;

/** Stores a number or a boolean in a cell. Returns `false` if it has become something else. */
// prettier-ignore
const bindReader = /* @__PURE__ */ template(function (
  holder: Record<string, unknown>, key: string, isNumber: boolean, cells: Float64Array, index: number,
) {
  return () => {
    const value = holder[key];
    if (isNumber ? typeof value !== 'number' : typeof value !== 'boolean') return false;
    cells[index] = value as number;
    return true;
  };
});

const isVariable = ({ original }: Input) => typeof original === 'number' || typeof original === 'boolean';

function replaced({ name }: Input): Unsupported {
  return new Unsupported(
    `${quote(name)} was replaced after compiling`,
    'Change only numbers and booleans, and keep the type of each',
  );
}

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
    this.fixed = inputs.filter((input) => !isVariable(input));
    this.variables = inputs.filter(isVariable);
    this.cells = Float64Array.from(this.variables, ({ original }) => Number(original));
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
      const { holder, key, original } = fixed[index];
      if ((holder as Record<string, unknown>)[key] !== original) throw replaced(fixed[index]);
    }
    let hasChanged = false;
    for (let index = 0; index < readers.length; index++) {
      const before = cells[index];
      if (!readers[index]()) throw replaced(this.variables[index]);
      if (!Object.is(cells[index], before)) hasChanged = true;
      if ((before | 0) !== before && ++this.fractions[index] === SHARED_FRACTIONS)
        readers[index] = this.reader(this.specialiser.copy(bindReader), index);
    }
    return hasChanged;
  }

  private reader(bind: typeof bindReader.shared, index: number): () => boolean {
    const { holder, key, original } = this.variables[index];
    return bind(holder as Record<string, unknown>, key, typeof original === 'number', this.cells, index);
  }
}
