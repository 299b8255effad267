import { Mark } from '@ordo-ecs/archetype/internal';
import type { Follower, StatePartSource, Store } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import { ArrayCopy, placeOf } from '@ordo-ecs/state';
import type { Replacement, SaveReader, SaveWriter, StateCopy, StatePart } from '@ordo-ecs/state';
import { readPairing, writePairing } from './pairing.js';
import type { Pairing } from './pairing.js';

export const REPLICAS = 'replicas';

/** A replica, as snapshots know it. */
export interface Mirror {
  readonly list: string;
  /** A checkpoint keeps this very object, with whatever else the replica has put in it. */
  state: Pairing | undefined;
}

/**
 * Which of a world's entities stand for a server's. A save holds that, or else a client that loaded one would get each
 * entity a second time. It is here, below replication, because a world may be loaded before it has a replica.
 */
export class Mirrors implements StatePartSource, StatePart, Follower {
  /** By slot: the server's handle that the entity stands for, or 0. */
  readonly remoteAt: Int32Array;
  /** Weak, so that a world does not keep a replica that has been dropped. */
  private open: WeakRef<Mirror>[] = [];
  /** What the last load brought, and no replica has taken over yet. */
  private loaded: readonly Pairing[] = [];
  private readonly store: Store;
  private readonly mark: Mark;

  private constructor(store: Store) {
    this.store = store;
    this.remoteAt = new Int32Array(store.pool.capacity);
    this.mark = new Mark(store.lifecycle.marks, this).join();
    store.stateParts.push(this);
  }

  static of(store: Store): Mirrors {
    return store.stateParts.find((source) => source instanceof Mirrors) ?? new Mirrors(store);
  }

  add(mirror: Mirror): void {
    this.remove(undefined);
    this.open.push(new WeakRef(mirror));
  }

  remove(mirror: Mirror | undefined): void {
    this.open = this.open.filter((ref) => ref.deref() !== undefined && ref.deref() !== mirror);
  }

  /** The client's entity at a place of a pairing, or `NULL_ENTITY` if the client has destroyed it. */
  localAt({ handles, locals }: Pairing, place: number): Entity {
    const { pool } = this.store;
    const slot = locals[place] & pool.slotMask;
    const isAlive = this.remoteAt[slot] === handles[place] && pool.handles[slot] === locals[place];
    return isAlive ? (locals[place] as Entity) : NULL_ENTITY;
  }

  bind(local: number, remote: number): void {
    const slot = local & this.store.pool.slotMask;
    this.remoteAt[slot] = remote;
    this.mark.set(slot);
  }

  release(slot: number): void {
    this.remoteAt[slot] = 0;
  }

  /** What a replica should take over from a load. The server may have restarted since, and the list may have grown. */
  findLoaded(list: string, origin: number): Pairing | undefined {
    const { loaded, open } = this;
    return (
      loaded.find((pairing) => pairing.list === list && pairing.origin === origin) ??
      loaded.find((pairing) => pairing.list === list) ??
      loaded.find((pairing) => !open.some((ref) => ref.deref()?.list === pairing.list))
    );
  }

  takeOver(pairing: Pairing): void {
    this.loaded = this.loaded.filter((other) => other !== pairing);
  }

  create(): StatePart {
    return this;
  }

  hash(): void {}

  copy(): StateCopy {
    const { remoteAt, store } = this;
    const remotes = new ArrayCopy(remoteAt);
    const states = new WeakMap<Mirror, Pairing | undefined>();
    let loaded = this.loaded;
    let used = 0;
    return {
      allocate: () => remotes.allocate(remoteAt, store.pool.used),
      capture: () => {
        used = store.pool.used;
        remotes.capture(remoteAt, used);
        loaded = this.loaded;
        this.eachOpen((mirror) => states.set(mirror, mirror.state));
      },
      commit: () => {
        remotes.restore(remoteAt);
        for (let slot = 0; slot < used; slot++) if (remoteAt[slot] !== 0) this.bind(slot, remoteAt[slot]);
        this.loaded = loaded;
        this.eachOpen((mirror) => (mirror.state = states.get(mirror)));
      },
    };
  }

  encode(save: SaveWriter): void {
    const all = [...this.loaded];
    this.eachOpen(({ state }) => state && all.push(state));
    const pairings = all
      .map((pairing) => ({ ...pairing, locals: pairing.locals.map((_, at) => this.localAt(pairing, at)) }))
      .filter(({ locals }) => locals.some(Boolean));
    if (pairings.length === 0) return;
    save.section(REPLICAS, '', (writer) => {
      writer.u32(pairings.length);
      for (const pairing of pairings) writePairing(writer, pairing);
    });
  }

  decode(save: SaveReader): Replacement {
    const reader = save.section(REPLICAS, '');
    const pairings = reader?.repeat(reader.u32(), () => readPairing(reader)) ?? [];
    const { handles, slotBits } = save.entities;
    const isTaken = new Uint8Array(handles.length);
    for (const { locals } of pairings) {
      for (const local of locals.filter(Boolean)) {
        const place = placeOf(handles, local, (1 << slotBits) - 1);
        if (place < 0 || isTaken[place]++) throw save.damaged('a mirrored entity is dead, or listed twice');
      }
    }
    return {
      commit: () => {
        this.loaded = pairings;
        this.eachOpen((mirror) => (mirror.state = undefined));
        for (const { handles, locals } of pairings)
          locals.forEach((local, place) => local !== 0 && this.bind(local, handles[place]));
      },
    };
  }

  private eachOpen(visit: (mirror: Mirror) => unknown): void {
    for (const ref of this.open) {
      const mirror = ref.deref();
      if (mirror !== undefined) visit(mirror);
    }
  }
}
