import { mix, pick } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import { MOTION, TIME_STEP, moving } from '../motion.js';

export const SCHEMAS = {
  ...MOTION,
  Life: { ticks: 'i32' },
  Weapon: { target: 'entity', cooldown: 'i32', heat: 'i32', score: 'i32' },
  Health: { damage: 'i32' },
  Steering: { heading: 'i32', mood: 'i32' },
  Sprite: { frame: 'i32', cell: 'i32' },
  Burning: { ticks: 'i32' },
} as const;

export const RULES = { dt: TIME_STEP, wall: 512, topSpeed: 32, lifetime: 100, ignitesAt: 60, burnTime: 20 };

/** A unit's kind is a sum of these, one for each optional component that it has. */
export const TRAITS = { Weapon: 1, Health: 2, Steering: 4, Sprite: 8 } as const;
export const KINDS = 16;

export function traitsOf(kind: number) {
  return (Object.keys(TRAITS) as (keyof typeof TRAITS)[]).filter((name) => kind & TRAITS[name]);
}

/** The first entities are beacons. They move and never die, and weapons hold their handles. */
export const beaconCount = (size: Size) => Math.ceil(size.entities / 50);

/** Shares out a frame's births among the kinds; the shares add up to `births`. */
export const shareOf = (births: number, kind: number, frame: number) =>
  Math.floor((births + ((kind + frame) % KINDS)) / KINDS);

/** The nth newborn takes its position, velocity and target from the bits of its seed. All else starts at 0. */
export const seedOf = (serial: number) => mix(serial) >>> 2;
export const placeOf = (seed: number, axis: number) => ((seed >> (axis * 10)) & 1023) - 511.5;
export const speedOf = (seed: number, axis: number) => ((seed >> (20 + axis * 5)) & 31) - 15.5;

export const scene = (size: Size) =>
  defineScene(SCHEMAS, size, (i) => {
    const { Position, Velocity } = moving(i);
    Position.x = Position.x * 2 - RULES.wall + 0.5;
    if (i < beaconCount(size)) return { Position, Velocity };
    const kind = pick(KINDS, i, 5);
    const ticks = 1 + pick(RULES.lifetime, i, 6);
    const burnLeft = ticks - RULES.ignitesAt + RULES.burnTime;
    const target = pick(beaconCount(size), i, 7);
    return {
      Position,
      Velocity,
      Life: { ticks },
      ...(kind & TRAITS.Weapon ? { Weapon: { target, cooldown: 0, heat: 0, score: 0 } } : {}),
      ...(kind & TRAITS.Health ? { Health: { damage: 0 } } : {}),
      ...(kind & TRAITS.Steering ? { Steering: { heading: 0, mood: 0 } } : {}),
      ...(kind & TRAITS.Sprite ? { Sprite: { frame: 0, cell: 0 } } : {}),
      ...(Position.x > 0 && burnLeft > 0 && burnLeft < RULES.burnTime && { Burning: { ticks: burnLeft } }),
    };
  });

/** The buffer that a frame which is drawn copies every position to. */
export const verticesFor = (size: Size) => new Float32Array(size.drawn ? 2 * size.entities : 0);
