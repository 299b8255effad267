import { posix } from 'node:path';
import type { Violation } from './violation.js';

/**
 * The folders under each package's `src`, lowest first. `.` is `src` itself. A file may import only from its own folder
 * and those before it, so a package without folders needs no row.
 */
const FOLDERS: Readonly<Record<string, readonly string[] | undefined>> = {
  // prettier-ignore
  archetype: [
    'schema', 'fields', 'tables', 'components', 'sparse', 'moves', 'store',
    'completion', 'objects', 'arrays', 'state/rows', 'state/components', 'state',
  ],
  blueprint: ['layout', 'creation', 'data', '.'],
  compile: ['ir', 'deferring', 'operations', 'lowering', 'graph', 'source', 'arguments', 'running', '.'],
  inspector: ['model', 'views', '.'],
  kernel: ['wasm', 'program', 'memory'],
  order: ['listing', 'sorting', '.'],
  query: ['terms', 'views', 'matching', 'iteration', 'locking', 'runners', 'handles', '.'],
  relations: ['storage', 'state', '.', 'terms'],
  replication: ['schema', 'scene', 'server', 'client'],
  snapshot: ['format', 'mirrors', '.', 'subsets'],
  spatial: ['grid', 'members', 'plain', '.'],
  state: ['bytes', '.'],
  threads: ['workers', 'sharing', '.'],
  transform: ['prefabs', 'transformers', '.'],
  watch: ['comparison', '.'],
};

/** A source file's folder, and its place in the order or -1. An entry point stands above every folder. */
function locate(file: string): { folder: string; rank: number } {
  const [, library, , ...rest] = file.split('/');
  const path = rest.join('/');
  const folder = posix.dirname(path);
  const isEntry = /^(index|internal)\.[jt]s$/.test(path);
  return { folder, rank: isEntry ? Infinity : (FOLDERS[library] ?? ['.']).indexOf(folder) };
}

/** Checks a source file's folder, and those of the files of the same package that it imports. */
export function lintFolder(file: string, imported: readonly string[]): Violation[] {
  const { folder, rank } = locate(file);
  if (rank < 0) return [{ file, rule: 'unlisted-folder', detail: `'${folder}' is not in the folder table` }];
  return imported
    .filter((path) => locate(path).rank > rank)
    .map((path) => ({ file, rule: 'upward-folder', detail: `imports ${path}` }));
}
