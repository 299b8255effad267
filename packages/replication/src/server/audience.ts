import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { remapHandles } from '@ordo-ecs/archetype/internal';
import type { RowList, RowSource } from '@ordo-ecs/archetype/internal';

/**
 * Whether a change is one of the last `age`. Changes are stamped with the low 32 bits of their version, so a stamp from
 * 2³² versions ago looks new again, which only sends a value once more.
 */
export function isRecent(stamp: number, version: number, age: number): boolean {
  return (version - stamp) >>> 0 < age;
}

/** What one delta's client is to hold, and what it has yet to hear. */
export class Audience {
  /** By slot: the entity that the client will hold, or 0. */
  readonly handles: Int32Array;
  readonly slotMask: number;
  readonly version: number;
  /** How many versions the client is behind. It is `Infinity` for a delta that holds everything. */
  readonly age: number;
  /** The slots that it must empty, and the entities that it is sent whole. Both ascend by slot. */
  readonly gone: number[] = [];
  readonly arrived: number[] = [];
  /** A bit for each slot in those lists, once there is any. */
  private turned: Int32Array | undefined = undefined;

  constructor(handles: Int32Array, slotMask: number, version: number, age: number) {
    this.handles = handles;
    this.slotMask = slotMask;
    this.version = version;
    this.age = age;
  }

  get hasTurnover(): boolean {
    return this.turned !== undefined;
  }

  /** Records that a slot has another entity for this client, or none. Slots must come in ascending order. */
  turn(slot: number): void {
    const entity = this.handles[slot];
    if (entity !== 0) this.arrived.push(entity);
    else if (this.age !== Infinity) this.gone.push(slot);
    (this.turned ??= new Int32Array((this.handles.length + 31) >> 5))[slot >> 5] |= 1 << slot;
  }

  /** The bits of 32 slots. */
  turnedIn(word: number): number {
    return this.turned !== undefined && word < this.turned.length ? this.turned[word] : 0;
  }

  /** Whether a handle may mean something else to the client than it did, though it is the same on the server. */
  hasTurned(handle: number): boolean {
    return handle !== 0 && ((this.turnedIn((handle & this.slotMask) >> 5) >> handle) & 1) !== 0;
  }

  holds(handle: number): boolean {
    return handle !== 0 && this.handles[handle & this.slotMask] === handle;
  }

  isNews(stamp: number): boolean {
    return isRecent(stamp, this.version, this.age);
  }

  /** The rows as the client may see them: a handle of an entity that it does not hold is 0. */
  censor(rows: RowList): RowSource {
    const view = (definition: AnyComponent, field: Field) => {
      if (field.type !== 'entity') return rows.view(definition, field);
      const column = rows.copy(definition, field);
      remapHandles(column, (handle) => (this.holds(handle) ? handle : 0));
      return column.data;
    };
    return { count: rows.count, view };
  }
}
