// Gives a column in shared memory, and a copy of it, to the browser's interfaces that take bytes.
import { World, component, read } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';

type Bytes = Uint8Array<ArrayBuffer>;

const Text = component('Text', { code: 'u8' }, { defaults: { code: 65 } });
const gl = document.createElement('canvas').getContext('webgl2');

/** Each gives back the first byte as it has arrived. */
const TAKERS: Record<string, (bytes: Bytes) => number | undefined | Promise<number>> = {
  WebGL(bytes) {
    if (!gl) return undefined;
    const out = new Uint8Array(4);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, bytes, gl.DYNAMIC_DRAW);
    gl.bufferSubData(gl.ARRAY_BUFFER, 0, bytes, 0, 4);
    gl.getBufferSubData(gl.ARRAY_BUFFER, 0, out);
    return out[0];
  },
  TextDecoder: (bytes) => new TextDecoder().decode(bytes).charCodeAt(0),
  Blob: async (bytes) => (await new Blob([bytes]).text()).charCodeAt(0),
  structuredClone(bytes) {
    const clone = structuredClone(bytes);
    bytes[0]++;
    const seen = clone[0];
    bytes[0]--;
    return seen;
  },
};

async function tryAll(): Promise<Record<string, unknown[]>> {
  const world = new World({ components: [Text], memory: await threadedMemory({ threads: 2 }) });
  world.prefab(Text).spawn(4);
  const columns: Bytes[] = [];
  world.query(read(Text)).eachChunk((_, { code }) => void columns.push(code, code.slice()));
  const results: Record<string, unknown[]> = {};
  for (const [name, take] of Object.entries(TAKERS)) {
    const attempt = async (bytes: Bytes) => take(bytes);
    results[name] = await Promise.all(columns.map((bytes) => attempt(bytes).catch(() => 'refused')));
  }
  return results;
}

Object.assign(globalThis, { outcome: tryAll() });
