/** Marked bytes spare all others a look-up when they are decoded. */
export type ObjectBytes = Uint8Array & { isShared?: true };

/**
 * The bytes that stand for an object which several fields may hold. Its holders get one array, so that it is decoded
 * once. A holder whose codec wrote something else keeps its own.
 */
export function internBytes<Key>(known: Map<Key, ObjectBytes>, key: Key, bytes: Uint8Array): ObjectBytes {
  const first = known.get(key);
  if (first === undefined) known.set(key, bytes);
  if (first?.length !== bytes.length || first.some((byte, at) => byte !== bytes[at])) return bytes;
  first.isShared = true;
  return first;
}
