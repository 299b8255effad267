import { inTemporaryDirectory, writeFiles } from '@ordo-ecs/workspace';
import { describe, expect, test } from 'vitest';
import { checkBundle } from '../src/bundle.js';
import { checkChangesets } from '../src/changesets.js';
import { checkContents } from '../src/contents.js';
import { checkFront } from '../src/front.js';

function withFiles(files, check) {
  return inTemporaryDirectory((directory) => {
    writeFiles(directory, Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
    return check(directory);
  });
}

describe('the bundle check', () => {
  const files = {
    'index.js': `export * from './used.js'; export * from './extra.js';`,
    'used.js': 'export const used = () => 1; export const spare = () => 2;',
    'extra.js': 'export const extra = () => 2;',
  };
  const problemsOf = (changes, gzippedBytes) =>
    withFiles({ ...files, ...changes }, async (directory) => {
      const limits = { gzippedBytes, allows: (path) => !/extra/.test(path), absent: ['spare'] };
      return (await checkBundle(`export { used } from './index.js';`, directory, limits)).problems.join('\n');
    });

  test('passes when the forbidden module is shaken out', async () => {
    expect(await problemsOf({}, 1000)).toBe('');
  });

  test('fails on a forbidden module with a side effect', async () => {
    expect(await problemsOf({ 'extra.js': 'console.log(2); export {};' }, 1000)).toContain(
      'extra.js is in the bundle',
    );
  });

  test('fails on an export that the program does not import', async () => {
    const used = 'export const used = () => 1; export const spare = globalThis.make();';
    expect(await problemsOf({ 'used.js': used }, 1000)).toContain('spare is in the bundle');
  });

  test('fails over the limit, with the bytes of each module', async () => {
    expect(await problemsOf({}, 10)).toMatch(/too large[^]*\d+ {2}used\.js/);
  });
});

describe('the contents check', () => {
  const files = {
    LICENSE: '',
    'README.md': '',
    'src/a.ts': '',
    'dist/a.js': '//# sourceMappingURL=a.js.map',
    'dist/a.js.map': JSON.stringify({ sources: ['../src/a.ts'] }),
  };

  test.each([
    [undefined, []],
    ['LICENSE', ['a: LICENSE is not shipped']],
    ['dist/a.js.map', ['a: dist/a.js has no source map']],
    ['src/a.ts', ['a: dist/a.js.map leads to src/a.ts, which is not shipped']],
  ])('with %s missing', async (missing, expected) => {
    const shipped = { ...files, [missing]: undefined };
    expect(await withFiles(shipped, (directory) => checkContents(directory, 'a'))).toEqual(expected);
  });
});

describe('the check of the root manifest', () => {
  const peers = { peerDependencies: { react: '19' }, peerDependenciesMeta: { react: { optional: true } } };
  const libraries = [
    { name: 'ordo-ecs', exports: { './react': { default: './dist/react.js' } }, dependencies: { low: '*' } },
    { name: 'low', dependencies: { acorn: '8' }, ...peers },
  ].map((manifest) => ({ manifest }));
  const exports = { './react': { default: './dist/ordo-ecs/src/react.js' } };
  const front = { exports, dependencies: { acorn: '8' }, ...peers };

  test('passes when it has the entry points and what third parties give', () => {
    expect(checkFront(front, libraries)).toEqual([]);
  });

  test.each(Object.keys(front))('fails without %s', (field) => {
    expect(checkFront({ ...front, [field]: undefined }, libraries)).toEqual([
      expect.stringContaining(`"${field}"`),
    ]);
  });
});

describe('the changesets check', () => {
  const config = (changes) => ({
    '.changeset/config.json': JSON.stringify({ fixed: [['a', 'b']], changelog: false, ...changes }),
  });
  const changeset = (name) => ({ '.changeset/change.md': `---\n'${name}': patch\n---\n\nA change.\n` });
  const files = {
    'package.json': '{ "name": "root", "version": "1.0.0" }',
    'CHANGELOG.md': '# Changelog\n\n## 1.0.0\n\nThe first.\n',
    'pnpm-workspace.yaml': 'packages: [packages/*]',
    'packages/a/package.json': '{ "name": "a", "version": "1.0.0" }',
    'packages/b/package.json': '{ "name": "b", "version": "1.0.0" }',
    ...config({}),
    ...changeset('a'),
  };

  test('passes a valid set-up', async () => {
    expect(await withFiles(files, checkChangesets)).toEqual([]);
  });

  test.each([
    ['a package outside the group', config({ fixed: [['a']] }), 'b would be versioned apart'],
    ['an invalid option', config({ access: 'everyone' }), 'everyone'],
    ['a changelog for each package', config({ changelog: '@changesets/cli/changelog' }), 'of its own'],
    ['no changelog', { 'CHANGELOG.md': undefined }, '"## 1.0.0"'],
    ['a version without its section', { 'CHANGELOG.md': '## 1.0.0-beta\n\nBefore 1.0.0.\n' }, '"## 1.0.0"'],
    [
      'a package of another version',
      { 'packages/b/package.json': '{ "name": "b", "version": "1.1.0" }' },
      'b has version 1.1.0',
    ],
    ['a changeset for an unknown package', changeset('typo'), 'typo'],
  ])('fails on %s', async (_case, changes, expected) => {
    expect(await withFiles({ ...files, ...changes }, checkChangesets)).toEqual([
      expect.stringContaining(expected),
    ]);
  });

  test('fails on a root manifest of another version', async () => {
    const behind = {
      'package.json': '{ "name": "root", "version": "0.9.0" }',
      'CHANGELOG.md': '## 1.0.0\n\n## 0.9.0\n',
    };
    expect(await withFiles({ ...files, ...behind }, checkChangesets)).toEqual([
      'a has version 1.0.0, but the root package.json has 0.9.0.',
      'b has version 1.0.0, but the root package.json has 0.9.0.',
    ]);
  });
});
