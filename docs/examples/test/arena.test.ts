import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

it('two clients in processes of their own agree with the server, though one drops out and reconnects', async () => {
  const main = fileURLToPath(new URL('../dist/arena-main.js', import.meta.url));
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [main]);
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^The server ends with \d\d entities/),
    expect.stringMatching(/^Client 1 agrees\. Connections: 1,/),
    expect.stringMatching(/^Client 2 agrees\. Connections: 2,/),
  ]);
}, 40_000);
