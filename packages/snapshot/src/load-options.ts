import type { Store } from '@ordo-ecs/archetype/internal';
import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { Reporter } from '@ordo-ecs/core';

/** What `load` and `spawnFrom` do with data that was saved under other definitions. */
export interface LoadOptions {
  /** The present name for each saved one, as `Hp: 'Health'` or `'Health.hp': 'Health.points'`. */
  rename?: Readonly<Record<string, string>> | undefined;
  /**
   * By present name: gives one entity's values from its saved ones. It runs if the saved definition does not fit by
   * itself or lacks a field, and need not return the fields that fit.
   */
  // eslint-disable-next-line @typescript-eslint/no-explicit-any -- The old definition is no longer in the program.
  migrate?: Readonly<Record<string, (old: any) => object>> | undefined;
  /** What may go if it has no place or does not fit, as `'Morale'` or `'Health.legacy'`. */
  drop?: readonly string[] | undefined;
}

/** The options once checked, in collections that inherit no keys. */
export interface CheckedOptions {
  readonly rename: ReadonlyMap<string, string>;
  readonly migrate: ReadonlyMap<string, (old: Record<string, unknown>) => unknown>;
  readonly drop: ReadonlySet<string>;
  readonly reporter: Reporter;
}

function mapOf<T>(
  option: string,
  record: Readonly<Record<string, T>>,
  type: 'string' | 'function',
): Map<string, T> {
  const isRecord = Object.prototype.toString.call(record) === '[object Object]';
  requireOption(isRecord, option, record, `an object with a ${type} for each name`);
  const entries = Object.entries(record);
  for (const [name, value] of entries)
    requireOption(typeof value === type, `${option}.${name}`, value, `a ${type}`);
  return new Map(entries);
}

/** Throws a set-up error for options of the wrong form. */
export function checkOptions(
  call: string,
  options: LoadOptions,
  { registry, reporter }: Store,
): CheckedOptions {
  requireKnownKeys(`The options of ${call}`, options, ['rename', 'migrate', 'drop']);
  const { rename = {}, migrate = {}, drop = [] } = options;
  const isList = Array.isArray(drop) && drop.every((name) => typeof name === 'string');
  requireOption(isList, 'drop', drop, "an array of names, such as ['Morale', 'Health.legacy']");
  const migrations = mapOf('migrate', migrate, 'function');
  for (const name of migrations.keys()) {
    const isKnown = registry.byName.has(name);
    requireOption(isKnown, 'Each key of migrate', name, 'the name that a definition of this world has now');
  }
  return { rename: mapOf('rename', rename, 'string'), migrate: migrations, drop: new Set(drop), reporter };
}
