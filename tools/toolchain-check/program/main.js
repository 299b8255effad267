// Plain JavaScript, so that every tool can take it. It runs until each kind of loop is hot, and prints one hash.
import { tune } from '@ordo-ecs/threads/internal';
import { World, hash, simdMemory } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';
import { basics } from './basics.js';
import { kinds } from './kinds.js';
import { relations } from './relations.js';
import { systems } from './systems.js';

const FRAMES = 120;

/** Each part has its components, and a function that sets it up in a world and returns its frame. */
const parts = [basics, kinds, relations, systems];

function play({ components, setUp }, memory) {
  const world = new World({ components, memory });
  const frame = setUp(world);
  for (let tick = 0; tick < FRAMES; tick++) frame(tick);
  return hash(world);
}

threadedMemory({ threads: 2 }).then((memory) => {
  const hashes = parts.map((part) => play(part, simdMemory()));
  hashes.push(play(kinds, tune(memory, { shares: 'evenly' })));
  globalThis.console.log(`${hashes.join(' ')} on ${memory.threads} threads`);
});
