import { fileURLToPath } from 'node:url';
import ts from 'typescript';

/** A strict project such as a user would have. */
const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.NodeNext,
  jsx: ts.JsxEmit.ReactJSX,
  types: ['node'],
  typeRoots: [fileURLToPath(new URL('../node_modules/@types', import.meta.url))],
  verbatimModuleSyntax: true,
  inlineSourceMap: true,
};

export interface CompileError {
  file: string | undefined;
  message: string;
}

/** Writes the JavaScript beside each file. The declarations of an installed Ordo are checked with them. */
export function compile(files: readonly string[], directory: string, lib: readonly string[]): CompileError[] {
  const program = ts.createProgram(files, { ...OPTIONS, lib: lib.map((name) => `lib.${name}.d.ts`) });
  const local = program
    .getSourceFiles()
    .filter(({ fileName }) => ts.sys.resolvePath(fileName).startsWith(directory));
  const diagnostics = [
    ...program.getOptionsDiagnostics(),
    ...program.getGlobalDiagnostics(),
    ...local.flatMap((file) => [
      ...program.getSyntacticDiagnostics(file),
      ...program.getSemanticDiagnostics(file),
    ]),
  ];
  program.emit();
  return diagnostics.map(describe);
}

function describe({ file, start = 0, code, messageText }: ts.Diagnostic): CompileError {
  const text = `TS${code}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`;
  if (file === undefined) return { file, message: text };
  const path = ts.sys.resolvePath(file.fileName);
  return { file: path, message: `${path}:${file.getLineAndCharacterOfPosition(start).line + 1}: ${text}` };
}
