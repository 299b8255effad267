import { describeValue, setupError } from '@ordo-ecs/core';

/** Keeps the message of a large file that is wrong throughout to a size that can be shown. */
const MOST_LISTED = 1000;

/** A place in the data. It is written out only for a problem. */
export interface DataPath {
  readonly parent?: DataPath;
  readonly key: string | number;
}

function describePath({ parent, key }: DataPath): string {
  const before = parent === undefined ? '' : describePath(parent);
  if (typeof key === 'number' || !/^[\p{L}\p{N}_-]{1,80}$/u.test(key))
    return `${before}[${describeValue(key)}]`;
  return parent === undefined ? key : `${before}.${key}`;
}

/** Collects what is wrong with the data, so that one error can list it all. */
export class Problems {
  private readonly lines: string[] = [];
  private count = 0;

  add(path: DataPath, problem: string): undefined {
    if (this.count++ < MOST_LISTED) this.lines.push(`${describePath(path)}: ${problem}`);
  }

  /** For a value of the wrong type. */
  expect(path: DataPath, expected: string, value: unknown): undefined {
    this.add(path, `must be ${expected}, but is ${describeValue(value)}.`);
  }

  /** The entries of an object, without its comments. Anything else is a problem, and has none. */
  entries(path: DataPath, value: unknown, expected: string): [key: string, value: unknown, path: DataPath][] {
    if (!isRecord(value)) return this.expect(path, expected, value) ?? [];
    return keysOf(value).map((key) => [key, value[key], { parent: path, key }]);
  }

  throwIfAny(): void {
    const { lines, count } = this;
    if (count === 0) return;
    if (count > lines.length) lines.push(`and ${count - lines.length} more.`);
    const heading = `The blueprints have ${count === 1 ? 'a problem' : `${count} problems`}:`;
    throw setupError([heading, ...lines].join('\n  '));
  }
}

/** An object as JSON has them: not an array, a Map, bytes or a promise. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return ['[object Object]', '[object Module]'].includes(Object.prototype.toString.call(value));
}

export function keysOf(record: Record<string, unknown>): string[] {
  return Object.keys(record).filter((key) => !key.startsWith('$') && record[key] !== undefined);
}
