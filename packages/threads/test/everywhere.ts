// Gives tests that were written for `simdMemory()` one memory whose threads each do a part of every run.
import { threadedMemory } from '@ordo-ecs/threads';
import { tune } from '@ordo-ecs/threads/internal';
import { afterAll, expect, vi } from 'vitest';

const threads = Number(process.env.ORDO_TEST_THREADS);
const memory = tune(await threadedMemory({ threads }), { shares: 'evenly' });
vi.doMock('@ordo-ecs/kernel', () => ({ simdMemory: () => memory }));

afterAll(() => {
  expect([memory.threads, memory.reason]).toEqual([threads, undefined]);
  expect(memory.crew.mail).toBeGreaterThan(0);
  memory.close();
});
