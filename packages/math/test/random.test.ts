import { math } from '@ordo-ecs/math';
import { describe, expect, it } from 'vitest';

const { random } = math;
const COUNT = 2 ** 17;
const wordOf = (...given) => random(...given) * 2 ** 32;

/** How many standard deviations the counts of `cellOf`'s results are from even. Too even is as wrong as too uneven. */
function unevenness(cells, cellOf) {
  const counts = new Int32Array(cells);
  for (let index = 0; index < COUNT; index++) counts[cellOf(index)]++;
  const expected = COUNT / cells;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquared - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

const SEQUENCES = {
  'a alone': (n) => random(n),
  'the handles of one slot': (n) => random(n << 15, 7),
  'the ticks of one entity': (n) => random(65_536, n),
  seeds: (n) => random(0, 0, n),
  'entities, tick after tick': (n) => random(65_536 + (n & 255), n >> 8, 42),
  'three equal arguments': (n) => random(n, n, n),
};

describe.each(Object.entries(SEQUENCES))('over %s', (_, next) => {
  it('fills the range evenly, in its highest and its lowest bits', () => {
    expect(unevenness(1024, (n) => Math.floor(next(n) * 1024))).toBeLessThan(4);
    expect(unevenness(1024, (n) => (next(n) * 2 ** 32) & 1023)).toBeLessThan(4);
  });

  it.each([1, 2, 256])('says nothing of the number %d later', (lag) => {
    expect(
      unevenness(1024, (n) => Math.floor(next(n) * 32) * 32 + Math.floor(next(n + lag) * 32)),
    ).toBeLessThan(4);
  });
});

it('flips each bit of the result half the time for each bit of each argument', () => {
  const samples = 2048;
  let worst = 0;
  for (let bit = 0; bit < 96; bit++) {
    const flips = new Int32Array(32);
    for (let n = 0; n < samples; n++) {
      const given = [n, n >> 3, n % 5];
      const before = wordOf(...given);
      given[bit >> 5] ^= 1 << bit;
      const changed = before ^ wordOf(...given);
      for (let out = 0; out < 32; out++) flips[out] += (changed >>> out) & 1;
    }
    worst = Math.max(worst, ...flips.map((count) => Math.abs(count - samples / 2)));
  }
  expect(worst).toBeLessThan((5 * Math.sqrt(samples)) / 2);
});

it('repeats no more than chance would, among entities and ticks', () => {
  const seen = new Set(Array.from({ length: 2 ** 19 }, (_, n) => random(65_536 + (n & 1023), n >> 10)));
  // Chance gives 32.
  expect(2 ** 19 - seen.size).toBeLessThan(60);
});

it('takes its arguments as 32-bit integers, in order, with 0 for one that is left out', () => {
  expect([random(5), random(5.9, NaN), random(5 + 2 ** 32, 0, 0)]).toEqual(Array(3).fill(random(5, 0, 0)));
  expect(random(-1, -2, -3)).toBe(random(2 ** 32 - 1, 2 ** 32 - 2, 2 ** 32 - 3));
  expect(new Set([random(0), random(1), random(0, 1), random(0, 0, 1), 0]).size).toBe(5);
});
