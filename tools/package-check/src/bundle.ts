import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

export interface BundleLimits {
  gzippedBytes: number;
  /** Whether the module at this path may add anything. */
  allows: (path: string) => boolean;
  /** Exports that the bundle must not declare, even if they are in a module that is allowed. */
  absent: readonly string[];
}

/** Bundles `program` for a browser, with imports and paths relative to `directory`. */
export async function checkBundle(program: string, directory: string, limits: BundleLimits) {
  const options = {
    stdin: { contents: program, resolveDir: directory },
    absWorkingDir: directory,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    write: false,
  } as const;
  const { outputFiles, metafile } = await build({ ...options, minify: true, metafile: true });
  const { text: readable } = (await build(options)).outputFiles[0];
  const size = gzipSync(outputFiles[0].contents, { level: 9 }).length;
  const modules = Object.entries(Object.values(metafile.outputs)[0].inputs)
    .map(([path, { bytesInOutput }]) => ({ path, bytes: bytesInOutput }))
    .filter(({ bytes }) => bytes > 0)
    .sort((a, b) => b.bytes - a.bytes);

  const summary = `The bundle is ${size} bytes minified and gzipped; the limit is ${limits.gzippedBytes}.`;
  const table = modules.map(({ path, bytes }) => `${String(bytes).padStart(7)}  ${path}`).join('\n');
  const problems = modules
    .filter(({ path }) => !limits.allows(path))
    .map(({ path }) => `${path} is in the bundle. Remove its side effect, or the import that reaches it.`);
  for (const name of limits.absent) {
    if (!new RegExp(`^(function\\*?|var) ${name}\\b`, 'm').test(readable)) continue;
    problems.push(`${name} is in the bundle, though the program does not import it.`);
  }
  if (size > limits.gzippedBytes) problems.push('The bundle is too large.');
  if (problems.length > 0) problems.push(`${summary} Minified bytes by module:\n${table}`);
  return { summary, problems };
}
