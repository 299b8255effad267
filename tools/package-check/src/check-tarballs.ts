import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { checkPrograms, readPrograms } from '@ordo-ecs/doc-check';
import {
  inTemporaryDirectory,
  readLibraries,
  report,
  withDependencies,
  type Library,
} from '@ordo-ecs/workspace';
import { execa } from 'execa';
import pMap from 'p-map';
import { checkInstalled, install } from './consumer.js';
import { checkContents } from './contents.js';

/** Each of these is tried with only itself and what it depends on installed. */
const STANDALONE = ['core', 'entity', 'archetype', 'query', 'transform'];

const libraries = readLibraries();
const lint = execa({
  preferLocal: true,
  localDir: fileURLToPath(new URL('..', import.meta.url)),
  reject: false,
  all: true,
});

async function packAndLint({ directory, manifest }: Library, tarball: string): Promise<string[]> {
  await execa('pnpm', ['pack', '--out', tarball], { cwd: directory });
  const results = [
    await lint('publint', ['run', tarball, '--strict']),
    await lint('attw', [tarball, '--profile', 'esm-only', '--no-definitely-typed']),
  ];
  return results.filter(({ failed }) => failed).map(({ all }) => `${manifest.name}:\n${all}`);
}

function checkTogether(tarballs: readonly string[]): Promise<string[]> {
  return inTemporaryDirectory(async (project) => {
    await install(project, tarballs);
    return [
      ...libraries.flatMap(({ manifest: { name } }) =>
        checkContents(join(project, 'node_modules', name), name),
      ),
      ...(await checkInstalled(project, libraries)),
    ];
  });
}

function checkAlone(folder: string, tarballs: readonly string[]): Promise<string[]> {
  return inTemporaryDirectory(async (project) => {
    await install(project, tarballs);
    const page = `packages/${folder}/README.md`;
    const installed = join(project, 'node_modules/@ordo-ecs', folder, 'README.md');
    const [example] = existsSync(installed)
      ? readPrograms(page, readFileSync(installed, 'utf8')).programs
      : [];
    return example?.runs
      ? checkPrograms([example], project)
      : [`${page} must start with an example that runs in Node.`];
  });
}

const problems = await inTemporaryDirectory(async (directory) => {
  const tarballOf = ({ folder }: Library) => join(directory, `${folder}.tgz`);
  const options = { concurrency: availableParallelism() };
  return [
    ...(await pMap(libraries, (library) => packAndLint(library, tarballOf(library)), options)),
    await checkTogether(libraries.map(tarballOf)),
    ...(await pMap(
      libraries.filter(({ folder }) => STANDALONE.includes(folder)),
      (library) => checkAlone(library.folder, withDependencies([library], libraries).map(tarballOf)),
      options,
    )),
  ].flat();
});
report(
  problems,
  `${libraries.length} tarballs pass their linters and run together; ${STANDALONE.length} run alone.`,
);
