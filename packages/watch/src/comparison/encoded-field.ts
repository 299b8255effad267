import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { decodeObject, encodeObject, isSameCells } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';

/** A watched object field that has a codec. Its bytes show a change inside the object. */
export class EncodedField {
  private readonly component: AnyComponent;
  private readonly field: Field;
  private readonly known: Column;
  private readonly fresh: Column;
  /** By place. */
  private readonly knownBytes = new Map<number, Uint8Array>();
  /** By place, where they differ or the entity is new. */
  private readonly freshBytes = new Map<number, Uint8Array>();

  constructor(component: AnyComponent, field: Field, known: Column, fresh: Column) {
    this.component = component;
    this.field = field;
    this.known = known;
    this.fresh = fresh;
  }

  /** Encodes a place's fresh object, and returns whether its bytes differ from the known ones. */
  encode(place: number, isNew: boolean): boolean {
    const bytes = encodeObject(this.component, this.field, this.fresh.data[place]);
    if (!isNew && isSameCells(bytes, this.knownBytes.get(place))) return false;
    this.freshBytes.set(place, new Uint8Array(bytes));
    return true;
  }

  /** Makes a place's known object show the value that was reported, if it has been changed since. */
  rewind(place: number): void {
    const { component, field, known } = this;
    const reported = this.knownBytes.get(place)!;
    if (!isSameCells(encodeObject(component, field, known.data[place]), reported))
      known.data[place] = decodeObject(field, reported);
  }

  /** Follows the ledger's commit. */
  commit(removals: Int32Array, removed: number, updates: Int32Array, updated: number): void {
    const { knownBytes, freshBytes } = this;
    for (let index = 0; index < removed; index++) knownBytes.delete(removals[index]);
    for (let index = 0; index < updated; index++) {
      const bytes = freshBytes.get(updates[index]);
      if (bytes !== undefined) knownBytes.set(updates[index], bytes);
    }
    freshBytes.clear();
  }
}
