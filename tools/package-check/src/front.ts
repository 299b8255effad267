import { isDeepStrictEqual } from 'node:util';
import type { Library, Manifest } from '@ordo-ecs/workspace';

/** Checks that the root manifest, which stands in for `ordo-ecs` in a git install, offers and needs the same. */
export function checkFront(front: Manifest, libraries: readonly Library[]): string[] {
  const manifests = libraries.map(({ manifest }) => manifest);
  const thirdParty = (field: 'dependencies' | 'peerDependencies' | 'peerDependenciesMeta') =>
    Object.fromEntries(
      manifests
        .flatMap((manifest) => Object.entries<unknown>(manifest[field] ?? {}))
        .filter(([name]) => !manifests.some((manifest) => manifest.name === name)),
    );
  const { exports } = manifests.find(({ name }) => name === 'ordo-ecs')!;
  const wanted = {
    exports: JSON.parse(JSON.stringify(exports).replaceAll('./dist/', './dist/ordo-ecs/src/')),
    dependencies: thirdParty('dependencies'),
    peerDependencies: thirdParty('peerDependencies'),
    peerDependenciesMeta: thirdParty('peerDependenciesMeta'),
  };
  return Object.entries(wanted)
    .filter(([field, value]) => !isDeepStrictEqual(front[field as keyof Manifest] ?? {}, value))
    .map(([field, value]) => `The root package.json must have "${field}": ${JSON.stringify(value, null, 2)}`);
}
