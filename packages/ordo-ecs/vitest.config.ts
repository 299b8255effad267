import { defineConfig, type TestUserConfig } from 'vitest/config';
import { run, runtime, suite } from '../../vitest.shared.js';

const behaviour = 'test/behaviour/**/*.test.ts';
const model = 'test/behaviour/model/**/*.test.ts';

function variant(name: string, options: TestUserConfig) {
  return { test: { ...runtime, name, include: [behaviour], ...options } };
}

export default defineConfig({
  test: {
    ...run,
    projects: [
      { test: { ...suite, name: 'cold' } },
      variant('specialised', { env: { ORDO_TEST_LOOP: 'specialised' } }),
      variant('no-codegen', {
        execArgv: [...runtime.execArgv, '--disallow-code-generation-from-strings'],
      }),
      variant('simd-memory', { env: { ORDO_TEST_MEMORY: 'simd' } }),
      ...[2, 5].map((threads) =>
        variant(`threads-${threads}`, {
          env: { ORDO_TEST_THREADS: String(threads) },
          include: threads === 2 ? [behaviour] : [model],
        }),
      ),
    ],
  },
});
