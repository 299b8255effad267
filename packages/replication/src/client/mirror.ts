import type { Store } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { Replacement, StateCopy, StatePart } from '@ordo-ecs/state';

/** One of the server's entities, as a client knows it. */
export interface Mirrored {
  readonly remote: number;
  /** `NULL_ENTITY` before it has been created, and once the client has destroyed it. */
  local: Entity;
  /** Whether the server still sends it. One that the client has destroyed is remembered after that, so that it stays gone. */
  isSent: boolean;
}

/** How far along one connection's deltas a replica is. */
export interface Position {
  readonly stream: number;
  readonly sequence: number;
  readonly slotBits: number;
}

/**
 * Which local entity stands for which of the server's. A checkpoint takes it along, because it is true only of the
 * entities that the world had at the time. It is in no hash or save, so a load empties it.
 */
export class Mirror implements StatePart {
  position: Position | undefined = undefined;
  /** By the server's slot. A map, so that memory follows the client's entities and not the server's slot numbers. */
  readonly byRemote = new Map<number, Mirrored>();
  /** By local slot. */
  private readonly byLocal = new Map<number, Mirrored>();
  private readonly store: Store;
  private readonly mark: number;

  constructor(store: Store) {
    this.store = store;
    this.mark = store.lifecycle.marks.follow(this);
    store.stateParts.push({ create: () => this });
  }

  localOf(remote: unknown): Entity | undefined {
    if (typeof remote !== 'number' || this.position === undefined) return undefined;
    const found = this.byRemote.get(remote & ((1 << this.position.slotBits) - 1));
    return found !== undefined && (found.remote === remote || found.remote >>> 0 === remote)
      ? found.local || undefined
      : undefined;
  }

  remoteOf(local: Entity): Entity | undefined {
    const { pool } = this.store;
    return pool.isValid(local)
      ? (this.byLocal.get(pool.slotOf(local))?.remote as Entity | undefined)
      : undefined;
  }

  bind(mirrored: Mirrored, local: Entity): void {
    const slot = this.store.pool.slotOf(local);
    mirrored.local = local;
    this.byLocal.set(slot, mirrored);
    this.store.lifecycle.marks.open()[slot] |= this.mark;
  }

  /** Called when a local entity is destroyed, by any route. */
  release(slot: number): void {
    const mirrored = this.byLocal.get(slot);
    if (mirrored === undefined) return;
    mirrored.local = NULL_ENTITY;
    this.byLocal.delete(slot);
  }

  copy(): StateCopy {
    let position: Position | undefined;
    // Four numbers for each entity, in an array that is used again.
    const numbers: number[] = [];
    let length = 0;
    const record = ({ remote, local, isSent }: Mirrored, slot: number) => {
      numbers[length++] = slot;
      numbers[length++] = remote;
      numbers[length++] = local;
      numbers[length++] = isSent ? 1 : 0;
    };
    return {
      capture: () => {
        position = this.position;
        length = 0;
        this.byRemote.forEach(record);
      },
      commit: () => {
        this.restart(position);
        for (let at = 0; at < length; at += 4) {
          const mirrored = { remote: numbers[at + 1], local: NULL_ENTITY, isSent: numbers[at + 3] === 1 };
          this.byRemote.set(numbers[at], mirrored);
          if (numbers[at + 2] !== NULL_ENTITY) this.bind(mirrored, numbers[at + 2] as Entity);
        }
      },
    };
  }

  encode(): void {}

  decode(): Replacement {
    return { commit: () => this.restart(undefined) };
  }

  private restart(position: Position | undefined): void {
    this.position = position;
    this.byRemote.clear();
    this.byLocal.clear();
  }
}
