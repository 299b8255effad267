import type { Digest } from '../../harness/digest.js';
import { permutation } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';

export { scene } from '../move/scene.js';

/** A server whose entities are known by their number in the scene. */
export interface Server {
  move(index: number, x: number, y: number): void;
  /** Destroys an entity, and creates one whose four fields all have this value. */
  respawn(index: number, value: number): void;
}

/** Gives a tick in which `size.changes` entities move and a tenth as many respawn, other ones each time. */
export function ticking({ entities, changes = 0 }: Size, server: Server): () => void {
  const order = permutation(entities, 1);
  let [tick, next] = [0, 0];
  return () => {
    // Each value differs from the last in its slot: bitecs would not send a reused id's equal values to its new entity.
    const value = 1000 + (++tick % 4096);
    for (let left = changes; left > 0; left--) server.move(order[next++ % entities], value, -value);
    for (let left = changes / 10; left > 0; left--) server.respawn(order[next++ % entities], value + 0.5);
  };
}

/** Records the client's four fields for each of the server's entities. */
export function digestClient({ entities }: Size, count: () => number, read: (index: number) => number[]) {
  return (digest: Digest) => {
    const records = ['x', 'y', 'vx', 'vy'].map((name) => digest.field(name));
    for (let index = 0; index < entities; index++)
      read(index).forEach((value, at) => records[at](index, value));
    digest.tally('entities', count());
  };
}
