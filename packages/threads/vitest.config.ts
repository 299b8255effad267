import { defineConfig } from 'vitest/config';
import { run, runtime, suite } from '../../vitest.shared.js';

/** The compiler's random callbacks, deferred calls and relations, with every run shared. */
function compiler(threads: number) {
  const env = {
    ORDO_TEST_THREADS: String(threads),
    ORDO_TEST_CALLBACKS: process.env.ORDO_TEST_CALLBACKS ?? '40',
  };
  const files = {
    include: ['../compile/test/{random-*,defer,relations}.test.ts'],
    setupFiles: ['test/everywhere.ts'],
  };
  return { test: { ...runtime, ...files, isolate: true, name: `compile-${threads}`, env } };
}

export default defineConfig({
  test: { ...run, projects: [{ test: { ...suite, name: 'own' } }, compiler(2), compiler(5)] },
});
