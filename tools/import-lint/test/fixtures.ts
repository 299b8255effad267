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
const bytes = (text) => ({ 'packages/state/src/bytes/more.ts': text });
const internal = (text) => ({ 'packages/core/src/internal.ts': `export { b } from './b.js'; ${text}` });

/** A workspace that breaks no rule. */
export const clean = {
  ...manifest('core'),
  ...manifest('entity', { dependencies: on('core'), devDependencies: { vitest: '*' } }),
  ...manifest('kernel'),
  ...manifest('watch'),
  ...manifest('state'),
  'packages/state/src/index.ts': `export { part } from './part.js'; export { byte } from './bytes/byte.js';`,
  'packages/state/src/part.ts': `import { byte } from './bytes/byte.js'; export const part = byte;`,
  'packages/state/src/bytes/byte.ts': `export const byte = 1;`,
  'packages/state/src/other.ts': `import type * as core from './part.js'; export type A = core.A; export type Other = 1;`,
  'packages/core/src/internal.ts': `export { b, b as tested } from './b.js';`,
  'packages/core/src/index.ts': `import { b } from './b.js'; export const a = b; export type A = number;`,
  'packages/core/src/b.ts': `export const b = 1;`,
  'packages/entity/test/pool.test.ts': `import 'node:assert'; import { tested as t } from '@ordo-ecs/core/internal';`,
  'packages/entity/src/pool.ts': `import { b } from '@ordo-ecs/core/internal'; b;`,
  ...entity(`export { a } from '@ordo-ecs/core';`),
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
    { 'packages/core/src/c.ts': `import '@ordo-ecs/entity';` },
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
    {
      'packages/core/src/b.ts': `import { c } from './c.js'; export const b = () => c;`,
      'packages/core/src/c.ts': `import { b } from './b.js'; export const c = () => b;`,
    },
  ],
  [
    'cycle',
    'a type that closes it',
    {
      'packages/core/src/b.ts': `import type { C } from './c.js'; export const b: C = 1;`,
      'packages/core/src/c.ts': `import './b.js'; export type C = number;`,
    },
  ],
  ['unlisted-package', 'a new folder', manifest('physics')],
  ['upward-folder', 'a value', bytes(`import { part } from '../part.js'; part;`)],
  ['upward-folder', 'a type', bytes(`import type { Other } from '../other.js'; export type B = Other;`)],
  ['upward-folder', 'by way of the entry point', bytes(`import { part } from '../index.js'; part;`)],
  ['unlisted-folder', 'beside others', { 'packages/state/src/more/a.ts': `export {};` }],
  ['unlisted-folder', 'inside another', { 'packages/state/src/bytes/more/a.ts': `export {};` }],
  ['unlisted-folder', 'the first of its package', { 'packages/core/src/more/a.ts': `export {};` }],
  ['internal-wildcard', 'values', internal(`export * from './b.js';`)],
  ['internal-wildcard', 'types', internal(`export type * from './b.js';`)],
  ['internal-unused', 'a value', internal(`export { b as spare } from './b.js';`)],
  ['name-twice', 'in another package', { 'packages/watch/src/a.ts': `export class A {}` }],
  ['name-twice', 'in another file, and not exported', { 'packages/state/src/x.ts': `interface Other {}` }],
];
