// Plain JavaScript, so that every tool can take it. It runs until each kind of loop is hot, and prints one hash.
import { World, hash, simdMemory } from 'ordo-ecs';
import { basics } from './basics.js';
import { kinds } from './kinds.js';
import { relations } from './relations.js';
import { systems } from './systems.js';

const FRAMES = 120;

/** Each part has its components, and a function that sets it up in a world and returns its frame. */
const parts = [basics, kinds, relations, systems];

const hashes = parts.map(({ components, setUp }) => {
  const world = new World({ components, memory: simdMemory() });
  const frame = setUp(world);
  for (let tick = 0; tick < FRAMES; tick++) frame(tick);
  return hash(world);
});
globalThis.console.log(hashes.join(' '));
