// The demo's fleet battle itself, without its page.
import { Position, Score } from '@ordo-ecs/demo/fleet/components';
import { createGame } from '@ordo-ecs/demo/fleet/game';
import { read } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';

export const step: Builder = ({ entities }) => {
  const { world, game } = createGame(entities);
  return {
    step: () => void game.tick(),
    digest(digest) {
      const x = digest.field('x');
      world.query(read(Position)).each((entity, position) => x(world.slotOf(entity), position.x));
      digest.tally('score', world.resource(Score).blue);
    },
  };
};
