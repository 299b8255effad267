import type { Input } from '../ir/node.js';
import { Unsupported } from '../ir/unsupported.js';

const isNative = (fn: object, name: string) =>
  Reflect.get(fn, 'name') === name && Function.prototype.toString.call(fn).includes('[native code]');

/** All that a callback takes from outside the world. Each run looks at it again. */
export class Outside {
  readonly inputs: Input[] = [];
  /** Whether a name was taken to mean a built-in. The source cannot show that a scope around it has no such name. */
  trustsNames = false;

  read(name: string, holder: object, key: string): Input {
    let input = this.inputs.find((each) => each.holder === holder && each.key === key);
    if (input === undefined)
      this.inputs.push((input = { name, holder, key, original: Reflect.get(holder, key) }));
    return input;
  }

  /** Notes the use of a name such as `NaN` or `Math.abs`. */
  builtIn(name: string): void {
    if (name === 'undefined') return;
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
    this.read(name, holder, key);
  }
}
