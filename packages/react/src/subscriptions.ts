import { setupError } from '@ordo-ecs/core';

/** Reads one result from the world. It returns the same object for as long as the result is the same. */
export type Reader<T> = () => T;

/** The two functions that `useSyncExternalStore` takes. */
export interface Store<T> {
  readonly read: Reader<T>;
  readonly subscribe: (listener: () => void) => () => void;
}

interface Entry {
  readonly read: Reader<unknown>;
  readonly listeners: Set<() => void>;
  /** The result that every listener has been told of. */
  announced: unknown;
}

/** The results that mounted hooks show. It holds nothing for a render that React never commits. */
export class Subscriptions {
  private readonly entries = new Set<Entry>();
  private readonly isAuto: boolean;
  private frame = 0;

  constructor(isAuto: boolean) {
    this.isAuto = isAuto;
  }

  store<T>(read: Reader<T>): Store<T> {
    const entry: Entry = { read, listeners: new Set(), announced: read() };
    const subscribe = (listener: () => void) => {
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
    const readForReact = () => {
      const result = read();
      if (result !== entry.announced) entry.announced = entry;
      return result;
    };
    return { read: readForReact, subscribe };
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
