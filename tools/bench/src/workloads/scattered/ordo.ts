import { has, insert, read, remove, without } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';
import { stage, type StageOptions } from '../../libraries/ordo.js';
import { nextPhase, opposite, scene } from './scene.js';

type Counter = { value: number };

export function setUp(size: Size, options?: StageOptions) {
  const { world, components, digest } = stage(scene(size), options);
  const { Phase, Mark } = components;
  const phases = { gaining: 0, losing: 0 };
  return {
    gain: world.transform(read(Phase), without(Mark), insert(Mark)),
    lose: world.transform(read(Phase), has(Mark), remove(Mark)),
    phases,
    digest,
    advance() {
      phases.gaining = nextPhase(phases.gaining);
      phases.losing = opposite(phases.gaining);
    },
    gains(_entity: unknown, phase: Readonly<Counter>, mark: Counter, { gaining } = phases) {
      if (phase.value !== gaining) return false;
      mark.value = gaining;
      return true;
    },
    loses: (_entity: unknown, phase: Readonly<Counter>, { losing } = phases) => phase.value === losing,
  };
}

function transforming(size: Size, options?: StageOptions): Simulation {
  const { gain, lose, advance, gains, loses, digest } = setUp(size, options);
  const step = () => {
    advance();
    gain.where(gains);
    lose.where(loses);
  };
  return { step, digest };
}

export const transformer: Builder = (size) => transforming(size);

export const sparse: Builder = (size) => transforming(size, { sparse: ['Mark'] });
