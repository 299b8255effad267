function manifest(folder, fields = {}) {
  const exports = {
    '.': { default: './dist/index.js' },
    './internal': { default: './dist/internal.js' },
    './package.json': './package.json',
  };
  return {
    [`packages/${folder}/package.json`]: JSON.stringify({ name: `@ordo-ecs/${folder}`, exports, ...fields }),
  };
}

const on = (folder) => ({ [`@ordo-ecs/${folder}`]: 'workspace:^' });
const entity = (text) => ({ 'packages/entity/src/index.ts': text });

/** A workspace that breaks no rule. */
export const clean = {
  ...manifest('core'),
  ...manifest('entity', { dependencies: on('core'), devDependencies: { vitest: '*' } }),
  ...manifest('kernel'),
  ...manifest('watch'),
  'packages/core/src/index.ts': `import { b } from './b.js'; export const a = b; export type A = number;`,
  'packages/core/src/b.ts': `export const b = 1;`,
  'packages/entity/test/pool.test.ts': `import 'node:assert';`,
  ...entity(`export { a } from '@ordo-ecs/core'; export { b } from '@ordo-ecs/core/internal';`),
};

/** The rule, the case, and the files that break the rule when laid over `clean`. The first file is the one blamed. */
export const failing = [
  ['upward-import', 'a value', entity(`import { a } from '@ordo-ecs/kernel'; a();`)],
  ['upward-import', 'a type', entity(`import type { A } from '@ordo-ecs/kernel'; export type B = A;`)],
  ['upward-import', 'an inline type', entity(`export type B = import('@ordo-ecs/kernel').A;`)],
  ['upward-import', 'a dynamic import', entity(`export const load = () => import('@ordo-ecs/kernel');`)],
  ['upward-import', 'a re-export', entity(`export * from '@ordo-ecs/kernel';`)],
  ['upward-import', 'a re-exported type', entity(`export type { A } from '@ordo-ecs/kernel';`)],
  [
    'upward-import',
    'a file that nothing imports',
    { 'packages/core/src/deep/c.ts': `import '@ordo-ecs/entity';` },
  ],
  ['sideways-import', 'a peer', { 'packages/watch/src/index.ts': `import '@ordo-ecs/kernel';` }],
  ['upward-dependency', 'dependencies', manifest('core', { dependencies: on('entity') })],
  ['upward-dependency', 'devDependencies', manifest('core', { devDependencies: on('entity') })],
  ['sideways-dependency', 'peerDependencies', manifest('watch', { peerDependencies: on('kernel') })],
  ['private-path', 'a relative path', entity(`import '../../core/src/index.js';`)],
  ['private-path', 'a subpath', entity(`import '@ordo-ecs/core/dist/b.js';`)],
  ['undeclared-dependency', 'a lower package', { 'packages/watch/src/index.ts': `import '@ordo-ecs/core';` }],
  ['undeclared-dependency', 'a development dependency', entity(`import 'vitest/config';`)],
  ['node-builtin', 'with the prefix', entity(`import 'node:fs';`)],
  ['node-builtin', 'without the prefix', entity(`import 'fs/promises';`)],
  ['node-builtin', 'one that needs the prefix', entity(`import 'node:test';`)],
  [
    'cycle',
    'two files',
    { 'packages/core/src/b.ts': `import { a } from './index.js'; export const b = () => a;` },
  ],
  [
    'cycle',
    'a type that closes it',
    { 'packages/core/src/b.ts': `import type { A } from './index.js'; export const b: A = 1;` },
  ],
  ['unlisted-package', 'a new folder', manifest('physics')],
];
