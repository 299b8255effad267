import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { arch, cpus, platform, totalmem } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Figures } from './suite.js';

const PACKAGES = ['ordo-ecs', 'piecs', 'bitecs', '@oasys/oecs', 'koota', '@colyseus/schema'];

export interface Environment {
  readonly hardware: string;
  readonly engine: string;
  readonly version: string;
  readonly versions: Record<string, string>;
}

export interface Results {
  readonly environment: Environment;
  /** By row id. */
  readonly rows: Record<string, Figures>;
  /** By row id, the commit that was measured, as rows can be saved at different times. */
  readonly commits?: Record<string, string>;
}

export function describeEnvironment(engine: string, version: string): Environment {
  const versionOf = (name: string) =>
    readJson<{ version: string }>(new URL(`../../node_modules/${name}/package.json`, import.meta.url))
      .version;
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return {
    hardware: `${cpus().length} × ${cpus()[0].model}, ${memory}, ${platform()} ${arch()}`,
    engine,
    version,
    versions: Object.fromEntries(PACKAGES.map((name) => [name, versionOf(name)])),
  };
}

export function currentCommit(): string {
  return execFileSync('git', ['rev-parse', '--short', 'HEAD'], { encoding: 'utf8' }).trim();
}

/** Each major version of Node counts as an engine of its own. */
export function labelOf({ engine, version }: Environment): string {
  return engine === 'Node' ? `Node ${parseInt(version)}` : engine;
}

/** Writes one file for each engine, keeping its other rows if the environment is the same. */
export function saveResults(folder: string, { environment, rows, commits }: Results): void {
  const file = join(folder, `${labelOf(environment).replace(' ', '').toLowerCase()}.json`);
  const earlier = existsSync(file) ? readJson<Results>(file) : undefined;
  const kept = isDeepStrictEqual(earlier?.environment, environment) ? earlier : undefined;
  const merged = { environment, rows: { ...kept?.rows, ...rows }, commits: { ...kept?.commits, ...commits } };
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, JSON.stringify(merged, round, 2) + '\n');
}

/** The oldest Node first, and the other engines last. */
export function loadResults(folder: string): Results[] {
  const files = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  if (files.length === 0) throw new Error(`${folder} holds no results. Run \`bench --save\` first.`);
  const rank = (name: string) => (name.startsWith('node') ? 0 : 1);
  return files
    .sort()
    .sort((a, b) => rank(a) - rank(b))
    .map((name) => readJson<Results>(join(folder, name)));
}

function round(_key: string, value: unknown): unknown {
  return typeof value === 'number' ? Number(value.toPrecision(5)) : value;
}

function readJson<T>(file: string | URL): T {
  return JSON.parse(readFileSync(file, 'utf8')) as T;
}
