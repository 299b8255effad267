import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Library } from '@ordo-ecs/workspace';
import { cruise, type ICruiseResult } from 'dependency-cruiser';

/** Every source file of the libraries with its imports. Needs no build. */
export async function readModules(workspace: string, libraries: readonly Library[]) {
  const sources = libraries
    .map(({ folder }) => `packages/${folder}/src`)
    .filter((path) => existsSync(join(workspace, path)));
  const { output } = await cruise(sources, {
    baseDir: workspace,
    tsPreCompilationDeps: true,
    doNotFollow: { path: '(^|/)(node_modules|dist)/' },
    validate: true,
    ruleSet: { forbidden: [{ name: 'cycle', from: {}, to: { circular: true } }] },
  });
  return (output as ICruiseResult).modules;
}
