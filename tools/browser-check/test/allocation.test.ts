import { afterAll, expect, test } from 'vitest';
import { measureAllocation } from '../src/allocation.js';
import { launchChromium } from '../src/chromium.js';

// Unlike Node, Chromium boxes integers of more than 31 bits when they pass between functions. With 16 slot
// bits, those are the handles of generations 16,384 to 49,151.
const BOX = 12;

const browser = await launchChromium();
afterAll(() => browser.close());
const young = await measureAllocation(browser, 1);
const worn = await measureAllocation(browser, 20_000);

test('the profiler sees an allocation', () => {
  expect(young['control: an array each']).toBeGreaterThan(BOX);
});

// How often a large handle is boxed depends on what V8 inlines, so each call is allowed two.
test.each([
  ['each', 0, 0],
  ['each, using the handle', 0, 0],
  ['has and field', 0, 0],
  ['add and remove', 0, 4],
  ['destroy and create', 0, 4],
  ['destroy and create with parts', 1, 4],
])('%s allocates at most %d boxes, and %d with large handles', (name, few, more) => {
  // The profiler samples, so its count is a little off.
  expect(young[name]).toBeLessThan((few + 0.5) * BOX);
  expect(worn[name]).toBeLessThan((more + 0.5) * BOX);
});
