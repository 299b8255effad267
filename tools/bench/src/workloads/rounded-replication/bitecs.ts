import { addEntity, createWorld } from 'bitecs';
import { createSoADeserializer, createSoASerializer, u16 } from 'bitecs/serialization';
import type { Builder } from '../../harness/types.js';
import type { Vector } from '../motion.js';
import { LOWEST, STEP, swarm } from './scene.js';

/** It has no rounding, so a tick turns the positions into 16-bit counts and back. */
const serialising =
  (diff: boolean): Builder =>
  (size) => {
    const { entities } = size;
    const floats = () => new Float32Array(entities + 1);
    const counts = () => u16(new Uint16Array(entities + 1) as unknown as number[]);
    const [server, client] = [0, 1].map(() => ({ x: floats(), y: floats() }));
    const [outgoing, incoming] = [0, 1].map(() => ({ x: counts(), y: counts() }));
    const world = createWorld();
    const handles = Array.from({ length: entities }, () => addEntity(world));
    const send = createSoASerializer([outgoing], { diff, buffer: new ArrayBuffer(16 * entities) });
    const take = createSoADeserializer([incoming], { diff });
    const { advance, digest } = swarm(size);
    function move(index: number, { x, y }: Vector): void {
      server.x[handles[index]] = x;
      server.y[handles[index]] = y;
    }
    let length = 0;
    return {
      prepare: () => advance(move),
      step() {
        round(server.x, outgoing.x);
        round(server.y, outgoing.y);
        const bytes = send(handles);
        length = bytes.byteLength;
        take(bytes);
        restore(incoming.x, client.x);
        restore(incoming.y, client.y);
      },
      digest: digest((index) => ({ x: client.x[handles[index]], y: client.y[handles[index]] })),
      output: () => length,
    };
  };

/** Sends what has changed, as Ordo and Colyseus do. */
export const build = serialising(true);
/** Sends every value without looking, which is its fastest when all move. */
export const blind = serialising(false);

function round(values: Float32Array, counts: number[]): void {
  for (let at = 0; at < values.length; at++) counts[at] = (values[at] - LOWEST) / STEP + 0.5;
}

function restore(counts: number[], values: Float32Array): void {
  for (let at = 0; at < values.length; at++) values[at] = LOWEST + counts[at] * STEP;
}
