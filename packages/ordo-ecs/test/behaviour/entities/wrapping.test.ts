import { despawn } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

/** With 22 slot bits. */
const GENERATIONS = 1023;

inBothModes((setUp) => {
  test.each([
    ['single calls', (world) => world.destroy(world.spawn(A))],
    ['batches', (world) => (world.prefab(A).spawn(1), world.transform(despawn()).run())],
    ['commands and clear()', (world) => (world.commands().create(), world.clear())],
  ])('a world warns once, when %s first reuse a worn slot', (_, cycle) => {
    for (const capacity of [1, 2]) {
      const { world, records } = setUp({ capacity, slotBits: 22 });
      range(capacity * GENERATIONS).forEach(() => cycle(world));
      expect(records).toEqual([]);
      cycle(world);
      expect(records).toMatchObject([
        { severity: 'warn', event: 'generation_wrapped', message: expect.stringContaining('capacity') },
      ]);
      range(3 * GENERATIONS).forEach(() => cycle(world));
      expect(records).toHaveLength(1);
    }
  });
});
