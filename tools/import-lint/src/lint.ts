import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import { readLibraries, type Library } from '@ordo-ecs/workspace';
import { lintFolder } from './folders.js';
import { layerOf } from './layers.js';
import { listFiles, readModules } from './modules.js';
import { lintInternal, lintTypeNames, readStatements } from './names.js';
import type { Rule, Violation } from './violation.js';

/** Checks the manifests and sources under the workspace's `packages`. */
export async function lint(workspace: string): Promise<Violation[]> {
  const libraries = readLibraries(workspace);
  const violations = libraries.flatMap((library) => lintManifest(library, libraries));
  const sources = readStatements(workspace, listFiles(workspace, libraries, 'src'));
  const tests = readStatements(workspace, listFiles(workspace, libraries, 'test'));
  const all = new Map([...sources, ...tests]);
  violations.push(...lintTypeNames(sources), ...libraries.flatMap((library) => lintInternal(library, all)));
  for (const { source: file, dependencies } of await readModules(workspace, libraries)) {
    const owner = libraries.find(({ folder }) => file.startsWith(`packages/${folder}/src/`));
    if (owner === undefined) continue;
    const own = dependencies
      .map(({ resolved }) => resolved)
      .filter((path) => path.startsWith(`packages/${owner.folder}/src/`));
    violations.push(...lintFolder(file, own));
    for (const { module, protocol = '', cycle, valid } of dependencies) {
      const specifier = module.startsWith(protocol) ? module : protocol + module;
      const rule = brokenRule(specifier, file, owner, libraries);
      if (rule !== undefined) violations.push({ file, rule, detail: `imports '${specifier}'` });
      if (cycle && !valid) {
        violations.push({
          file,
          rule: 'cycle',
          detail: `imports ${cycle.map(({ name }) => name).join(' -> ')}`,
        });
      }
    }
  }
  return violations;
}

function lintManifest(library: Library, libraries: readonly Library[]): Violation[] {
  const file = `packages/${library.folder}/package.json`;
  if (layerOf(library.folder) === undefined) {
    return [{ file, rule: 'unlisted-package', detail: `'${library.folder}' is not in the layer table` }];
  }
  const declared = { ...runtimeDependencies(library), ...library.manifest.devDependencies };
  return libraries.flatMap((other): Violation[] => {
    const { name } = other.manifest;
    const direction = name in declared && wrongDirection(library, other);
    return direction ? [{ file, rule: `${direction}-dependency`, detail: `depends on '${name}'` }] : [];
  });
}

function brokenRule(
  specifier: string,
  file: string,
  owner: Library,
  libraries: readonly Library[],
): Rule | undefined {
  if (isBuiltin(specifier) || specifier.startsWith('node:')) return 'node-builtin';
  if (specifier.startsWith('/')) return 'private-path';
  if (specifier.startsWith('.')) {
    const path = posix.join(posix.dirname(file), specifier);
    return path.startsWith(`packages/${owner.folder}/src/`) ? undefined : 'private-path';
  }
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  const target = libraries.find(({ manifest }) => manifest.name === name);
  if (target !== undefined) {
    const direction = wrongDirection(owner, target);
    if (direction) return `${direction}-import`;
    if (!target.entryPoints.has(specifier)) return 'private-path';
  }
  return Object.hasOwn(runtimeDependencies(owner), name) ? undefined : 'undeclared-dependency';
}

function wrongDirection(from: Library, to: Library): 'upward' | 'sideways' | undefined {
  const fromLayer = layerOf(from.folder);
  const toLayer = layerOf(to.folder);
  if (fromLayer === undefined || toLayer === undefined || toLayer < fromLayer) return undefined;
  return toLayer === fromLayer ? 'sideways' : 'upward';
}

function runtimeDependencies({ manifest }: Library): Record<string, string> {
  return { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.optionalDependencies };
}
