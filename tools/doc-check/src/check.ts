import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import pMap from 'p-map';
import { compile } from './compile.js';
import { checkResults } from './results.js';

const RECORDER = new URL('record-prints.js', import.meta.url).href;

export interface Program {
  /** The file that messages name. */
  file: string;
  /** Where the program starts in that file. */
  line: number;
  /** Padded with blank lines, so that each line has the number it has in `file`. */
  code: string;
  /** False for a program that needs a browser. */
  runs: boolean;
  jsx?: boolean;
}

export interface CheckOptions {
  timeout?: number;
  /** As in a tsconfig. */
  lib?: string[];
}

/** Compiles the programs together in `directory`, which decides what they can import, then runs each alone. */
export async function checkPrograms(
  programs: readonly Program[],
  directory: string,
  { timeout = 60_000, lib = ['es2023', 'esnext.disposable', 'dom'] }: CheckOptions = {},
): Promise<string[]> {
  const sources = new Map(
    programs.map((program, index) => [
      join(directory, `program-${index}.${program.jsx ? 'tsx' : 'mts'}`),
      program,
    ]),
  );
  for (const [source, { code }] of sources) writeFileSync(source, code);
  const errors = compile([...sources.keys()], directory, lib);

  const runnable = [...sources].filter(
    ([source, { runs }]) => runs && !errors.some(({ file }) => file === source),
  );
  const failures = await pMap(runnable, ([source, program]) => run(source, program, directory, timeout), {
    concurrency: availableParallelism(),
  });

  const withRealNames = (message: string) =>
    [...sources].reduce((text, [source, { file }]) => text.replaceAll(source, () => file), message);
  return [...new Set([...errors.map(({ message }) => message), ...failures.flat()].map(withRealNames))];
}

async function run(
  source: string,
  { file, line, code }: Program,
  cwd: string,
  timeout: number,
): Promise<string[]> {
  const built = source.replace(/\.mts$/, '.mjs').replace(/\.tsx$/, '.js');
  const { failed, timedOut, stderr } = await execa(
    process.execPath,
    ['--enable-source-maps', '--import', RECORDER, built],
    { cwd, timeout, reject: false, stdin: 'ignore', stdout: 'ignore' },
  );
  if (timedOut) return [`${file}:${line}: still running after ${timeout} ms. An example must end by itself.`];
  if (failed) return [`${file}:${line}: failed when run\n${stderr}`];
  return checkResults(source, code, JSON.parse(readFileSync(`${built}.json`, 'utf8')));
}
