import { inTemporaryDirectory, writeFiles } from '@ordo-ecs/workspace';
import { beforeAll, expect, test } from 'vitest';
import { checkPrograms } from '../src/check.js';
import { checkPages } from '../src/pages.js';

/** A page of one-line blocks, whose code is on lines 2, 6, 10 and so on. */
const page = (...blocks) => blocks.map(([fence, code]) => `\`\`\`${fence}\n${code}\n\`\`\`\n`).join('\n');

const pages = {
  'docs/good.md': page(
    ['ts', `import assert from 'node:assert'; const a = 1;`],
    ['ts continued', `for (const n of [a, 2]) console.log({ n }); // { n: 1 }, { n: 2 }: one for each`],
    ['ts continued', `const show = (n: number) => console.log(n); // A sentence is no result.`],
    ['ts continued', `show(3); // 3\nshow(4); // 4\nconsole.log('a\\nb');\n// a\n// b`],
    ['sh', 'not TypeScript'],
    ['ts continued', 'assert.equal(a, 1);'],
    ['ts browser', `const a = document.title;`],
    ['ts continued', `document.title = a;`],
    ['ts', `import 'ordo-ecs'; import '@ordo-ecs/core'; import { Vector3 } from 'three'; new Vector3();`],
  ),
  'README.md': page(['ts', 'const a = 1;'], ['ts continued', 'const b: string = a;']),
  'packages/core/README.md': page(['ts', 'const a = 1;'], ['ts continued', 'throw new Error(`boom ${a}`);']),
  'docs/deep/loose.md': page(['ts', 'const double = (n) => n * 2;']),
  'docs/separate.md': page(['ts', 'const a = 1;'], ['ts', 'a;']),
  'docs/browser.md': page(['ts browser', 'document.title = 1;']),
  'docs/mixed.md': page(['ts', `process.exitCode = 1;`], ['ts continued browser', 'document.title;']),
  'docs/list.md': '- item\n\n  ```ts\n  missing();\n  ```\n',
  'docs/result.md': page(['ts', 'console.log(1); // 12']),
  'docs/indirect.md': page(['ts', 'const show = () => console.log(1);'], ['ts continued', 'show(); // 2']),
  'docs/below.md': page(['ts', 'console.log(1);\n// 2']),
  'docs/unreached.md': page(['ts', 'if (Math.PI < 3) console.log(1); // 1']),
  'docs/jsx.md': page(['tsx', 'export const a = 1;'], ['ts continued', 'console.log(a); // 2']),
  'docs/flag.md': page(['ts skip', '']),
  'docs/orphan.md': page(['ts continued', '']),
};

let problems;
const problemsOf = (file) => problems.filter((problem) => problem.startsWith(file));

beforeAll(async () => {
  ({ problems } = await inTemporaryDirectory((directory) => {
    writeFiles(directory, pages);
    return checkPages(directory);
  }));
}, 60_000);

test('good blocks pass, continued and browser ones included', () => {
  expect(problems.filter((problem) => problem.includes('good.md'))).toEqual([]);
  expect(problems).toHaveLength(Object.keys(pages).length - 1);
});

test.each([
  ['a type error', 'README.md', ':6: TS2322'],
  ['a throw', 'packages/core/README.md', ':6:7'],
  ['an implicit any', 'docs/deep/loose.md', ':2: TS7006'],
  ['a name from a block that is not continued', 'docs/separate.md', ':6: TS2304'],
  ['a type error in a browser block', 'docs/browser.md', ':2: TS2322'],
  ['a failure in the Node part of a browser program', 'docs/mixed.md', ':1: failed when run'],
  ['a bad block inside a list', 'docs/list.md', ':4: TS2304'],
  ['a wrong result', 'docs/result.md', ':2: the comment says "12", but it prints "1"'],
  ['a wrong result of a call that prints', 'docs/indirect.md', ':6: the comment says "2"'],
  ['a wrong result on the next line', 'docs/below.md', ':2: the comment says "2"'],
  ['a result that is never printed', 'docs/unreached.md', ':2: the comment says "1", but nothing'],
  ['a wrong result in a tsx program', 'docs/jsx.md', ':6: the comment says "2", but it prints "1"'],
  ['an unknown flag', 'docs/flag.md', ":1: unknown flag 'skip'"],
  ['nothing to continue', 'docs/orphan.md', ':1: no earlier block'],
])('%s is reported at its line', (_case, file, expected) => {
  expect(problemsOf(file)).toEqual([expect.stringContaining(file + expected)]);
});

test('a program that never ends is stopped', async () => {
  const endless = { file: 'page.md', line: 1, code: 'setInterval(() => {}, 10);', runs: true };
  const problems = await inTemporaryDirectory((directory) =>
    checkPrograms([endless], directory, { timeout: 200 }),
  );
  expect(problems).toEqual([expect.stringContaining('page.md:1: still running')]);
});
