// Measures one entry in this process and prints the sample as a line of JSON.
import { parseArgs } from 'node:util';
import { nodeFlagsOf } from './harness/entries.js';
import { takeSample } from './harness/sample.js';
import { rows } from './rows/index.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    time: { type: 'string', default: '1000' },
    check: { type: 'boolean', default: false },
    threads: { type: 'string' },
  },
});
const [rowId, entryName] = positionals;
const row = rows.find(({ id }) => id === rowId);
const entry = row?.entries.find(({ name }) => name === entryName);
if (!row || !entry) {
  console.error(
    'Usage: node dist/entry.js <row> <entry> [--time ms] [--check] [--threads n]. `bench list` shows the names.',
  );
  process.exit(2);
}

const missing = nodeFlagsOf(entry).filter((flag) => !process.execArgv.includes(flag));
if (missing.length > 0 && !process.versions.bun)
  console.error(`The suite runs this entry with node ${missing.join(' ')}.`);

const measured = values.threads ? { ...entry, threads: Number(values.threads) } : entry;
console.log(JSON.stringify(await takeSample(row, measured, Number(values.time), values.check)));
