import type { Sharing, Sweep, SweepParts } from '@ordo-ecs/compile/internal';
import { finalizer } from '@ordo-ecs/core';
import { type Slab, SlabAllocator } from '@ordo-ecs/kernel/internal';
import { Hints } from './sharing/hints.js';
import { type Habits, SharedSweep } from './sharing/shared-sweep.js';
import type { Crew } from './workers/crew.js';
import { bindScale } from './workers/scale.js';

const PATIENCE_MS = 10_000;

/** A function of its own, so that the closure does not hold the allocator. */
function closerOf(crew: Crew): FinalizationRegistry<undefined> {
  return (crew.closer = finalizer(() => crew.close('Its memory is gone.')));
}

export class ThreadedAllocator extends SlabAllocator implements Sharing {
  readonly habits: Habits = { shares: 'gainfully', patience: PATIENCE_MS };
  private readonly crew: Crew;
  private readonly hints = new Hints();
  private readonly weigh = bindScale.shared();

  constructor(maxPages: number, crew: Crew) {
    super(maxPages, crew.threads > 1 ? crew.size : 1);
    this.crew = crew;
    closerOf(crew).register(this, undefined);
  }

  get threads(): number {
    return this.crew.threads;
  }

  get reason(): string | undefined {
    return this.crew.reason;
  }

  close(): void {
    this.crew.close('close() has ended the workers. Call threadedMemory() for new ones.');
  }

  share(parts: SweepParts): Sweep | undefined {
    if (this.threads === 1) return undefined;
    return new SharedSweep(parts, this.crew, this.hints, this.habits);
  }

  override dropIfEmpty(slab: Slab | undefined): void {
    super.dropIfEmpty(slab);
    if (slab === undefined || this.slabs.has(slab.buffer) || this.areas === 1) return;
    this.crew.leave(slab.memory);
    this.weigh(slab.buffer);
  }
}

/** Changes when and how a memory's runs are shared. */
export function tune<Memory extends object>(memory: Memory, habits: Partial<Habits>): Memory {
  Object.assign((memory as ThreadedAllocator).habits, habits);
  return memory;
}
