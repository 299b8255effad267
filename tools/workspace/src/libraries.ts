import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

type Dependencies = Record<string, string>;

export interface Manifest {
  name: string;
  exports: Record<string, string | { types: string; default: string }>;
  dependencies?: Dependencies;
  devDependencies?: Dependencies;
  optionalDependencies?: Dependencies;
  peerDependencies?: Dependencies;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
}

export interface Library {
  /** Its name under `packages`. */
  folder: string;
  directory: string;
  manifest: Manifest;
  /** The source file of each entry point, by the specifier that imports it. */
  entryPoints: Map<string, string>;
}

/** The published packages of the workspace at `workspace`. */
export function readLibraries(workspace = root): Library[] {
  return readdirSync(join(workspace, 'packages')).flatMap((folder) => {
    const directory = join(workspace, 'packages', folder);
    const file = join(directory, 'package.json');
    if (!existsSync(file)) return [];
    const manifest = JSON.parse(readFileSync(file, 'utf8')) as Manifest;
    return { folder, directory, manifest, entryPoints: entryPointsOf(manifest, directory) };
  });
}

/** The `wanted` libraries and all that they need among `libraries`, each after what it needs. */
export function withDependencies(wanted: readonly Library[], libraries: readonly Library[]): Library[] {
  const ordered = new Set<Library>();
  function visit(library: Library): void {
    if (ordered.has(library)) return;
    const { dependencies = {} } = library.manifest;
    libraries.filter(({ manifest }) => manifest.name in dependencies).forEach(visit);
    ordered.add(library);
  }
  wanted.forEach(visit);
  return [...ordered];
}

function entryPointsOf({ name, exports = {} }: Manifest, directory: string): Map<string, string> {
  return new Map(
    Object.entries(exports).flatMap(([subpath, built]) => {
      // A plain path is not code, but the manifest itself.
      if (typeof built === 'string') return [];
      const source = built.default.replace(/^\.\/dist\/(.*)\.js$/, 'src/$1.ts');
      return [[name + subpath.slice(1), join(directory, source)]];
    }),
  );
}
