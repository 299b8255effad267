/**
 * The bytes that stand for an object which several fields may hold. Its holders get one array, so that it is decoded
 * once. A holder whose codec wrote something else keeps its own.
 */
export function internBytes<Key>(known: Map<Key, Uint8Array>, key: Key, bytes: Uint8Array): Uint8Array {
  const first = known.get(key);
  if (first === undefined) known.set(key, bytes);
  return first?.length === bytes.length && first.every((byte, at) => byte === bytes[at]) ? first : bytes;
}
