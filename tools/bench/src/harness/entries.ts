import type { IndexedBuilder, IndexedLibrary } from '../libraries/indexed.js';
import type { Builder, Entry, Meter, Row, Size } from './types.js';

export function sizeOf(row: Row, entry: Entry): Size {
  return { ...row.size, ...entry.size };
}

export function meterOf(entry: Entry): Meter {
  return entry.meter ?? { kind: 'steady' };
}

export function nodeFlagsOf(entry: Entry): string[] {
  return [...(entry.nodeFlags ?? []), ...(meterOf(entry).kind === 'memory' ? ['--expose-gc'] : [])];
}

/** Imports one entry's code, and no library but its own. */
export async function loadBuilder(row: Row, entry: Entry): Promise<Builder> {
  const path = `../workloads/${row.workload}/${entry.module}.js`;
  const builder = ((await import(path)) as Record<string, unknown>)[entry.builder];
  if (typeof builder !== 'function') throw new Error(`${path} does not export ${entry.builder}.`);
  if (entry.module !== 'indexed') return builder as Builder;
  const adapter = `../libraries/${entry.library}.js`;
  const { library } = (await import(adapter)) as { library: IndexedLibrary };
  return (size) => (builder as IndexedBuilder)(size, library);
}

/** Whether its figure is a size rather than a time. */
export function isInBytes(entry: Entry): boolean {
  return ['memory', 'output'].includes(meterOf(entry).kind);
}
