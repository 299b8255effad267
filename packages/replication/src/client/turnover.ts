import type { Store } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { nextHandles } from '@ordo-ecs/entity/internal';
import type { Mirrors, Pairing } from '@ordo-ecs/snapshot/internal';
import { placeOf } from '@ordo-ecs/state';
import { copyKept, splice } from '../scene/match.js';
import { NONE, allRows, birthAt, placesIn } from '../scene/scene.js';
import type { Roster } from '../scene/scene.js';
import type { DeltaForm } from '../schema/format.js';

/** An entity that a delta has removed. */
export interface Departure {
  /** The client's handle, which is dead. */
  readonly entity: Entity;
  readonly remote: Entity;
  /** `'hidden'` if it is alive on the server, but is no longer sent. */
  readonly reason: 'destroyed' | 'hidden';
}

/** What a delta says of the entities. */
export interface Traffic {
  /** The server's world, as in a `Pairing`. */
  readonly source: Pick<Pairing, 'list' | 'origin' | 'slotBits'>;
  readonly form: DeltaForm;
  /** The server's handles, by slot. */
  readonly destroyed: Int32Array;
  readonly hidden: Int32Array;
  readonly arrived: Roster;
}

/** For some places: handles or slots on the pages that they will need, and how many more pages that may be. */
export type Forecast = (places: readonly number[]) => { known: Int32Array; unknown: number };

/**
 * The entities that one delta takes from a client and brings to it. Nothing changes until `commit`, and user code may
 * destroy local entities before then. An entity is known by its place in the new pairing.
 */
export class Turnover {
  readonly old: Pairing;
  /** The entities that need a local one have 0 until `commit`. */
  readonly pairing: Pairing;
  readonly slotMask: number;
  /** The places in `old` of those that the server no longer sends. */
  readonly leaving: Int32Array;
  readonly created: number[] = [];
  /** Those that the client has already, and that are sent whole again. */
  readonly resent: number[] = [];
  /** Until `commit`, those in `created`. */
  private readonly isNew: Set<number>;
  readonly mirrors: Mirrors;
  private readonly traffic: Traffic;
  /** The places in `old` of the entities that `commit` has destroyed. */
  private departed: Int32Array = NONE;
  /** The server's slots in which an entity arrives, once that is needed. */
  private taken: Set<number> | undefined = undefined;

  constructor(mirrors: Mirrors, held: Pairing | undefined, traffic: Traffic) {
    const { source, form, destroyed, hidden, arrived } = traffic;
    const old = (this.old = held ?? { ...source, handles: NONE, births: NONE, locals: NONE });
    this.mirrors = mirrors;
    this.slotMask = (1 << source.slotBits) - 1;
    this.traffic = traffic;
    if (form !== 'changes') {
      this.pairing = { ...source, ...arrived, locals: new Int32Array(arrived.handles.length) };
      this.leaving = this.recognise();
    } else if (destroyed.length + hidden.length + arrived.handles.length === 0) {
      this.pairing = old;
      this.leaving = NONE;
    } else {
      const gone = [destroyed, hidden].flatMap((list) => [...placesIn(old.handles, list, this.slotMask)]);
      const places = Int32Array.from(new Set(gone))
        .filter((place) => place >= 0)
        .sort();
      const { handles, kept, removed, added } = splice(old.handles, places, arrived.handles, this.slotMask);
      const locals = new Int32Array(handles.length);
      const births = old.births.length + arrived.births.length > 0 ? new Int32Array(handles.length) : NONE;
      copyKept(kept, old.locals, locals);
      if (old.births.length > 0) copyKept(kept, old.births, births);
      added.forEach((place, at) => {
        locals[place] = NULL_ENTITY;
        if (births.length > 0) births[place] = birthAt(arrived, at);
      });
      this.pairing = { ...source, handles, births, locals };
      this.leaving = removed;
      this.created = Array.from(added);
    }
    this.isNew = new Set(this.created);
  }

  /** The place of one of the server's handles, or -1. */
  find(remote: number): number {
    return remote === 0 ? -1 : placeOf(this.pairing.handles, remote, this.slotMask);
  }

  /** After `commit`: the local entity for one of the server's, or `NULL_ENTITY`. */
  readonly localOf = (remote: number): Entity => this.localAt(this.find(remote));

  /** The same, even if it has just gone. */
  readonly lastLocalOf = (remote: number): Entity => {
    const place = this.find(remote);
    if (place >= 0 || !this.isSameWorld) return this.localAt(place);
    return (this.old.locals[placeOf(this.old.handles, remote, this.slotMask)] ?? NULL_ENTITY) as Entity;
  };

  /** `NULL_ENTITY` for one that has yet to be created, that the client has destroyed, or that is at -1. */
  localAt(place: number): Entity {
    return place < 0 ? NULL_ENTITY : this.mirrors.localAt(this.pairing, place);
  }

  /** Whether the client has, or is about to have, a local entity for it. */
  isLive(place: number): boolean {
    return this.localAt(place) !== NULL_ENTITY || this.isNew.has(place);
  }

  /** Has some of the server's entities written whole, as a delta that holds everything does. */
  predict(remotes: Iterable<number>): void {
    for (const remote of this.traffic.form === 'changes' ? remotes : []) {
      const place = this.find(remote);
      if (this.localAt(place) !== NULL_ENTITY) this.resent.push(place);
    }
  }

  /** What `commit` has removed. */
  departures(): Departure[] {
    const { old } = this;
    return Array.from(this.departed, (place) => {
      const [entity, remote] = [old.locals[place], old.handles[place]] as Entity[];
      return Object.freeze({ entity, remote, reason: this.isHidden(remote) ? 'hidden' : 'destroyed' });
    });
  }

  /** The local entities that are to be destroyed. */
  doomed(): Entity[] {
    return Array.from(this.leaving, (place) => this.mirrors.localAt(this.old, place)).filter(Boolean);
  }

  /** Foresees the slots of the local entities, so that memory can be reserved for them. */
  forecast(pool: EntityPool): Forecast {
    const next = nextHandles(pool, Math.min(this.created.length, pool.capacity - pool.inUse));
    const isExact = this.leaving.length === 0;
    const foreseen = new Map(isExact ? this.created.map((place, at) => [place, next[at]]) : []);
    const highest = next.reduce((most, handle) => Math.max(most, handle & pool.slotMask), pool.used - 1);
    return (places) => {
      const known = Int32Array.from(
        places,
        (place) => this.localAt(place) || (foreseen.get(place) ?? highest),
      );
      // Those that leave free their slots first, so a new entity may be on any page up to the highest.
      const unknown = isExact ? 0 : places.filter((place) => this.isNew.has(place)).length;
      return { known, unknown: Math.min(unknown, (highest >> 5) + 1) };
    };
  }

  /** Destroys and creates the local entities, in a pool that has room. The new ones have no components yet. */
  commit({ lifecycle }: Store): void {
    const { mirrors, old } = this;
    const { handles, locals } = this.pairing;
    this.departed = this.leaving.filter((place) => mirrors.localAt(old, place));
    for (const place of this.departed) {
      // One may have died with another.
      const local = mirrors.localAt(old, place);
      if (local !== NULL_ENTITY) lifecycle.destroy(local);
    }
    for (const place of this.created) mirrors.bind((locals[place] = lifecycle.create()), handles[place]);
    this.isNew.clear();
  }

  private get isSameWorld(): boolean {
    return this.old.origin === this.pairing.origin && this.old.slotBits === this.pairing.slotBits;
  }

  /** A new peer cannot say what became of an entity. It counts as hidden if it may be, unless another has its slot. */
  private isHidden(remote: number): boolean {
    const { slotMask } = this;
    const { form, destroyed, hidden, arrived } = this.traffic;
    if (!this.isSameWorld || placeOf(destroyed, remote, slotMask) >= 0) return false;
    if (placeOf(hidden, remote, slotMask) >= 0) return true;
    this.taken ??= new Set(arrived.handles.map((handle) => handle & slotMask));
    return form === 'everything visible' && !this.taken.has(remote & slotMask);
  }

  /** For a delta that holds everything: keeps the local entities that stand for the very same, and gives the others. */
  private recognise(): Int32Array {
    const { old, pairing, mirrors } = this;
    const oldPlaces = placesIn(this.isSameWorld ? old.handles : NONE, pairing.handles, this.slotMask);
    const stays = new Uint8Array(old.handles.length);
    oldPlaces.forEach((oldPlace, place) => {
      const isSame = oldPlace >= 0 && birthAt(old, oldPlace) === birthAt(pairing, place);
      if (isSame) stays[oldPlace] = 1;
      if (isSame) pairing.locals[place] = mirrors.localAt(old, oldPlace);
      (pairing.locals[place] === NULL_ENTITY ? this.created : this.resent).push(place);
    });
    return allRows(stays.length).filter((place) => stays[place] === 0);
  }
}
