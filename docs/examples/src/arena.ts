// What the server and the clients of the arena share.
import { World, component, eventType, relation, resource, sent } from 'ordo-ecs';

export const Position = component('Position', { x: 'f32', y: 'f32' });
/** A player's ship has it. `lastInput` is the number of the last input that the server has applied. */
export const Pilot = component('Pilot', { lastInput: 'u32' });
export const MountedOn = relation('MountedOn', {}, { onTargetDestroyed: 'destroy', acyclic: true });
export const Match = resource('Match', { tick: 'u32', seed: 'u32' });
export const Explosion = eventType('Explosion', { ship: 'entity', x: 'f32', y: 'f32' });

export const STEP = 1 / 64;
/** A multiple of the step, so that rounding never makes a prediction wrong. */
export const SPEED = 16 * STEP;
export const TICKS_PER_DELTA = 3;

export const REPLICATED = [
  sent(Position, { step: STEP }),
  sent(Pilot, { ownerOnly: true }),
  sent(Match, { fields: ['tick'] }),
  MountedOn,
  Explosion,
];

export function createWorld(): World {
  return new World({ components: [Position, Pilot, MountedOn, Match, Explosion] });
}

export interface Vector {
  x: number;
  y: number;
}

/** What a player does in one tick. `x` and `y` are -1, 0 or 1. */
export interface Input extends Vector {
  number: number;
}

/** The one rule that both sides run. */
export function steer(position: Vector, input: Vector): void {
  position.x += SPEED * input.x;
  position.y += SPEED * input.y;
}
