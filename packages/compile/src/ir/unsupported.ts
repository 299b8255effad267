/** Ends an attempt to compile. Its message is the `reason` that the user sees: what stood in the way, and the fix. */
export class Unsupported extends Error {
  constructor(obstacle: string, fix: string) {
    super(`${obstacle}. ${fix}.`);
  }
}

export class TooLarge extends Unsupported {}

export const tooLarge = (): Unsupported =>
  new TooLarge('The callback is too large or too deeply nested to compile quickly', 'Split it into several');

/** An input is no longer what the programs were made for. The message is for when that happens too often. */
export class Outdated extends Unsupported {}

export const outdated = (name: string): Unsupported =>
  new Outdated(
    `${quote(name)} keeps changing in a way that needs compiling again`,
    'Keep the type of each input, and its functions and keys. Keep a list whose length changes in a typed array',
  );

export const LEAVE_IT = 'Write it without that, or leave this system to each()';
export const DEFER_IT =
  'To change anything but the entity, pass a function from defer() in the inputs, and call that';
export const KEEP_RESULT = `Keep the result in a field, or in a local array or object. ${DEFER_IT}`;

const LONGEST_QUOTE = 60;

/** A name or a piece of the user's source, on one line, for a message. */
export function quote(text: string): string {
  const line = text.slice(0, 8 * LONGEST_QUOTE).replace(/\s+/g, ' ');
  return JSON.stringify(line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line);
}

/** Ends an attempt to compile because of the engine, and not of the callback. */
export class Unavailable extends Error {}

/** Does something with WebAssembly, which a host may lack, or refuse at any time. */
export function withWebAssembly<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Unavailable(`WebAssembly SIMD is absent or blocked: ${String(error)}`);
  }
}
