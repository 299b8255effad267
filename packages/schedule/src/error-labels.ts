import { describeValue } from '@ordo-ecs/core';

/** Makes errors say where they were thrown. An error stays the same object, with its class and its stack. */
export class ErrorLabels {
  /** An error that is kept and thrown again must not collect a label each time. */
  private readonly originals = new WeakMap<Error, { message: string; stack: string | undefined }>();

  /** Returns what to throw in place of `thrown`. */
  label(thrown: unknown, place: string): Error {
    if (!(thrown instanceof Error && Object.isExtensible(thrown))) {
      const text = (thrown as Partial<Error> | undefined)?.message;
      const message = typeof text === 'string' ? text : `${describeValue(thrown)} was thrown.`;
      return new Error(`In ${place}: ${message}`, { cause: thrown });
    }
    const original = this.originals.get(thrown) ?? { message: thrown.message, stack: thrown.stack };
    this.originals.set(thrown, original);
    const message = `In ${place}: ${original.message}`;
    // V8 starts a stack with the message, and consoles print only the stack.
    const stack = original.stack?.replace(`: ${original.message}\n`, () => `: ${message}\n`);
    // Plain assignment fails on a DOMException, whose message is a getter.
    for (const [key, value] of Object.entries({ message, stack })) {
      Reflect.defineProperty(thrown, key, { value, writable: true, configurable: true });
    }
    return thrown;
  }
}
