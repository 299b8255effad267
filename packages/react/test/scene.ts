import { array, component, enumOf, object } from '@ordo-ecs/archetype';
import { relation } from '@ordo-ecs/relations';
import { resource } from '@ordo-ecs/resource';
import { World } from '@ordo-ecs/world';

export const Health = component('Health', { points: 'f32' });
export const Enemy = component('Enemy');
export const Stunned = component('Stunned', { ticks: 'u8' }, { storage: 'sparse' });
export const Gear = component('Gear', {
  name: 'string',
  state: enumOf('new', 'worn'),
  slots: array('f32', 3),
  bag: object({ create: () => ['rope'], opaque: true }),
});
const codec = {
  encode: (notes) => new TextEncoder().encode(JSON.stringify(notes)),
  decode: (bytes) => JSON.parse(new TextDecoder().decode(bytes)),
};
export const Diary = component('Diary', { notes: object({ create: (): string[] => [], codec }) });
export const News = resource('News', { notes: object({ create: (): string[] => [], codec }) });
export const ChildOf = relation('ChildOf', {}, { acyclic: true });
export const Score = resource('Score', { points: 'u32', best: array('u8', 2) });

export const makeWorld = (options = {}) =>
  new World({ components: [Health, Enemy, Stunned, Gear, Diary, ChildOf, Score, News], ...options });
