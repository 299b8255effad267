import { OwnedCopy } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { EcsError, MIN_SLOT_BITS, OK } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { CapturedReferences, ReferenceKeeper, Replacement, StateCopy, StatePart } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { requireFlushed, requireReadable } from './readable.js';
import { WorldState } from './world-state.js';

/** A captured state of one world. Both calls reuse their memory. */
export interface Checkpoint {
  /** Captures the world's state in place of the last capture, which stays if this one fails. */
  capture(): Status;
  /** Puts the captured state back, as often as needed. Existing refs die and queued commands are dropped. */
  restore(): Status;
}

/** One captured state, in memory that the next capture uses again. Indexed loops keep it from allocating. */
class CapturedState implements ReferenceKeeper {
  /** One for each part that the world had at the capture. */
  readonly copies: StateCopy[] = [];
  readonly owned: OwnedCopy;
  private readonly references: CapturedReferences[] = [];
  private referenceCount = 0;

  constructor(store: Store) {
    this.owned = new OwnedCopy(store);
  }

  /** It runs no user code, and if memory runs out the last capture is still whole. */
  take(parts: readonly StatePart[]): void {
    const { copies } = this;
    for (let index = 0; index < copies.length; index++) copies[index].allocate?.();
    if (copies.length < parts.length) this.follow(parts);
    this.release();
    for (let index = 0; index < copies.length; index++) copies[index].capture(this);
    this.owned.capture();
  }

  keep(references: CapturedReferences): void {
    this.references[this.referenceCount++] = references;
  }

  runCodecs(step: 'encode' | 'decode'): void {
    const known = new Map<object, Uint8Array>();
    for (let index = 0; index < this.referenceCount; index++) this.references[index][step](known);
  }

  /** Lets go of the captured strings and objects. */
  release(): void {
    while (this.referenceCount > 0) this.references[--this.referenceCount].release();
  }

  private follow(parts: readonly StatePart[]): void {
    const added = parts.slice(this.copies.length).map((part) => part.copy());
    for (const copy of added) copy.allocate?.();
    this.copies.push(...added);
  }
}

/** The state that these parts have in a new world, which is what they had before they were registered. */
function resetsOf(parts: readonly StatePart[]): Replacement[] {
  const steps: (() => void)[] = [];
  const resets = parts.map((part) =>
    part.decode({
      entities: { slotBits: MIN_SLOT_BITS, handles: new Int32Array(0) },
      decoded: new Map(),
      section: () => undefined,
      damaged: (fault) => new Error(fault),
      mismatch(problem) {
        throw new EcsError('invalid_setup', problem);
      },
      later: (step) => steps.push(step),
      changesOf: () => ({ nameOf: (field) => field, drops: () => false, migrate: undefined }),
      share() {},
      caution() {},
    }),
  );
  for (const step of steps) step();
  return resets;
}

class WorldCheckpoint implements Checkpoint {
  private readonly state: WorldState;
  private latest: CapturedState;
  /** A codec can throw halfway, so a world that has one is captured into a second place. */
  private spare: CapturedState | undefined = undefined;
  private inUserCode = false;

  constructor(state: WorldState) {
    this.state = state;
    this.latest = new CapturedState(state.store);
  }

  capture(): Status {
    const { state } = this;
    if (this.inUserCode) return this.refuseNested('capture()');
    state.requireCodecs();
    try {
      requireReadable(state, 'capture()');
      requireFlushed(state, 'capture()');
    } catch (error) {
      return this.refuseUnready(error);
    }
    if (!state.hasCodecs) {
      this.latest.take(state.parts);
      return OK;
    }
    const next = (this.spare ??= new CapturedState(state.store));
    try {
      next.take(state.parts);
      this.runCodecs(next, 'encode');
      this.spare = this.latest;
      this.latest = next;
    } finally {
      this.spare.release();
    }
    return OK;
  }

  restore(): Status {
    const { state, latest } = this;
    if (this.inUserCode) return this.refuseNested('restore()');
    const refusal = state.guard.checkClear('restore()');
    if (refusal !== undefined) return refusal;
    if (state.hasCodecs) this.runCodecs(latest, 'decode');
    const { copies } = latest;
    const { parts } = state;
    const replacements =
      copies.length === parts.length ? copies : [...copies, ...resetsOf(parts.slice(copies.length))];
    this.inUserCode = true;
    try {
      latest.owned.prepare();
    } finally {
      this.inUserCode = false;
    }
    return state.replace('restore()', replacements, latest.owned) ?? OK;
  }

  private runCodecs(capture: CapturedState, step: 'encode' | 'decode'): void {
    this.inUserCode = true;
    try {
      capture.runCodecs(step);
    } finally {
      this.inUserCode = false;
    }
  }

  private refuseUnready(error: unknown): Failure {
    if (!(error instanceof EcsError)) throw error;
    return this.state.store.reporter.misuse(error.event, () => error.message);
  }

  private refuseNested(call: string): Failure {
    const message = () =>
      `${call} cannot run inside a codec or a factory that the same checkpoint called. Call it afterwards.`;
    return this.state.store.reporter.misuse('iteration_nested', message);
  }
}

/** Captures the world's state now, for rollback or undo. If it cannot, it throws in both modes. */
export function checkpoint(world: World): Checkpoint {
  const state = new WorldState(world);
  requireReadable(state, 'checkpoint()');
  requireFlushed(state, 'checkpoint()');
  const point = new WorldCheckpoint(state);
  point.capture();
  return { capture: () => point.capture(), restore: () => state.store.change(point.restore, point) };
}
