import { schedule } from '@ordo-ecs/schedule';
import { World } from '@ordo-ecs/world';
import { it } from 'vitest';

const world = new World();
const game = schedule(world);

it('takes a system that returns anything but a promise', () => {
  game.add('nothing', () => {});
  game.add('status', () => world.query().each(() => {}));
  game.add('result', ({ commands }) => commands.create());
  game.add('list', () => world.query().toArray());
  // @ts-expect-error A frame cannot wait.
  game.add('async', async () => {});
});

it('checks the options, and keeps the context read-only', () => {
  // @ts-expect-error There is no such phase.
  game.add('late', () => {}, { phase: 'late' });
  // @ts-expect-error The condition must give a boolean.
  game.add('maybe', () => {}, { when: () => 1 });
  // @ts-expect-error The step is not a system's to change.
  game.add('slow', (context) => (context.dt = 1));
});
