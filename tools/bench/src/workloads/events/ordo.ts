import { World, eventType, events } from 'ordo-ecs';
import type { Builder, Simulation } from '../../harness/types.js';

interface Hit {
  readonly target: number;
  readonly damage: number;
  readonly angle: number;
}

/** A step that sends all its events, and then sums them in an inline callback or a loop. */
function summing(send: () => void, read: (total: Float64Array) => void): Simulation {
  const total = new Float64Array(1);
  return {
    step() {
      send();
      read(total);
    },
    digest: (digest) => digest.tally('total', total[0]),
  };
}

export const channel: Builder = ({ entities: count }) => {
  const Hit = eventType('Hit', { target: 'i32', damage: 'f32', angle: 'f32' });
  const hits = events(new World({ components: [Hit] }), Hit);
  const reader = hits.reader('damage');
  return summing(
    () => {
      for (let i = 0; i < count; i++) hits.send({ target: i, damage: i & 15, angle: (i & 63) / 8 });
    },
    (total) =>
      reader.read((hit) => {
        total[0] += hit.target + hit.damage * hit.angle;
      }),
  );
};

/** No library: objects pushed to an array, which is emptied once it has been read. */
export const objects: Builder = ({ entities: count }) => {
  const hits: Hit[] = [];
  return summing(
    () => {
      for (let i = 0; i < count; i++) hits.push({ target: i, damage: i & 15, angle: (i & 63) / 8 });
    },
    (total) => {
      for (let i = 0; i < hits.length; i++) {
        const hit = hits[i];
        total[0] += hit.target + hit.damage * hit.angle;
      }
      hits.length = 0;
    },
  );
};
