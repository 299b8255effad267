import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Launch, Sample } from '../harness/suite.js';
import type { Entry } from '../harness/types.js';

const SCRIPT = fileURLToPath(new URL('../entry.js', import.meta.url));

/** Measures each entry in a new process of Node or Bun. */
export function inOwnProcess(program: string, flagsOf: (entry: Entry) => string[]): Launch {
  return ({ row, entry, ms, check }) => {
    const options = ['--time', String(ms), ...(check ? ['--check'] : [])];
    const output = execFileSync(program, [...flagsOf(entry), SCRIPT, row.id, entry.name, ...options], {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { ...process.env, NODE_ENV: 'production' },
    });
    return JSON.parse(output) as Sample;
  };
}
