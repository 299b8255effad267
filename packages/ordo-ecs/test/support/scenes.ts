/** Numbers from 0 up to 1 that depend only on the seed. */
export function seededRandom(seed) {
  return () => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

const choose = (random, choices) => choices[Math.floor(random() * choices.length)];
const EXTREMES = [1e30, -1e30, 1e308, -1e308, 1e-200, 0, -0, NaN, Infinity, -Infinity];

/** Each gives one coordinate of the member with this number. */
export const SCENES = {
  uniform: (random) => random() * 100 - 50,
  clustered: (random, index, axis) => (((index % 5) * 7919 * (axis + 1)) % 1000) + random() * random() * 6,
  'in many tight clusters': (random, index, axis) => (((index % 12) * (axis * 30 + 7)) % 13) * 1e5 + random(),
  lattice: (random) => Math.floor(random() * 12),
  'mostly at one place': (random, index) => (index % 4 === 0 ? random() * 20 : 5),
  'long in x': (random, index, axis) => random() * (axis === 0 ? 3000 : 2),
  'long in y': (random, index, axis) => random() * (axis === 1 ? 3000 : 2),
  'flat in y, with outliers': (random, index, axis) =>
    (index % 97 === 0 ? 1e6 : axis === 1 ? 0 : 60) * random(),
  'near 2²⁴': (random) => 2 ** 24 + Math.floor(random() * 40) - 20,
  'near 1e30': (random) => 1e30 * (1 + Math.floor(random() * 20) * 2 ** -23),
  tiny: (random) => random() * 1e-160,
  'with extremes': (random) => (random() < 0.1 ? choose(random, EXTREMES) : random() * 30),
};

export const RADII = [0, 1, 2, 5, 13, 40, 1e3, 1e-162, 3e23, 1e154, 1e200, Infinity, -1, NaN];

/** The square of a distance, as the manual defines it. */
export function squaredDistance(axes, a, b) {
  return axes.reduce((sum, axis) => sum + (a[axis] - b[axis]) * (a[axis] - b[axis]), 0);
}

/** The three searches by brute force, over `{ entity, position }` in slot order. */
export function bruteForce(axes, members) {
  const placed = members.filter(({ position }) => axes.every((axis) => Number.isFinite(position[axis])));
  const within = (point, radius) =>
    placed.filter(({ position }) => radius >= 0 && squaredDistance(axes, position, point) <= radius * radius);
  return {
    within,
    inBox: (min, max) =>
      placed.filter(({ position }) =>
        axes.every((axis) => min[axis] <= position[axis] && position[axis] <= max[axis]),
      ),
    nearest(point, radius = Infinity, accept = () => true) {
      const distanceOf = ({ position }) => squaredDistance(axes, position, point);
      const keepNearer = (best, each) => (best && distanceOf(best) <= distanceOf(each) ? best : each);
      return within(point, radius).filter(accept).reduce(keepNearer, undefined);
    },
  };
}
