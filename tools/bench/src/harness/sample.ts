import { checksumOf, checksumsAfterSteps } from './checksum.js';
import { loadBuilder, meterOf, sizeOf } from './entries.js';
import { measure } from './meters.js';
import type { Sample } from './suite.js';
import type { Entry, Row } from './types.js';

/** Measures one entry. It must be the only one in this process or page. */
export async function takeSample(row: Row, entry: Entry, ms: number, check: boolean): Promise<Sample> {
  const builder = await loadBuilder(row, entry);
  if (entry.threads) await (await import('../libraries/memory.js')).startThreads(entry.threads);
  const size = sizeOf(row, entry);
  const { value, simulation } = measure(meterOf(entry), () => builder(size), ms);

  // Checking comes last: its queries and its second world would change how the timed code is compiled.
  if (check) checksumOf(simulation); // Throws if the timed steps drifted.
  return {
    value: value / (row.per ? (size[row.per] ?? 1) : 1),
    checksums: check ? checksumsAfterSteps(row, builder(size)) : [],
  };
}
