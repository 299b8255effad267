import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkPrograms, type Program } from '@ordo-ecs/doc-check';
import { root, writeFiles, type Library } from '@ordo-ecs/workspace';
import { execa } from 'execa';

const samples = ['main-job', 'threads'].map((name): Program => {
  const file = `tools/package-check/consumer/${name}.ts`;
  return { file, line: 1, code: readFileSync(join(root, file), 'utf8'), runs: true };
});

async function add(directory: string, packages: readonly string[]): Promise<void> {
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', ...packages], {
    cwd: directory,
    // Left by the pnpm that started this check; a user's npm has its own.
    env: { npm_config_user_agent: undefined, NODE_PATH: undefined },
  });
}

/** Makes `directory` a user's project, with `packages` installed by npm. */
export async function install(directory: string, packages: readonly string[]): Promise<void> {
  writeFiles(directory, { 'package.json': JSON.stringify({ private: true, type: 'module' }) });
  await add(directory, packages);
}

/** A program that loads the manifest and each entry point of each library, but those named after a `missing` peer. */
function loadingAll(libraries: readonly Library[], missing: readonly string[] = []): Program {
  const lines = libraries.flatMap(({ manifest, entryPoints }) => [
    `assert(createRequire(import.meta.url)('${manifest.name}/package.json').version);`,
    ...[...entryPoints.keys()]
      .filter((specifier) => !missing.some((peer) => specifier.endsWith(`/${peer}`)))
      .map((specifier) => `await import('${specifier}');`),
  ]);
  lines.push(...missing.map((peer) => `assert.throws(() => createRequire(import.meta.url)('${peer}'));`));
  const imports = `import assert from 'node:assert'; import { createRequire } from 'node:module';`;
  return { file: 'every entry point', line: 1, code: imports + lines.join('\n'), runs: true };
}

/** Tries the libraries that `project` has installed: first without their optional peers, and then with them. */
export async function checkInstalled(project: string, installed: readonly Library[]): Promise<string[]> {
  // A project for Node alone has no types for the DOM or for WebAssembly.
  const problems = await checkPrograms(samples, project, { lib: ['es2022'] });
  const peers = installed.flatMap(({ manifest }) => Object.entries(manifest.peerDependencies ?? {}));
  problems.push(
    ...(await checkPrograms(
      [
        loadingAll(
          installed,
          peers.map(([name]) => name),
        ),
      ],
      project,
    )),
  );
  const withTypes = peers.flatMap(([name, range]) => [`${name}@${range}`, `@types/${name}`]);
  if (peers.length > 0) await add(project, withTypes);
  return [...problems, ...(await checkPrograms([loadingAll(installed)], project))];
}
