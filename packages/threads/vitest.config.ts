import { defineConfig } from 'vitest/config';
import { run, runtime, suite } from '../../vitest.shared.js';

/** The compiler's random callbacks, with every run shared. */
function random(threads: number) {
  const env = {
    ORDO_TEST_THREADS: String(threads),
    ORDO_TEST_CALLBACKS: process.env.ORDO_TEST_CALLBACKS ?? '40',
  };
  const files = { include: ['../compile/test/random-*.test.ts'], setupFiles: ['test/everywhere.ts'] };
  return { test: { ...runtime, ...files, name: `random-${threads}`, env } };
}

export default defineConfig({
  test: { ...run, projects: [{ test: { ...suite, name: 'own' } }, random(2), random(5)] },
});
