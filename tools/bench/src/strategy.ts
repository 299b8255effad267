// Prints each system's time in the strategy game, plain and compiled, and the share of the plain frame that compiles.
import { markdownTable } from 'markdown-table';
import { PLAIN, compiling, type Way } from './libraries/ways.js';
import { play } from './workloads/strategy/ordo.js';

const WARM_UP_FRAMES = 150;
const FRAMES = 100;

/** The mean microseconds of each system, once the game is warm. */
function profile(way: Way) {
  const { systems, frame } = play({ entities: 12_000 }, way);
  for (let left = WARM_UP_FRAMES; left > 0; left--) frame.tick();
  const times = frame.stats().map(() => 0);
  for (let left = FRAMES; left > 0; left--) {
    frame.tick();
    frame.stats().forEach(({ lastMs }, at) => (times[at] += (lastMs * 1000) / FRAMES));
  }
  return { systems, times };
}

const backends = new Map<unknown, () => string>();
const plain = profile(PLAIN).times;
const { systems, times } = profile(
  compiling((compiled, system) => backends.set(system, () => compiled.backend)),
);

const lines = Object.entries(systems).map(([name, system], at) => ({
  name,
  backend: backends.get(system)?.() ?? '',
  plain: plain[at],
  compiled: times[at],
}));
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const share = sum(lines.filter(({ backend }) => backend === 'simd').map(({ plain }) => plain)) / sum(plain);

console.log(
  markdownTable([
    ['system', 'back end', 'plain, µs', 'compiled, µs'],
    ...lines.map(({ name, backend, plain, compiled }) => [
      name,
      backend,
      plain.toFixed(0),
      compiled.toFixed(0),
    ]),
    ['the frame', '', sum(plain).toFixed(0), sum(times).toFixed(0)],
  ]),
);
console.log(
  `${Math.round(100 * share)}% of the plain frame is in systems that compile, their deferred calls included.`,
);
