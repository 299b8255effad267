import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { build } from 'esbuild';

const directory = dirname(import.meta.dirname);

/** The built hooks, bundled with one version of React as an application would bundle them. */
export async function loadReact(version) {
  const { outputFiles } = await build({
    stdin: {
      resolveDir: directory,
      contents: `
        export * as React from 'react';
        export { createRoot, hydrateRoot } from 'react-dom/client';
        export { renderToString } from 'react-dom/server';
        export { createHooks } from './dist/index.js';`,
    },
    alias: version === 18 ? { react: 'react-18', 'react-dom': 'react-dom-18' } : {},
    absWorkingDir: directory,
    external: ['@ordo-ecs/*'],
    platform: 'node',
    bundle: true,
    write: false,
  });
  const module = { exports: {} as any };
  new Function('module', 'require', outputFiles[0].text)(module, createRequire(import.meta.url));
  return module.exports;
}
