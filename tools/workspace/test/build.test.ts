import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compile } from '../src/compile.js';
import { inTemporaryDirectory, root, writeFiles } from '../src/index.js';
import { embedTemplates } from '../src/templates.js';

const IMPORT = `import { template } from '@ordo-ecs/codegen';\n`;

/** Runs a built module, and gives the arguments of its calls of `template`. */
function callsIn(code) {
  const calls = [];
  const record = (...given) => calls.push(given);
  new Function('template', 'renamed', code.replace(/^(import .*|export )/gm, ''))(record, record);
  return calls;
}

describe('embedding', () => {
  test('gives each template a text that does the same, with its names and without its comments', () => {
    const { code, problems } = embedTemplates(`${IMPORT}
      const first = /* @__PURE__ */ template(function (longName) {
        // A comment.
        return (row) => Math.abs(longName.$columns[row]) + \`"\\n\${typeof undefined}$&\`;
      });
      const second = template(function count(n) { return n && arguments.length + count(n - 1); });`);
    expect(problems).toEqual([]);
    expect(code).toContain('/* @__PURE__ */ template(');
    const [[first, firstText], [, secondText]] = callsIn(code);
    const copy = (text) => new Function(`return ${text}`)();
    expect(firstText).toContain('longName.$columns[row]');
    expect(firstText).not.toContain('comment');
    expect(copy(firstText)({ $columns: [-2] })(0)).toBe(first({ $columns: [-2] })(0));
    expect(copy(secondText)(3)).toBe(3);
  });

  test('follows a renamed import', () => {
    const { code } = embedTemplates(
      `import { template as renamed } from '@ordo-ecs/codegen';\nrenamed(function () {});`,
    );
    expect(callsIn(code)).toEqual([[expect.any(Function), 'function(){}']]);
  });

  test.each([
    `import { template } from 'lodash'; template(function () { return outer; });`,
    `${IMPORT} function use(template) { template(function () { return outer; }); }`,
  ])('leaves another function of that name alone: %s', (code) => {
    expect(embedTemplates(code)).toEqual({ code, problems: [] });
  });

  test.each([
    [
      'a constant of the module',
      'const MASK = 1; template(function () { return () => MASK; });',
      "uses 'MASK'",
    ],
    ['an import', `import { OK } from 'x'; template(function (a = OK) {});`, "uses 'OK'"],
    ['a global of one host', 'template(function () { return typeof process; });', "uses 'process'"],
    ['a shadowed global', 'class Map {} template(function () { return new Map(); });', "uses 'Map'"],
    ['a function by name', 'function bind() {} template(bind);', '`template(bind)` cannot'],
    ['an arrow, which can capture `this`', 'template(() => 1);', 'cannot be embedded'],
    ['a text of its own', `template(function () {}, '');`, 'cannot be embedded'],
    ['an indirect call', '[function () {}].map(template);', 'cannot be embedded'],
    ['a namespace import', `import * as all from '@ordo-ecs/codegen';`, 'by name'],
  ])('refuses %s', (_case, code, expected) => {
    expect(embedTemplates(IMPORT + code).problems).toEqual([expect.stringContaining(expected)]);
  });
});

describe('the build', () => {
  const withPackage = (index, use) =>
    inTemporaryDirectory((directory) => {
      writeFiles(directory, {
        'package.json': '{ "type": "module" }',
        'tsconfig.json': JSON.stringify({ extends: join(root, 'tsconfig.base.json') }),
        'src/template.ts': 'export const template = <F>(shared: F, source?: string) => ({ shared, source });',
        'src/index.ts': `import { template } from './template.js';\n${index}`,
      });
      return use(compile(directory), (file) => readFileSync(join(directory, 'dist', file), 'utf8'));
    });

  test('embeds the text, and what follows still maps to its source', () =>
    withPackage(
      'export const a = template(function (n: number) {\n  return n;\n});\n\nexport const after = 1;',
      (problems, read) => {
        expect(problems).toEqual([]);
        expect(callsIn(read('index.js'))[0][1]).toBe('function(n){return n}');
        const line = read('index.js').split('\n').indexOf('export const after = 1;');
        const entry = new SourceMap(JSON.parse(read('index.js.map'))).findEntry(line, 13);
        expect(entry).toMatchObject({
          originalSource: '../src/index.ts',
          originalLine: 5,
          originalColumn: 13,
        });
      },
    ));

  test('fails on a type error and on a template that reaches outside', () =>
    withPackage(`const n: string = 1; template(function () { return n; });`, (problems) => {
      expect(problems).toEqual([
        expect.stringContaining('TS2322'),
        expect.stringContaining("src/index.ts: A template uses 'n'"),
      ]);
    }));
});
