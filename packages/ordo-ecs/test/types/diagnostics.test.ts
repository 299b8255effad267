import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { afterAll, beforeAll, expect, test } from 'vitest';

const PRELUDE = `
import * as ordo from 'ordo-ecs';
export const world = new ordo.World();
export const Unit = ordo.component('Unit', { x: 'f32', level: 'u8', target: 'entity' });
`;

const MISTAKES = [
  ['world.query(Unit)', 'use read('],
  ['world.transform(Unit)', 'use read('],
  ['world.query(ordo.insert(Unit))', `Type '"insert"' is not assignable`],
  ['world.query(ordo.despawn())', `Type '"despawn"' is not assignable`],
  ['ordo.optional(ordo.has(Unit))', `Type '"has"' is not assignable`],
  ['ordo.watch(world, ordo.write(Unit))', `Type '"write"' is not assignable`],
  [`ordo.component('Bad', { x: 'f16' })`, '"f32" | "f64"'],
];

const EXPORTS = `
export const reader = <C extends ordo.AnyComponent>(c: C) => world.query(ordo.read(c));
export const inserter = <C extends ordo.AnyComponent>(c: C) => world.transform(ordo.insert(c));
export const watcher = <C extends ordo.AnyComponent>(c: C) => ordo.watch(world, ordo.read(c));
export const query = <const T extends readonly ordo.QueryTerm[]>(...terms: T) => world.query(...terms);
export const prefab = <const P extends readonly ordo.Part[]>(...parts: P) => world.prefab(...parts);
export const define = <const S extends ordo.Schema>(fields: S) => ordo.component('Any', fields);
export const field = <S extends ordo.Schema, K extends keyof S & string>(c: ordo.Component<S>, name: K) =>
  world.field(c, name);
export const columns = (unit: ordo.ReadonlyColumns<typeof Unit.schema>) => [unit.x, unit.level, unit.target] as const;
export const members = [Unit.fields, world.transform(ordo.despawn()).each, world.prefab(Unit).spawn] as const;
`;

let project, program;
const pathOf = (name) => join(project, `${name}.ts`);
const textOf = (diagnostics) =>
  diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')).join('\n');

// A browser project that can see ordo-ecs but not the packages behind it, as under pnpm.
beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), 'ordo-types-'));
  mkdirSync(join(project, 'node_modules'));
  symlinkSync(
    fileURLToPath(new URL('../..', import.meta.url)),
    join(project, 'node_modules/ordo-ecs'),
    'junction',
  );
  const sources = Object.entries({ ...MISTAKES.map(([code]) => code), exports: EXPORTS });
  for (const [name, code] of sources) writeFileSync(pathOf(name), PRELUDE + code);
  program = ts.createProgram(
    sources.map(([name]) => pathOf(name)),
    {
      strict: true,
      exactOptionalPropertyTypes: true,
      declaration: true,
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      lib: ['lib.es2022.d.ts', 'lib.dom.d.ts'],
      types: [],
    },
  );
}, 60_000);
afterAll(() => rmSync(project, { recursive: true }));

test.each(MISTAKES.map((mistake, index) => [...mistake, index]))(
  '%s is explained by %s',
  (_, words, index) => {
    const text = textOf(program.getSemanticDiagnostics(program.getSourceFile(pathOf(index))));
    expect(text).toContain(words);
    expect(text).not.toMatch(/exactOptionalPropertyTypes|No overload/);
  },
);

test('the declarations compile without skipLibCheck, and with no lib past ES2022', () => {
  const files = program.getSourceFiles().filter(({ fileName }) => fileName.includes('/dist/'));
  expect(files.length).toBeGreaterThan(0);
  expect(textOf(files.flatMap((file) => program.getSemanticDiagnostics(file)))).toBe('');
});

test('a project that emits declarations can name each type that it infers', () => {
  const file = program.getSourceFile(pathOf('exports'));
  expect(textOf([...program.getSemanticDiagnostics(file), ...program.getDeclarationDiagnostics(file)])).toBe(
    '',
  );
});
