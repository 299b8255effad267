/** Every item starts on a multiple of 4. */
export function padded(byteLength: number): number {
  return Math.ceil(byteLength / 4) * 4;
}

export function bytesOf(view: ArrayBufferView, byteLength = view.byteLength): Uint8Array {
  return new Uint8Array(view.buffer, view.byteOffset, byteLength);
}

/** By UTF-16 code units, which no locale affects. */
export function compareTexts(left: string, right: string): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

export function compareNames(left: { name: string }, right: { name: string }): number {
  return compareTexts(left.name, right.name);
}
