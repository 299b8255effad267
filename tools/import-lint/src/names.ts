import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Library } from '@ordo-ecs/workspace';
import ts from 'typescript';
import type { Violation } from './violation.js';

type Statements = ReadonlyMap<string, readonly ts.Statement[]>;

/** The top-level statements of each file, by its path in the workspace. */
export function readStatements(workspace: string, files: readonly string[]): Statements {
  const parse = (file: string) =>
    ts.createSourceFile(file, readFileSync(join(workspace, file), 'utf8'), ts.ScriptTarget.Latest).statements;
  return new Map(files.map((file) => [file, parse(file)]));
}

/** The class, interface or type that a statement declares. `type Code = wasm.Code` declares nothing new. */
function typeNameOf(statement: ts.Statement): string | undefined {
  if (ts.isClassDeclaration(statement) || ts.isInterfaceDeclaration(statement)) return statement.name?.text;
  if (!ts.isTypeAliasDeclaration(statement)) return undefined;
  const { name, type } = statement;
  const isShorthand =
    ts.isTypeReferenceNode(type) &&
    ts.isQualifiedName(type.typeName) &&
    type.typeName.right.text === name.text;
  return isShorthand ? undefined : name.text;
}

/** Refuses a name that two source files declare. */
export function lintTypeNames(sources: Statements): Violation[] {
  const homes = new Map<string, string[]>();
  for (const [file, statements] of sources) {
    for (const name of new Set(statements.flatMap((statement) => typeNameOf(statement) ?? [])))
      homes.set(name, [...(homes.get(name) ?? []), file]);
  }
  return [...homes].flatMap(([name, [first, ...others]]) =>
    others.map((file): Violation => ({
      file,
      rule: 'name-twice',
      detail: `declares ${name}, as ${first} does`,
    })),
  );
}

function importsFrom(specifier: string, files: Statements): string[] {
  return [...files.values()].flat().flatMap((statement) => {
    if (!ts.isImportDeclaration(statement)) return [];
    const { moduleSpecifier, importClause } = statement;
    const bindings = importClause?.namedBindings;
    if ((moduleSpecifier as ts.StringLiteral).text !== specifier || !bindings || !ts.isNamedImports(bindings))
      return [];
    return bindings.elements.map(({ name, propertyName = name }) => propertyName.text);
  });
}

/** Checks that a library's `/internal` entry point lists names, each of which one of the files imports. */
export function lintInternal({ folder, manifest }: Library, files: Statements): Violation[] {
  const file = `packages/${folder}/src/internal.ts`;
  const used = new Set(importsFrom(`${manifest.name}/internal`, files));
  return (files.get(file) ?? []).filter(ts.isExportDeclaration).flatMap(({ exportClause }): Violation[] => {
    if (exportClause === undefined || !ts.isNamedExports(exportClause))
      return [{ file, rule: 'internal-wildcard', detail: 'has an export *' }];
    return exportClause.elements
      .filter(({ name }) => !used.has(name.text))
      .map(({ name }) => ({ file, rule: 'internal-unused', detail: `exports ${name.text}` }));
  });
}
