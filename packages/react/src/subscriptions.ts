import { setupError } from '@ordo-ecs/core';
import type { Hydration } from './hydration.js';
import type { WorldPicture } from './picture.js';

/** Reads one result from the world, or from a picture of it. It returns the same object for as long as the result is the same. */
export type ResultReader<T> = (picture?: WorldPicture) => T;

/** The functions that `useSyncExternalStore` takes. */
export interface HookStore<T> {
  readonly read: () => T;
  readonly readServed: () => T;
  readonly subscribe: (listener: () => void) => () => void;
}

interface Subscription {
  readonly read: ResultReader<unknown>;
  readonly listeners: Set<() => void>;
  /** The result that every listener has been told of. */
  announced: unknown;
}

/** The results that mounted hooks show. It holds nothing for a render that React never commits. */
export class Subscriptions {
  private readonly entries = new Set<Subscription>();
  private readonly isAuto: boolean;
  private readonly hydration: Hydration;
  private frame = 0;

  constructor(isAuto: boolean, hydration: Hydration) {
    this.hydration = hydration;
    this.isAuto = isAuto;
  }

  store<T>(read: ResultReader<T>): HookStore<T> {
    const entry: Subscription = { read, listeners: new Set(), announced: read() };
    const subscribe = (listener: () => void) => {
      this.hydration.mount();
      if (this.isAuto && this.entries.size === 0) this.requestFrame();
      this.entries.add(entry);
      entry.listeners.add(listener);
      return () => {
        entry.listeners.delete(listener);
        if (entry.listeners.size === 0) this.entries.delete(entry);
        if (this.isAuto && this.entries.size === 0) cancelAnimationFrame(this.frame);
      };
    };
    // A render reads the world too. What it finds may be gone by the next sync, and must then be taken back.
    const readForReact = (picture?: WorldPicture) => {
      const result = read(picture);
      if (result !== entry.announced) entry.announced = entry;
      return result;
    };
    return { read: readForReact, readServed: () => readForReact(this.hydration.picture()), subscribe };
  }

  sync(): void {
    for (const entry of this.entries) {
      const result = entry.read();
      if (result === entry.announced) continue;
      entry.announced = result;
      for (const listener of entry.listeners) listener();
    }
  }

  private requestFrame(): void {
    if (typeof requestAnimationFrame !== 'function') {
      throw setupError(
        'There is no requestAnimationFrame here. Pass { auto: false } to createHooks, and call sync() yourself.',
      );
    }
    this.frame = requestAnimationFrame(() => {
      this.requestFrame();
      this.sync();
    });
  }
}
