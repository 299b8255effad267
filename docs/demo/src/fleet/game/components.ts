import { component, enumOf, eventType, relation, resource } from 'ordo-ecs';
import type { SpatialIndex } from 'ordo-ecs';

export type Team = 'blue' | 'red';
export type Radar = SpatialIndex<{ position: typeof Position; ship: typeof Ship }>;

export const Position = component('Position', { x: 'f32', y: 'f32' });
export const Velocity = component('Velocity', { x: 'f32', y: 'f32' });
export const Ship = component('Ship', {
  team: enumOf('blue', 'red'),
  model: enumOf('fighter', 'cruiser', 'scout'),
  speed: 'f32',
});
export const Hull = component('Hull', { points: 'f32', max: 'f32', burning: 'bool' });
/** `postX` and `postY` are the ship's place in the formation around its fleet's beacon. */
export const Brain = component('Brain', {
  state: enumOf('advance', 'attack', 'flee'),
  postX: 'f32',
  postY: 'f32',
});
/** It comes and goes all the time, so it is sparse: adding it moves no row. */
export const Stunned = component('Stunned', { ticks: 'u8' }, { storage: 'sparse' });
export const Turret = component('Turret', { heat: 'u8' });
export const Blast = component('Blast', { kind: enumOf('wreck', 'pulse'), radius: 'f32', age: 'f32' });

/** From a turret to its ship. When a ship is destroyed, so are its turrets. */
export const MountedOn = relation('MountedOn', {}, { onTargetDestroyed: 'destroy', acyclic: true });
/** From a ship to its enemy. When the enemy is destroyed, the ship is free to pick another. */
export const Targets = relation('Targets');

export const Hit = eventType('Hit', { ship: 'entity', damage: 'f32', stunTicks: 'u8', ignites: 'bool' });
export const Gesture = eventType('Gesture', { kind: enumOf('tap', 'drag'), x: 'f32', y: 'f32' });

/** The ships that each fleet has destroyed. */
export const Score = resource('Score', { blue: 'u32', red: 'u32' });
export const Beacons = resource('Beacons', { blueX: 'f32', blueY: 'f32', redX: 'f32', redY: 'f32' });
/** `charge` rises to 1, and then the player can fire a stunning pulse. */
export const Player = resource('Player', { selected: 'entity', charge: 'f32' }, { defaults: { charge: 1 } });
export const Battle = resource('Battle', { tick: 'u32' });

// prettier-ignore
export const components = [
  Position, Velocity, Ship, Hull, Brain, Stunned, Turret, Blast,
  MountedOn, Targets, Hit, Gesture, Score, Beacons, Player, Battle,
];
