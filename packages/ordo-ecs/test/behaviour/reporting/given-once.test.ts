// The rate limit must not hide a warning that will never come again.
import { Logger, MemorySink, compile, read, simdMemory } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

function stoppedLogger(level = 'warn') {
  const sink = new MemorySink();
  const events = () => sink.records.map(({ event }) => event);
  return { logger: new Logger({ sink, level, now: () => 0 }), events };
}

inBothModes((setUp) => {
  test.each([
    ['warn', 14],
    ['error', 0],
  ])('at level %s, 14 callbacks that fall back give %i warnings', (level, count) => {
    const { logger, events } = stoppedLogger(level);
    const query = setUp({ logger, memory: simdMemory() }).world.query(read(A));
    for (let made = 0; made < 14; made++) compile(query, (_, { a }) => void JSON.stringify(a));
    expect(events()).toEqual(range(count).map(() => 'compile_fallback'));
  });

  test('each world that shares a logger tells of its own wrapped generation', () => {
    const { logger, events } = stoppedLogger();
    for (let made = 0; made < 2; made++) {
      const { world } = setUp({ logger, capacity: 1, slotBits: 22 });
      for (let turn = 0; turn < 2000; turn++) world.destroy(world.spawn());
    }
    expect(events()).toEqual(['generation_wrapped', 'generation_wrapped']);
  });
});
