import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { labelOf, loadResults } from '../dist/harness/results.js';
import { featured, rowOf } from '../dist/report/featured.js';
import { rows } from '../dist/rows/index.js';

const saved = loadResults(fileURLToPath(new URL('../results', import.meta.url)));
const engines = saved.map((results) => [labelOf(results.environment), results]);

const namesOf = (list) => list.flatMap(({ id, entries }) => entries.map(({ name }) => `${id} ${name}`));
const namesIn = (results) =>
  Object.entries(results.rows).flatMap(([id, figures]) =>
    Object.keys(figures).map((name) => `${id} ${name}`),
  );
const lacking = (wanted, found) => wanted.filter((name) => !found.includes(name));

it('the oldest Node has a saved result for each entry of each row', () => {
  expect(lacking(namesOf(rows), namesIn(saved[0]))).toEqual([]);
});

it.each(engines)('%s has a saved result for each entry of the performance page', (_, results) => {
  expect(lacking(namesOf(featured.map(rowOf)), namesIn(results))).toEqual([]);
});

it.each(engines)('%s has no saved result without a row', (_, results) => {
  expect(lacking(namesIn(results), namesOf(rows))).toEqual([]);
});
