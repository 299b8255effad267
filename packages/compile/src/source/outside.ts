import type { Holder, Input } from '../ir/node.js';
import { Unsupported } from '../ir/unsupported.js';

export const isNative = (fn: object, name: string): boolean =>
  Reflect.get(fn, 'name') === name && Function.prototype.toString.call(fn).includes('[native code]');

const never = () => false;

/** All that a callback takes from outside the world. Each run looks at it again. */
export class Outside {
  /** Each comes after its holder. */
  readonly inputs: Input[] = [];
  /** Whether a name was taken to mean a built-in. The source cannot show that a scope around it has no such name. */
  trustsNames = false;
  /** Whether each string is taken as it is now, so that the branches which it rules out are never read. */
  pinsStrings = false;
  private readonly builtIns = new Set<string>();
  private readonly pinned = new Set<Input>();

  /** A number or a boolean may change freely. Anything else may not, until it is given another `admits`. */
  read(name: string, holder: Holder, key: string): Input {
    const value: unknown = Reflect.get(holder.value as object, key);
    const isVariable = typeof value === 'number' || typeof value === 'boolean';
    const input = { name, holder, key, value, admits: isVariable ? undefined : never };
    this.inputs.push(input);
    return input;
  }

  /** Something that each run works out from earlier inputs. */
  derive(name: string, compute: () => unknown): Input {
    return this.read(name, { value: Object.defineProperty({}, 'result', { get: compute }) }, 'result');
  }

  /** Makes the callback compile again when an input changes, and gives its value. */
  pin(input: Input): unknown {
    if (!this.pinned.has(input)) this.inputs.push({ ...input, admits: never });
    this.pinned.add(input);
    return input.value;
  }

  /** Notes the use of a name such as `NaN` or `Math.abs`. */
  builtIn(name: string): void {
    if (name === 'undefined' || this.builtIns.has(name)) return;
    this.builtIns.add(name);
    this.trustsNames = true;
    const [first, key = first] = name.split('.');
    const holder = key === first ? globalThis : Reflect.get(globalThis, first);
    const value: unknown = Reflect.get(holder, key);
    if (typeof value !== 'function') return;
    if (!isNative(value, key)) {
      throw new Unsupported(
        `The program has replaced ${name}`,
        'Pass the replacement in the inputs, and call that',
      );
    }
    this.read(name, { value: holder }, key);
  }
}
