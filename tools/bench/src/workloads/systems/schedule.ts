import { World, schedule } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';

/** Each system has its own source, as in a game, so that the schedule's call of them cannot be inlined. */
export const frame: Builder = ({ entities }) => {
  const game = schedule(new World());
  for (let i = 0; i < entities; i++) game.add(`system ${i}`, new Function(`// ${i}`) as () => void);
  return {
    step: () => game.update(1 / 60),
    digest: (digest) => game.stats().forEach(({ name, runs }) => digest.tally(name, runs)),
  };
};
