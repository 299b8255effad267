import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Library } from '@ordo-ecs/workspace';
import { cruise, type ICruiseResult } from 'dependency-cruiser';

function listFolders(workspace: string, libraries: readonly Library[], name: 'src' | 'test'): string[] {
  return libraries
    .map(({ folder }) => `packages/${folder}/${name}`)
    .filter((path) => existsSync(join(workspace, path)));
}

/** The libraries' source files, or their tests, by their paths in the workspace. */
export function listFiles(workspace: string, libraries: readonly Library[], name: 'src' | 'test'): string[] {
  return listFolders(workspace, libraries, name).flatMap((folder) =>
    readdirSync(join(workspace, folder), { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.tsx?$/.test(path))
      .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
      .sort(),
  );
}

/** Every source file of the libraries with its imports. Needs no build. */
export async function readModules(workspace: string, libraries: readonly Library[]) {
  const { output } = await cruise(listFolders(workspace, libraries, 'src'), {
    baseDir: workspace,
    tsPreCompilationDeps: true,
    doNotFollow: { path: '(^|/)(node_modules|dist)/' },
    validate: true,
    ruleSet: { forbidden: [{ name: 'cycle', from: {}, to: { circular: true } }] },
  });
  return (output as ICruiseResult).modules;
}
