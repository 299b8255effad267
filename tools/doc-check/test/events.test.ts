import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ErrorCode, FAILURES } from '@ordo-ecs/core';
import { root } from '@ordo-ecs/workspace';
import { globSync } from 'tinyglobby';
import { expect, test } from 'vitest';

const read = (file) => readFileSync(join(root, file), 'utf8');

const [, section] = read('docs/errors.md').match(/^## Events$(.*?)^## /ms);
const entries = [...section.matchAll(/^\| `(\w+)` *\|(.*)\|$/gm)].map(([, event, cells]) => {
  const [kind, cause, fix] = cells.split('|').map((cell) => cell.trim());
  return { event, kind, cause, fix };
});

/** An event's name, given to a reporter or a logger, or written into a record. */
const NAMED_EVENT =
  /(?:\.(?:info|warn|caution|misuse)\(|\breporter\[\w+\]\(|\.log\([^,()]+,[^,()]+,|\bevent:)\s*'(\w+)'/g;
const named = globSync('packages/*/src/**/*.ts', { cwd: root }).flatMap((file) =>
  [...read(file).matchAll(NAMED_EVENT)].map(([, event]) => event),
);

test('the errors page lists each failure and logged event once, and no other', () => {
  const events = new Set([...Object.keys(FAILURES), ...named]);
  expect(entries.map(({ event }) => event).sort()).toEqual([...events].sort());
});

test.each(entries)('$event has a cause, a fix and the right kind', ({ event, kind, cause, fix }) => {
  expect(cause).toMatch(/\w/);
  expect(fix).toMatch(/\w/);
  expect(kind.startsWith('logged')).toBe(!(event in FAILURES));
  expect(kind === 'budget').toBe(FAILURES[event]?.code === ErrorCode.BudgetExhausted);
});
