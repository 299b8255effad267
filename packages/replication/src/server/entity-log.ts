import { resized } from '@ordo-ecs/archetype/internal';
import { Audience } from './audience.js';

/** Which entities have a listed component, as of the last comparison, and when each slot last changed hands. */
export class EntityLog {
  /** By slot: the entity, or 0. */
  handles = new Int32Array(0);
  /** By slot: how many listed components its entity has. */
  private counts = new Int32Array(0);
  private stamps = new Int32Array(0);
  private latest = 0;
  private readonly slotMask: number;

  constructor(slotMask: number) {
    this.slotMask = slotMask;
  }

  cover(slots: number): void {
    if (slots <= this.handles.length) return;
    const length = Math.min(Math.max(slots, 2 * this.handles.length), this.slotMask + 1);
    [this.handles, this.counts, this.stamps] = [this.handles, this.counts, this.stamps].map((array) =>
      resized(array, length),
    );
  }

  /** All the gains of one comparison come before its losses, so that an entity which swaps one for another stays. */
  gain(entity: number, version: number): void {
    const slot = entity & this.slotMask;
    this.counts[slot]++;
    if (this.handles[slot] !== entity) this.hand(slot, entity, version);
  }

  lose(slot: number, version: number): void {
    if (--this.counts[slot] === 0) this.hand(slot, 0, version);
  }

  /** For a client that sees every entity. */
  everything(version: number, age: number): Audience {
    const { handles, stamps } = this;
    const audience = new Audience(handles, this.slotMask, version, age);
    if (!audience.isNews(this.latest)) return audience;
    for (let slot = 0; slot < handles.length; slot++) if (audience.isNews(stamps[slot])) audience.turn(slot);
    return audience;
  }

  /** For a client that holds the entities in `sent`, by slot, and is to hold those that are visible. `next` is filled with them. */
  selection(
    version: number,
    age: number,
    sent: Int32Array,
    next: Int32Array,
    isVisible: (entity: number) => boolean,
  ): Audience {
    const { handles } = this;
    const audience = new Audience(next, this.slotMask, version, age);
    const known = age === Infinity ? 0 : sent.length;
    for (let slot = 0; slot < handles.length; slot++) {
      const entity = (next[slot] = handles[slot] !== 0 && isVisible(handles[slot]) ? handles[slot] : 0);
      if (entity !== (slot < known ? sent[slot] : 0)) audience.turn(slot);
    }
    return audience;
  }

  private hand(slot: number, entity: number, version: number): void {
    this.handles[slot] = entity;
    this.stamps[slot] = this.latest = version;
  }
}
