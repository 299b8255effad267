import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read } from '@changesets/config';
import getReleasePlan from '@changesets/get-release-plan';
import { getPackages, type Package } from '@manypkg/get-packages';

type Manifest = Package['packageJson'];

/** The root manifest stands in for `ordo-ecs` in a git install, and `changeset version` does not reach it. */
function checkVersions(root: Manifest, published: readonly Manifest[]): string[] {
  return published
    .filter(({ version }) => version !== root.version)
    .map(
      ({ name, version }) => `${name} has version ${version}, but the root package.json has ${root.version}.`,
    );
}

function checkChangelog(workspace: string, version: string): string[] {
  const file = join(workspace, 'CHANGELOG.md');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : [];
  const heading = `## ${version}`;
  return lines.includes(heading) ? [] : [`CHANGELOG.md needs a section with the heading "${heading}".`];
}

/** Checks the config, the pending changesets and the versions. Unlike `changeset status`, it needs no git history. */
export async function checkChangesets(workspace: string): Promise<string[]> {
  const packages = await getPackages(workspace);
  const root = packages.root.packageJson;
  const published = packages.packages
    .map(({ packageJson }) => packageJson)
    .filter((manifest) => !manifest.private);
  try {
    const { fixed, changelog } = await read(workspace, packages);
    await getReleasePlan(workspace);
    const problems = published
      .filter(({ name }) => !fixed[0]?.includes(name))
      .map(
        ({ name }) =>
          `${name} would be versioned apart. Add it to the "fixed" group in .changeset/config.json.`,
      );
    if (changelog)
      problems.push(
        'Each package would get a changelog of its own. Set "changelog" to false in .changeset/config.json.',
      );
    return [...problems, ...checkVersions(root, published), ...checkChangelog(workspace, root.version)];
  } catch (error) {
    return [`.changeset: ${(error as Error).message}`];
  }
}
