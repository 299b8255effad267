import { describeValue } from '@ordo-ecs/core';
import type { Reporter, Result } from '@ordo-ecs/core';
import { bytesOf } from './bytes/items.js';
import { Refusal } from './bytes/refusal.js';

function toBytes(value: unknown): Uint8Array | undefined {
  // By its tag, because a buffer from another realm is no instance of this realm's class.
  const isBuffer = Object.prototype.toString.call(value) === '[object ArrayBuffer]';
  if (!isBuffer && !ArrayBuffer.isView(value)) return undefined;
  // A buffer that was transferred away is empty, and can have no view.
  if ((value as ArrayBuffer).byteLength === 0) return new Uint8Array(0);
  return ArrayBuffer.isView(value) ? bytesOf(value) : new Uint8Array(value as ArrayBuffer);
}

/** The front of a call that takes bytes from users. It checks the argument, and reports a `Refusal` that `read` throws. */
export function readBytes<T>(
  reporter: Reporter,
  call: string,
  value: unknown,
  read: (bytes: Uint8Array) => Result<T>,
): Result<T> {
  const bytes = toBytes(value);
  if (bytes === undefined) {
    const message = () => `${call} takes a Uint8Array or an ArrayBuffer, but got ${describeValue(value)}.`;
    return reporter.misuse('invalid_value', message);
  }
  try {
    return read(bytes);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // Bytes can be wrong in a correct program, but values that its own code made cannot.
    return reporter[error.event === 'invalid_value' ? 'misuse' : 'warn'](error.event, () => error.message);
  }
}
