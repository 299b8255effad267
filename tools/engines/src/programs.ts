import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { root, writeFiles } from '@ordo-ecs/workspace';
import { execa } from 'execa';
import which from 'which';

/** The npm package and version of each. */
const RUNTIMES = { node20: ['node', '20'], node24: ['node', '24'], bun: ['bun', '1'] } as const;
const BROWSERS = { chromium: ['chromium'], firefox: ['firefox-esr', 'firefox'] };

export type RuntimeName = keyof typeof RUNTIMES;
export type BrowserName = keyof typeof BROWSERS;

/** Installs a runtime from npm, once, and returns the path of its program. */
export async function installRuntime(runtime: RuntimeName): Promise<string> {
  const [name, version] = RUNTIMES[runtime];
  const prefix = join(root, 'tools/engines/temp', runtime);
  const program = join(prefix, 'node_modules', '.bin', name);
  if (!existsSync(program)) {
    writeFiles(prefix, { 'package.json': JSON.stringify({ dependencies: { [name]: version } }) });
    await execa('npm', ['install', '--no-audit', '--no-fund'], { cwd: prefix });
  }
  return program;
}

/** The program that the variable `CHROMIUM` or `FIREFOX` names, or else the one on the PATH. */
export function findBrowser(browser: BrowserName): string {
  const variable = browser.toUpperCase();
  const given = process.env[variable];
  const names = given ? [given] : BROWSERS[browser];
  const program = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (!program) throw new Error(`${names[0]} was not found. Install it, or set ${variable} to its path.`);
  return program;
}

export async function versionOf(program: string): Promise<string> {
  return /\d+(\.\d+)+/.exec((await execa(program, ['--version'])).stdout)![0];
}
