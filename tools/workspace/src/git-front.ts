// A git URL installs the root package alone, so this compiles every library into the root's `dist` and
// turns the imports between them into relative paths. npm has linked no workspace package at this point.
import { rmSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { compile } from './compile.js';
import { readLibraries, root, withDependencies, type Library } from './libraries.js';
import { report } from './report.js';
import { ts } from './typescript.js';

const libraries = readLibraries();
const entryPoints = new Map(libraries.flatMap((library) => [...library.entryPoints]));
const dist = join(root, 'dist');

/** The root's `dist` is laid out as `packages` is, so a path between two sources holds between their outputs. */
const builtPath = (source: string) => join(dist, relative(join(root, 'packages'), source));

function withRelativeImports(text: string, importer: string): string {
  // Last first, so that the earlier positions stay right.
  const imports = ts.preProcessFile(text).importedFiles.sort((a, b) => b.pos - a.pos);
  for (const { fileName: specifier, pos } of imports) {
    const source = entryPoints.get(specifier);
    if (source === undefined) continue;
    const path = relative(dirname(importer), source).replaceAll(sep, '/').replace(/\.ts$/, '.js');
    text = text.slice(0, pos) + text.slice(pos).replace(specifier, path);
  }
  return text;
}

const paths = Object.fromEntries(
  [...entryPoints].map(([specifier, source]) => [specifier, [builtPath(source).replace(/\.ts$/, '.d.ts')]]),
);

function build({ directory }: Library): string[] {
  return compile(directory, { outDir: builtPath(join(directory, 'src')), paths }, withRelativeImports);
}

rmSync(dist, { recursive: true, force: true });
report(withDependencies(libraries, libraries).flatMap(build), 'Built the libraries into dist.');
