import { spawnSync } from 'node:child_process';
import { inTemporaryDirectory, writeFiles } from '@ordo-ecs/workspace';
import { expect, test } from 'vitest';
import { lint } from '../src/lint.js';
import { clean, failing } from './fixtures.js';

function withFiles(files, use) {
  return inTemporaryDirectory((directory) => {
    writeFiles(directory, { ...clean, ...files });
    return use(directory);
  });
}

test('downward imports, internal entry points and built-ins in tests pass', async () => {
  expect(await withFiles({}, lint)).toEqual([]);
});

test.each(failing)('%s: %s', async (rule, _case, files) => {
  const violations = await withFiles(files, lint);
  expect(violations).toContainEqual(expect.objectContaining({ rule, file: Object.keys(files)[0] }));
  expect(violations.filter((violation) => violation.rule !== rule)).toEqual([]);
});

test('the command fails with the file, the rule and the fix', async () => {
  const { status, stderr } = await withFiles(failing[0][2], (directory) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'src/cli.ts', directory], { encoding: 'utf8' }),
  );
  expect(status).toBe(1);
  expect(stderr).toContain(
    `packages/entity/src/index.ts: upward-import: imports '@ordo-ecs/kernel'\n  Fix: Move`,
  );
});
