import { rmSync } from 'node:fs';
import type TypeScript from 'typescript';
import { embedTemplates } from './templates.js';
import { ts } from './typescript.js';

/**
 * Does what `tsc` does in `directory`, into an emptied `outDir`, and embeds the templates' text.
 * `rewrite` then edits each module and declaration file. Returns the problems.
 */
export function compile(
  directory: string,
  compilerOptions: object = {},
  rewrite: (text: string, source: string) => string = (text) => text,
): string[] {
  const config = { extends: './tsconfig.json', compilerOptions };
  const { options, fileNames, errors } = ts.parseJsonConfigFileContent(config, ts.sys, directory);
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const program = ts.createProgram(fileNames, options, host);
  const problems = [...errors, ...ts.getPreEmitDiagnostics(program)].map((error) =>
    ts.formatDiagnostic(error, host).trim(),
  );

  rmSync(options.outDir!, { recursive: true, force: true });
  const write: TypeScript.WriteFileCallback = (file, text, _byteOrderMark, _onError, sources) => {
    const source = sources![0].fileName;
    if (file.endsWith('.js')) {
      const embedded = embedTemplates(text);
      problems.push(...embedded.problems.map((problem) => `${source}: ${problem}`));
      text = embedded.code;
    }
    ts.sys.writeFile(file, file.endsWith('.map') ? text : rewrite(text, source));
  };
  program.emit(undefined, write);
  return problems;
}
