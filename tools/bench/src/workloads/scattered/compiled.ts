import { compile } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { compiledMemory } from '../../libraries/memory.js';
import { requireSimd } from '../../libraries/ordo.js';
import { setUp } from './ordo.js';

export const compiled: Builder = (size) => {
  const { gain, lose, phases, advance, gains, loses, digest } = setUp(size, {
    memory: compiledMemory(),
    sparse: ['Mark'],
  });
  const [gaining, losing] = [
    requireSimd(compile(gain, phases, gains)),
    requireSimd(compile(lose, phases, loses)),
  ];
  const step = () => {
    advance();
    gaining.run();
    losing.run();
  };
  return { step, digest };
};
