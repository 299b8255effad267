import { availableParallelism } from 'node:os';
import { threadedMemory } from '@ordo-ecs/threads';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { counters, runScript, start } from './support.js';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const isShared = ({ query }) => {
  let buffer;
  query.eachChunk((_, { n }) => void (buffer = n.buffer));
  return !(buffer instanceof ArrayBuffer);
};

/** It has one thread and ordinary columns, and callbacks still compile. */
function expectAlone(memory, reason) {
  expect(memory.threads).toBe(1);
  expect(memory.reason).toMatch(reason);
  const scene = counters(memory);
  scene.count.run();
  expect([scene.count.backend, scene.counts(), isShared(scene)]).toEqual(['simd', [1], false]);
}

describe('options', () => {
  it('has a thread for each core, up to 8', async () => {
    const memory = await threadedMemory();
    expect(memory.threads).toBe(Math.min(availableParallelism(), 8));
    memory.close();
  });

  it('can have one thread', async () => expectAlone(await threadedMemory({ threads: 1 }), /One thread/));

  it('keeps to maxBytes', async () => {
    const memory = await threadedMemory({ threads: 2, maxBytes: 2 ** 17 });
    expect(memory.allocate(2 ** 17)).toBeUndefined();
    expect(memory.allocate(2 ** 16).buffer).toBeInstanceOf(SharedArrayBuffer);
    memory.close();
  });

  it.each([
    { threads: 0 },
    { threads: 1.5 },
    { threads: '2' },
    { threads: 65 },
    { thread: 2 },
    { maxBytes: 1 },
    null,
    4,
  ])('refuses %j', (options) =>
    expect(threadedMemory(options)).rejects.toMatchObject({ event: 'invalid_setup' }),
  );
});

describe('a host without threads', () => {
  const asPage = (Worker) => {
    vi.spyOn(process, 'getBuiltinModule').mockReturnValue(undefined);
    vi.stubGlobal('Worker', Worker);
  };

  it('has no workers', async () => {
    asPage(undefined);
    expectAlone(await threadedMemory({ threads: 2 }), /lacks workers/);
  });

  it('is a page that is not isolated', async () => {
    asPage(class {});
    vi.stubGlobal('crossOriginIsolated', false);
    expectAlone(await threadedMemory({ threads: 2 }), /Cross-Origin-Opener-Policy: same-origin/);
  });

  it('refuses to make a worker', async () => {
    asPage(function () {
      throw new Error('Not here');
    });
    expectAlone(await threadedMemory({ threads: 3 }), /could not start.*Not here/);
  });

  it('makes workers that never answer', async () => {
    const terminate = vi.fn();
    asPage(
      class {
        postMessage() {}
        terminate = terminate;
      },
    );
    vi.useFakeTimers();
    const memory = threadedMemory({ threads: 3 });
    vi.advanceTimersByTime(10_000);
    expectAlone(await memory, /did not answer/);
    expect(terminate).toHaveBeenCalledTimes(2);
  });
});

it('close ends the workers, and worlds go on', async () => {
  const { memory, workers } = await start(3);
  const scene = counters(memory);
  scene.count.run();
  expect([memory.threads, memory.reason, isShared(scene)]).toEqual([3, undefined, true]);
  const exits = workers.map((worker) => new Promise((resolve) => worker.once('exit', resolve)));
  memory.close();
  memory.close();
  scene.count.run();
  const later = counters(memory);
  later.count.run();
  expect(await Promise.all(exits)).toHaveLength(2);
  expect([memory.threads, scene.counts(), later.counts(), later.count.backend]).toEqual([
    1,
    [2],
    [1],
    'simd',
  ]);
  expect(memory.reason).toMatch(/close\(\)/);
});

describe('in a process of its own', () => {
  const START = `const memory = tune(await threadedMemory({ threads: 3 }), { shares: 'evenly' });`;

  it('a script exits by itself, and idle workers use no processor time', () => {
    const [result, threads, ms] = runScript(
      `${START}
      const result = play(memory);
      await setTimeout(200);
      const before = process.cpuUsage();
      await setTimeout(1000);
      const { user, system } = process.cpuUsage(before);
      console.log(JSON.stringify([result, memory.threads, (user + system) / 1000]));`,
      ['--disallow-code-generation-from-strings'],
    );
    expect([result, threads]).toEqual([['simd', 3], 3]);
    // Two that spun would use 2,000.
    expect(ms).toBeLessThan(50);
  });

  it('the workers of a memory that is never closed end when it is collected', () => {
    const script = `
      let exits = 0;
      process.on('worker', (worker) => worker.on('exit', () => exits++));
      await (async () => { ${START} play(memory); })();
      for (let round = 0; round < 800 && exits < 2; round++) await setTimeout(20, gc());
      console.log(exits);`;
    expect(runScript(script, ['--expose-gc'])).toBe(2);
  });

  it('the memory of worlds that are gone is given back', () => {
    const script = `${START}
      let most = 0;
      for (let round = 0; round < 40; round++) {
        play(memory, 2 ** 20);
        while (memory.stats().slabs > 0) await setTimeout(1, gc());
        most = Math.max(most, process.memoryUsage.rss());
      }
      console.log(most / 2 ** 20);`;
    // Each world's columns take 8 MB, so keeping them all would take over 700.
    expect(runScript(script, ['--expose-gc'])).toBeLessThan(500);
  });
});
