// The game's rules over packed columns, for oecs.
import type { Readable, Writable } from '../loops.js';
import { RULES } from './scene.js';

const { wall, topSpeed } = RULES;

export function steerRows(
  count: number,
  x: Readable,
  y: Readable,
  vx: Writable,
  vy: Writable,
  heading: Writable,
  mood: Writable,
): void {
  for (let i = 0; i < count; i++) {
    const px = x[i];
    const py = y[i];
    let turn = heading[i];
    let temper = mood[i];
    const edge = Math.max(Math.abs(px), Math.abs(py));
    const speed = Math.abs(vx[i]) + Math.abs(vy[i]);
    if (edge > wall - 64) {
      turn = (px > 0 ? 4 : 0) + (py > 0 ? 1 : 7);
      temper += 3;
    } else if (speed < 8) {
      turn += 1 + (temper & 1);
      temper += 2;
    } else if (temper > 40) {
      turn += (px * py > 0 ? 3 : 5) + (Math.floor(edge) & 1);
      temper -= 37;
    } else {
      temper += 1;
    }
    turn &= 7;
    const east = turn === 7 || turn < 2 ? 1 : turn > 2 && turn < 6 ? -1 : 0;
    const north = turn > 0 && turn < 4 ? 1 : turn > 4 ? -1 : 0;
    const thrust = temper > 48 ? 3 : speed > topSpeed ? 1 : 2;
    const homeward = edge > wall / 2 ? 1 : 0;
    vx[i] += east * thrust - (px > 0 ? homeward : -homeward);
    vy[i] += north * thrust - (py > 0 ? homeward : -homeward);
    heading[i] = turn;
    mood[i] = Math.min(temper, 63);
  }
}

export function blowRows(count: number, vx: Writable, vy: Writable): void {
  for (let i = 0; i < count; i++) {
    vx[i] = Math.min(vx[i] + 0.5, topSpeed);
    vy[i] = Math.max(vy[i] - 0.5, -topSpeed);
  }
}

export function confineRows(count: number, x: Writable, y: Writable, vx: Writable, vy: Writable): void {
  for (let i = 0; i < count; i++) {
    if (Math.abs(x[i]) > wall) {
      x[i] = Math.max(-wall, Math.min(x[i], wall));
      vx[i] = -vx[i];
    }
    if (Math.abs(y[i]) > wall) {
      y[i] = Math.max(-wall, Math.min(y[i], wall));
      vy[i] = -vy[i];
    }
  }
}

export function rowAimer<Handle>(xOf: (target: Handle) => number, yOf: (target: Handle) => number) {
  return (
    count: number,
    x: Readable,
    y: Readable,
    target: Readable,
    cooldown: Writable,
    heat: Writable,
    score: Writable,
  ): void => {
    for (let i = 0; i < count; i++) {
      const dx = xOf(target[i] as Handle) - x[i];
      const dy = yOf(target[i] as Handle) - y[i];
      const distance = Math.floor(Math.sqrt(dx * dx + dy * dy));
      const steep = Math.abs(dy) > Math.abs(dx);
      const octant = (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (steep ? 1 : 0);
      let wait = cooldown[i];
      let warmth = heat[i];
      let points = score[i];
      if (wait > 0) {
        wait -= warmth > 60 && wait > 1 ? 2 : 1;
        warmth -= warmth > 30 ? 2 : 1;
      } else if (distance < wall / 4) {
        points += 8 + octant - (warmth >> 4);
        warmth += 24;
        wait = 4 + (octant & 3);
      } else if (distance < wall) {
        points += Math.max(1, 4 - (distance >> 7)) + (steep ? 1 : 0);
        warmth += 12 + (distance >> 6);
        wait = 8 + (distance >> 6) + (octant >> 1);
      } else {
        points -= points > 0 && octant > 3 ? 1 : 0;
        wait = 2 + ((distance + octant) & 3);
      }
      if (warmth > 90) {
        wait += 10 + (warmth - 90);
        points -= points >> 3;
      }
      cooldown[i] = Math.min(wait, 30);
      heat[i] = Math.max(0, Math.min(warmth, 100));
      score[i] = points & 0xffff;
    }
  };
}

export function scorchRows(count: number, damage: Writable): void {
  for (let i = 0; i < count; i++) {
    damage[i] += 3;
  }
}

export function healRows(count: number, damage: Writable): void {
  for (let i = 0; i < count; i++) {
    damage[i] = Math.max(damage[i] - 1, 0);
  }
}

export function animateRows(count: number, x: Readable, y: Readable, frame: Writable, cell: Writable): void {
  for (let i = 0; i < count; i++) {
    frame[i] = (frame[i] + 1) & 15;
    cell[i] = (((y[i] + wall) | 0) >> 5) * 64 + (((x[i] + wall) | 0) >> 5);
  }
}

/** Returns where the next vertex goes. */
export function drawRows(
  count: number,
  x: Readable,
  y: Readable,
  vertices: Float32Array,
  at: number,
): number {
  for (let i = 0; i < count; i++) {
    vertices[at++] = x[i];
    vertices[at++] = y[i];
  }
  return at;
}
