import { createWildfire } from '@ordo-ecs/examples/wildfire';
import { hash, simdMemory } from 'ordo-ecs';
import { hashFlock } from './flock.js';
import { hashMath } from './math-samples.js';

export interface Outcome {
  hash: string;
  backend: string;
  /** Whether the engine let this program use `new Function`, and compile WebAssembly. */
  allows: { eval: boolean; wasm: boolean };
}

/** The magic number and the version. */
const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

function succeeds(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch {
    return false;
  }
}

/** One seeded simulation with `each`, compiled callbacks and a prefab, then every function of `math`, then a flock. */
export function simulate(memory = simdMemory()): Outcome {
  const { world, step, backend } = createWildfire(10_000, { memory });
  for (let tick = 0; tick < 600; tick++) step();
  const allows = {
    eval: succeeds(() => new Function('')),
    wasm: succeeds(() => new WebAssembly.Module(Uint8Array.from(EMPTY_MODULE))),
  };
  return { hash: `${hash(world)} ${hashMath(memory)} ${hashFlock(memory)}`, backend, allows };
}
