import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ENGINE_NAMES, engineNamed, nodeAt } from './engines/engine.js';
import {
  currentCommit,
  describeEnvironment,
  loadResults,
  saveResults,
  type Results,
} from './harness/results.js';
import { select } from './harness/select.js';
import { runRow } from './harness/suite.js';
import { featured, rowOf } from './report/featured.js';
import { writeSummary, writeTables } from './report/page.js';
import { renderResults } from './report/tables.js';
import { rows } from './rows/index.js';

const RESULTS = fileURLToPath(new URL('../results', import.meta.url));
const DOCS = fileURLToPath(new URL('../../../docs', import.meta.url));
const FULL = { processes: 3, ms: 100 };
const QUICK = { processes: 1, ms: 400 };

const USAGE = `Usage: bench [options]   measure, and print the table
       bench list        show the rows and their entries
       bench report      write the saved results into docs/performance.md and results/README.md

  -r, --row <names>      only these rows; commas separate names and * stands for any text
  -e, --entry <names>    only these entries or libraries, such as each,piecs or ordo
      --page             only the rows and entries that docs/performance.md shows
  -q, --quick            one process and about a second an entry
  -p, --processes <n>    processes an entry (default: up to ${FULL.processes})
  -t, --time <ms>        time to warm up, and again to measure, in each process (default ${FULL.ms})
      --engine <name>    ${ENGINE_NAMES.join(', ')} (default: this Node)
      --node <path>      another Node
      --save             merge the rows into results/<engine>.json`;

function readArguments() {
  return parseArgs({
    allowPositionals: true,
    args: process.argv.slice(2).filter((argument) => argument !== '--'),
    options: {
      row: { type: 'string', short: 'r', multiple: true, default: [] },
      entry: { type: 'string', short: 'e', multiple: true, default: [] },
      quick: { type: 'boolean', short: 'q' },
      processes: { type: 'string', short: 'p' },
      time: { type: 'string', short: 't' },
      page: { type: 'boolean' },
      engine: { type: 'string' },
      node: { type: 'string', default: process.execPath },
      save: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
}

function count(option: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${option} takes a whole number above 0, not "${text}".`);
  return Number(text);
}

async function run(options: ReturnType<typeof readArguments>['values']): Promise<void> {
  if (options.save && (options.quick || options.entry.length > 0)) {
    throw new Error('--save keeps whole rows measured in full. Leave out --quick and --entry.');
  }
  const split = (lists: string[]) => lists.flatMap((list) => list.split(','));
  const engine = await (options.engine ? engineNamed(options.engine) : nodeAt(options.node));
  const chosen = select(options.page ? featured.map(rowOf) : rows, split(options.row), split(options.entry))
    .map((row) => ({ ...row, entries: row.entries.filter(engine.canRun) }))
    .filter(({ entries }) => entries.length > 0);
  const defaults = options.quick ? QUICK : FULL;
  const effort = {
    processes: count('processes', options.processes) ?? defaults.processes,
    ms: count('time', options.time) ?? defaults.ms,
    stopsEarly: options.processes === undefined,
  };

  const environment = describeEnvironment(engine.name, engine.version);
  const results: Results = { environment, rows: {} };
  await engine.open(async (launch) => {
    for (const [index, row] of chosen.entries()) {
      const start = Date.now();
      const figures = (results.rows[row.id] = await runRow(row, effort, launch));
      // Row by row, so that a run that is cut short keeps what it has.
      if (options.save)
        saveResults(RESULTS, {
          environment,
          rows: { [row.id]: figures },
          commits: { [row.id]: currentCommit() },
        });
      console.error(`${index + 1}/${chosen.length} ${row.id}: ${((Date.now() - start) / 1000).toFixed(1)} s`);
    }
  });
  console.log(renderResults(results));
}

function writeReport(): void {
  const saved = loadResults(RESULTS);
  writeSummary(DOCS, saved);
  writeTables(RESULTS, saved);
}

async function main(): Promise<void> {
  const { values, positionals } = readArguments();
  const command = positionals.join(' ');
  if (values.help) console.log(USAGE);
  else if (command === '') await run(values);
  else if (command === 'report') writeReport();
  else if (command === 'list') {
    for (const { id, title, entries } of rows) {
      console.log(`${id}: ${title}\n    ${entries.map(({ name }) => name).join(', ')}`);
    }
  } else throw new Error(`"${command}" is not a command.\n${USAGE}`);
}

try {
  await main();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
