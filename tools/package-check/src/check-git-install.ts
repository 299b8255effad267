import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inTemporaryDirectory, readLibraries, report, root } from '@ordo-ecs/workspace';
import { execa } from 'execa';
import { checkInstalled, install } from './consumer.js';
import { checkContents } from './contents.js';
import { checkFront } from './front.js';

/** Commits the working tree to a repository of its own, so the check sees uncommitted work and needs no history. */
async function commitWorkingTree(repository: string): Promise<void> {
  const git = (...args: string[]) => execa('git', ['--git-dir', repository, ...args], { cwd: root });
  await git('init', '--bare');
  await git('--work-tree', root, 'add', '--all');
  const identity = [
    '-c',
    'user.name=check',
    '-c',
    'user.email=check@example.invalid',
    '-c',
    'commit.gpgSign=false',
  ];
  await git('--work-tree', root, ...identity, 'commit', '--message', 'The working tree');
}

const libraries = readLibraries();

async function tryInstall(directory: string): Promise<string[]> {
  const repository = join(directory, 'ordo.git');
  const project = join(directory, 'project');
  await commitWorkingTree(repository);
  await install(project, [`ordo-ecs@git+${pathToFileURL(repository)}`]);
  const installed = join(project, 'node_modules/ordo-ecs');
  return [
    ...checkContents(installed, 'ordo-ecs from git'),
    ...(existsSync(join(installed, 'CHANGELOG.md'))
      ? []
      : ['ordo-ecs from git: CHANGELOG.md is not shipped']),
    ...(await checkInstalled(
      project,
      libraries.filter(({ folder }) => folder === 'ordo-ecs'),
    )),
  ];
}

const stale = checkFront(JSON.parse(readFileSync(join(root, 'package.json'), 'utf8')), libraries);
report(
  stale.length > 0 ? stale : await inTemporaryDirectory(tryInstall),
  'The main job and every entry point work from a git install.',
);
