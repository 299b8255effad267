// Two armies march round a map in opposite directions, so their squads keep meeting.
import { fraction, pick } from '../../harness/random.js';
import type { Size } from '../../harness/types.js';
import { defineScene } from '../../libraries/scene.js';
import { MOTION, TIME_STEP } from '../motion.js';

export const SCHEMAS = {
  ...MOTION,
  /** Where its banner is, and how many units it lacks. */
  Squad: { x: 'f32', y: 'f32', team: 'i32', losses: 'i32' },
  /** The seed stands in for the handle in random numbers, as handles differ between libraries. */
  Unit: { team: 'i32', seed: 'i32' },
  Health: { points: 'i32' },
  Rifle: { heat: 'i32' },
  Turret: { team: 'i32', seed: 'i32', angle: 'f32', heat: 'i32' },
  Shell: { team: 'i32', ticks: 'i32' },
  Slowed: { ticks: 'i32' },
  Burning: { ticks: 'i32' },
} as const;

export const SQUAD_SIZE = 50;
const TILES = 256;

export function rulesOf({ entities }: Size) {
  const side = Math.round(2048 * Math.sqrt(entities / 12_000));
  return {
    dt: TIME_STEP,
    side,
    tiles: TILES,
    tileScale: TILES / side,
    squad: { pace: 0.25, cohesion: 1, wave: 5, spread: 48 },
    unit: { health: 100, spacing: 8, push: 120, unitsPerTank: 4 },
    rifle: { range: 64, reload: 20, damage: 3 },
    turret: { range: 80, leash: 96, patience: 8, turn: 0.1, reload: 60, spread: 0.2 },
    shell: { speed: 256, radius: 10, damage: 10 },
    slowed: { ticks: 10, pace: 0.5 },
    burning: { ticks: 20, damage: 1 },
    lineOf(coordinate: number) {
      return Math.floor(coordinate * this.tileScale);
    },
    tileAt(x: number, y: number) {
      return this.lineOf(y) * this.tiles + this.lineOf(x);
    },
    confine(coordinate: number) {
      return Math.min(Math.max(coordinate, 0), this.side - 1);
    },
    /** The same angle, from -π to π. */
    wrap(angle: number) {
      return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
    },
  };
}

/** The way that each team goes on each tile, the first team's tiles first; and each tile's pace, in 16ths. */
export function makeMap() {
  const flow = (component: (across: number, down: number) => number) =>
    Int8Array.from({ length: 2 * TILES * TILES }, (_, at) => {
      const [across, down] = [at % TILES, Math.floor(at / TILES) % TILES].map(
        (line) => ((line + 0.5) / TILES) * Math.PI,
      );
      return Math.round((at < TILES * TILES ? 127 : -127) * component(across, down));
    });
  // This flow neither gathers nor spreads what it carries, so the armies stay as dense as they start.
  return {
    flowX: flow((across, down) => Math.sin(across) * Math.cos(down)),
    flowY: flow((across, down) => -Math.cos(across) * Math.sin(down)),
    ground: Uint8Array.from({ length: TILES * TILES }, (_, tile) => (pick(5, tile, 1) === 0 ? 10 : 16)),
  };
}

/** The nth recruit's place beside its banner, as a share of the spread. */
export const offsetOf = (serial: number, axis: number) => fraction(serial, 1 + axis) - 0.5;

/** The first units are already hurt, so that deaths start at once. */
export const healthOf = (serial: number, { entities }: Size, full: number) =>
  serial < entities ? 1 + pick(full, serial, 3) : full;

/** It holds only the squads, which lack all their units until the first reinforcement. */
export function scene(size: Size) {
  const { side } = rulesOf(size);
  const place = (i: number, axis: number) => (0.03 + 0.94 * fraction(i, 5 + axis)) * side;
  const squad = (i: number) => ({
    Squad: { x: place(i, 0), y: place(i, 1), team: i & 1, losses: SQUAD_SIZE },
  });
  return defineScene(SCHEMAS, { entities: Math.floor(size.entities / SQUAD_SIZE) }, squad, 2 * size.entities);
}
