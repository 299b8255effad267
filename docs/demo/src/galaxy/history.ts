import { checkpoint } from 'ordo-ecs';
import type { Checkpoint, World } from 'ordo-ecs';

const LENGTH = 30;
const TICKS_APART = 8;

/** The last few seconds of a world. Checkpoints are reused, so a full history takes no more memory. */
export function createHistory(world: World) {
  const moments: { tick: number; state: Checkpoint }[] = [];
  const spare: Checkpoint[] = [];

  /** Makes the present the last moment. After a rewind, it forgets the old future. */
  function keep(tick: number): void {
    forgetFrom(tick);
    const reused = spare.pop();
    reused?.capture();
    moments.push({ tick, state: reused ?? checkpoint(world) });
  }

  function forgetFrom(tick: number): void {
    while (moments.length > 0 && moments.at(-1)!.tick >= tick) spare.push(moments.pop()!.state);
  }

  return {
    keep,
    length: () => moments.length,

    /** Call it after every tick. It keeps one in every few. */
    record(tick: number): void {
      if (tick % TICKS_APART !== 0) return forgetFrom(tick);
      while (moments.length >= LENGTH) spare.push(moments.shift()!.state);
      keep(tick);
    },

    /** Puts the world back to a moment, and returns its tick. */
    rewind(index: number): number {
      moments[index].state.restore();
      return moments[index].tick;
    },
  };
}
