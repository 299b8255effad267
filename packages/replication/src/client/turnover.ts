import type { Store } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { Mirror, Mirrored } from './mirror.js';

/** The entities that one delta takes from a mirror and brings to it. Nothing changes until `commit`. */
export class Turnover {
  /** Those that the server no longer sends, by its slot. */
  readonly leaving = new Map<number, Mirrored>();
  /** Those that need a local entity. */
  readonly created = new Set<Mirrored>();
  /** Those that the mirror has already, and that are sent whole again. */
  readonly resent: Mirrored[] = [];
  private readonly arriving = new Map<number, Mirrored>();
  private readonly mirror: Mirror;
  private readonly slotMask: number;

  constructor(mirror: Mirror, slotBits: number, gone: Iterable<number>, arrived: Int32Array) {
    const { byRemote } = mirror;
    this.mirror = mirror;
    this.slotMask = (1 << slotBits) - 1;
    for (const slot of gone) this.leave(slot);
    for (const remote of arrived) {
      const slot = remote & this.slotMask;
      let mirrored = byRemote.get(slot);
      if (mirrored?.remote === remote) {
        this.leaving.delete(slot);
        this.resent.push(mirrored);
      } else {
        this.leave(slot);
        this.created.add((mirrored = { remote, local: NULL_ENTITY, isSent: true }));
      }
      this.arriving.set(slot, mirrored);
    }
  }

  /** The entity that the server sends in a slot, once this delta is applied. */
  at(slot: number): Mirrored | undefined {
    const arriving = this.arriving.get(slot);
    if (arriving !== undefined || this.leaving.has(slot)) return arriving;
    const held = this.mirror.byRemote.get(slot);
    return held?.isSent ? held : undefined;
  }

  /** The same, by the server's handle. */
  find(remote: number): Mirrored | undefined {
    const mirrored = this.at(remote & this.slotMask);
    return mirrored?.remote === remote ? mirrored : undefined;
  }

  /** After `commit`: the local entity for one of the server's, or `NULL_ENTITY`. */
  localOf(remote: number): Entity {
    return (remote !== 0 && this.find(remote)?.local) || NULL_ENTITY;
  }

  /** Whether the client has, or is about to have, a local entity for it. */
  isLive(mirrored: Mirrored): boolean {
    return mirrored.local !== NULL_ENTITY || this.created.has(mirrored);
  }

  /** The local entities that are to be destroyed. */
  doomed(): Entity[] {
    const locals: Entity[] = [];
    for (const { local } of this.leaving.values()) if (local !== NULL_ENTITY) locals.push(local);
    return locals;
  }

  /** Destroys and creates the local entities, in a pool that has room. The new ones have no components yet. */
  commit({ lifecycle }: Store): void {
    const { mirror } = this;
    // First, because one that dies with another must not seem to have been destroyed by the client.
    for (const [slot, mirrored] of this.leaving) {
      if (mirrored.local === NULL_ENTITY) mirrored.isSent = false;
      else mirror.byRemote.delete(slot);
    }
    for (const mirrored of this.leaving.values())
      if (mirrored.local !== NULL_ENTITY) lifecycle.destroy(mirrored.local);
    for (const [slot, mirrored] of this.arriving) {
      mirrored.isSent = true;
      mirror.byRemote.set(slot, mirrored);
    }
    for (const mirrored of this.created) mirror.bind(mirrored, lifecycle.create());
    this.created.clear();
  }

  private leave(slot: number): void {
    const mirrored = this.mirror.byRemote.get(slot);
    if (mirrored !== undefined) this.leaving.set(slot, mirrored);
  }
}
