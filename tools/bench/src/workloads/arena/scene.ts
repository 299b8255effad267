// What the programs that look for neighbours share: a walled arena, in which entities drift.
import { fraction } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import type { Blueprint, Scene } from '../../libraries/scene.js';
import { TIME_STEP } from '../motion.js';

export const SIGHT = 16;
export const SPEED = 48;

const CLUSTERS = 16;
const REWIND_STEPS = 4;

export interface Arena {
  readonly width: number;
  /** In three dimensions, also the depth. */
  readonly height: number;
  readonly dt: number;
}

/** The area in which each entity has `size.neighbours` others within sight. */
const areaOf = ({ entities, neighbours = 20 }: Size) => (entities * Math.PI * SIGHT ** 2) / neighbours;

function sidesOf(size: Size): [width: number, height: number] {
  const area = areaOf(size);
  if (size.layout === 'thin') return [area / (4 * SIGHT), 4 * SIGHT];
  if (size.layout === 'cube') {
    const edge = Math.cbrt((area * SIGHT * 4) / 3);
    // Those near a wall see fewer, which a smaller cube makes up for.
    const side = edge * Math.cbrt(1 - (9 * SIGHT) / (8 * edge));
    return [side, side];
  }
  const side = Math.sqrt(area) * (size.layout === 'clustered' ? 8 : size.layout === 'ball' ? 100 : 1);
  return [side, side];
}

export function arenaOf(size: Size): Arena {
  const [width, height] = sidesOf(size).map(Math.round);
  return { width, height, dt: TIME_STEP };
}

export function placeOf(size: Size, i: number): { x: number; y: number } {
  const { width, height } = arenaOf(size);
  const [u, v] = [fraction(i, 1), fraction(i, 2)];
  if (size.layout === 'outlier' && i === 0) return { x: 1e30, y: 1e30 };
  if (size.layout === 'clustered') {
    // Each is densest in its middle, and has the usual density on average.
    const reach = (2 / 3) * Math.sqrt(areaOf(size) / CLUSTERS);
    const centre = (stream: number) => reach + fraction(i % CLUSTERS, stream) * (width - 2 * reach);
    return { x: centre(11) + (u - fraction(i, 13)) * reach, y: centre(12) + (v - fraction(i, 14)) * reach };
  }
  // One in a hundred stays outside the ball, anywhere in the empty space.
  if (size.layout === 'ball' && i % 100 !== 0) {
    const radius = Math.sqrt((u * areaOf(size)) / Math.PI);
    return {
      x: width / 2 + radius * Math.cos(2 * Math.PI * v),
      y: height / 2 + radius * Math.sin(2 * Math.PI * v),
    };
  }
  return { x: u * width, y: v * height };
}

export const speedOf = (i: number, axis: number) => (2 * fraction(i, 4 + axis) - 1) * SPEED;

export const drifting = (size: Size, i: number) => ({
  Position: placeOf(size, i),
  Velocity: { x: speedOf(i, 0), y: speedOf(i, 1) },
});

/** Gives a `prepare` that often puts the entities back. They would crowd together, and each step would do more work. */
export function rewinder(
  scene: Scene,
  writerOf: (name: string, field: string) => (index: number, value: number) => void,
) {
  const start: Blueprint[] = Array.from({ length: scene.size.entities }, (_, index) => scene.entity(index));
  let steps = 0;
  return () => {
    if (++steps % REWIND_STEPS !== 0) return;
    for (const name of ['Position', 'Velocity']) {
      for (const field in scene.schemas[name]) {
        const write = writerOf(name, field);
        start.forEach((parts, index) => write(index, parts[name]![field]));
      }
    }
  };
}
