// The game's rules over component objects, for Ordo's each and compile.
// A compiled callback cannot capture variables, so it gets its last parameter as its inputs.
import type { Vector } from '../motion.js';
import { RULES, placeOf, seedOf, speedOf } from './scene.js';

// V8 folds the fields of a local constant, and not those of an import.
const rules = RULES;
const { lifetime } = rules;

interface Weapon<Handle> {
  target: Handle;
  cooldown: number;
  heat: number;
  score: number;
}

type Sights<Handle> = Record<'x' | 'y', { get(target: Handle): number | undefined }> & { wall: number };

/** Too large for V8 to inline. */
export function steer(
  _entity: unknown,
  position: Readonly<Vector>,
  velocity: Vector,
  steering: { heading: number; mood: number },
  { wall, topSpeed } = rules,
): void {
  const px = position.x;
  const py = position.y;
  let turn = steering.heading;
  let temper = steering.mood;
  const edge = Math.max(Math.abs(px), Math.abs(py));
  const speed = Math.abs(velocity.x) + Math.abs(velocity.y);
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
  velocity.x += east * thrust - (px > 0 ? homeward : -homeward);
  velocity.y += north * thrust - (py > 0 ? homeward : -homeward);
  steering.heading = turn;
  steering.mood = Math.min(temper, 63);
}

export function blow(_entity: unknown, velocity: Vector, { topSpeed } = rules): void {
  velocity.x = Math.min(velocity.x + 0.5, topSpeed);
  velocity.y = Math.max(velocity.y - 0.5, -topSpeed);
}

export function move(_entity: unknown, position: Vector, velocity: Readonly<Vector>, { dt } = rules): void {
  position.x += velocity.x * dt;
  position.y += velocity.y * dt;
}

export function confine(_entity: unknown, position: Vector, velocity: Vector, { wall } = rules): void {
  if (Math.abs(position.x) > wall) {
    position.x = Math.max(-wall, Math.min(position.x, wall));
    velocity.x = -velocity.x;
  }
  if (Math.abs(position.y) > wall) {
    position.y = Math.max(-wall, Math.min(position.y, wall));
    velocity.y = -velocity.y;
  }
}

/** The callback is too large for V8 to inline, and reads its target's position by handle. */
export function aimer<Handle>(sights: Sights<Handle>) {
  return function aim(
    _entity: unknown,
    position: Readonly<Vector>,
    weapon: Weapon<Handle>,
    { x, y, wall } = sights,
  ): void {
    const dx = x.get(weapon.target)! - position.x;
    const dy = y.get(weapon.target)! - position.y;
    const distance = Math.floor(Math.sqrt(dx * dx + dy * dy));
    const steep = Math.abs(dy) > Math.abs(dx);
    const octant = (dx < 0 ? 4 : 0) + (dy < 0 ? 2 : 0) + (steep ? 1 : 0);
    let wait = weapon.cooldown;
    let warmth = weapon.heat;
    let points = weapon.score;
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
    weapon.cooldown = Math.min(wait, 30);
    weapon.heat = Math.max(0, Math.min(warmth, 100));
    weapon.score = points & 0xffff;
  };
}

export function scorch(_entity: unknown, health: { damage: number }): void {
  health.damage += 3;
}

export function heal(_entity: unknown, health: { damage: number }): void {
  health.damage = Math.max(health.damage - 1, 0);
}

export function animate(
  _entity: unknown,
  position: Readonly<Vector>,
  sprite: { frame: number; cell: number },
  { wall } = rules,
): void {
  sprite.frame = (sprite.frame + 1) & 15;
  sprite.cell = (((position.y + wall) | 0) >> 5) * 64 + (((position.x + wall) | 0) >> 5);
}

/** Returns the callbacks that fill in the next unit, without a weapon and with one. */
export function nursery<Handle>(beacons: readonly Handle[]) {
  let serial = 0;
  const unarmed = (_entity: unknown, position: Vector, velocity: Vector, life: { ticks: number }) => {
    const seed = seedOf(serial++);
    position.x = placeOf(seed, 0);
    position.y = placeOf(seed, 1);
    velocity.x = speedOf(seed, 0);
    velocity.y = speedOf(seed, 1);
    life.ticks = lifetime;
  };
  const armed = (
    entity: unknown,
    position: Vector,
    velocity: Vector,
    life: { ticks: number },
    weapon: { target: Handle },
  ) => {
    weapon.target = beacons[seedOf(serial) % beacons.length];
    unarmed(entity, position, velocity, life);
  };
  return { unarmed, armed };
}
