import { compile, type Compiled } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { requireSimd } from '../../libraries/ordo.js';
import { aimer, animate, blow, confine, heal, move, scorch, steer } from './objects.js';
import { age, burnOut, ignite, play, setUp } from './ordo.js';
import { RULES } from './scene.js';

/** Compiles in the first frame, so that a cold start counts it. */
function runner<Outcome>(make: () => Compiled<object, Outcome>): () => Outcome {
  let system: Compiled<object, Outcome> | undefined;
  return () => (system ??= requireSimd(make())).run();
}

export const compiled: Builder = (size) => {
  const game = setUp(size, { memory: compiledMemory(), sparse: ['Burning'] });
  const { queries, transformers, sights } = game;
  return play(game, {
    steer: runner(() => compile(queries.steer, RULES, steer)),
    blow: runner(() => compile(queries.blow, RULES, blow)),
    move: runner(() => compile(queries.move, RULES, move)),
    confine: runner(() => compile(queries.confine, RULES, confine)),
    aim: runner(() => compile(queries.aim, sights, aimer(sights))),
    ignite: runner(() => compile(transformers.ignite, RULES, ignite)),
    scorch: runner(() => compile(queries.scorch, scorch)),
    burnOut: runner(() => compile(transformers.burnOut, burnOut)),
    heal: runner(() => compile(queries.heal, heal)),
    animate: runner(() => compile(queries.animate, RULES, animate)),
    age: runner(() => compile(transformers.age, age)),
  });
};
