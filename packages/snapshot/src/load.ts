import { OK } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import { readBytes } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { IncomingSave } from './incoming-save.js';
import { checkOptions } from './load-options.js';
import type { LoadOptions } from './load-options.js';
import { Mirrors, REPLICAS } from './mirrors/mirrors.js';
import { WorldState } from './world-state.js';

/** Replaces the world's state with a saved one. Nothing in the bytes is trusted, and a failure changes nothing. */
export function load(world: World, bytes: ArrayBufferView | ArrayBuffer, options: LoadOptions = {}): Status {
  const state = new WorldState(world);
  const migration = checkOptions('load()', options, state.store);
  state.requireCodecs();
  const replace = (file: Uint8Array) => {
    const refusal = state.guard.checkClear('load()');
    if (refusal !== undefined) return refusal;
    const save = new IncomingSave(file, migration);
    if (save.has(REPLICAS, '')) Mirrors.of(state.store);
    const replacements = state.parts.map((part) => part.decode(save));
    save.finish();
    return state.replace('load()', replacements) ?? OK;
  };
  return state.store.change(() => readBytes(state.store.reporter, 'load()', bytes, replace));
}
