import { HeapAllocator, IntBuffer, Table, copyCells } from '@ordo-ecs/archetype/internal';
import { cellsDiffer, forgetCells } from './cells.js';
import { EncodedField } from './encoded-field.js';
import { listGone } from './source.js';
import type { Source } from './source.js';
import { Stager } from './stager.js';

/**
 * What has been reported, and what is about to be. Both tables have a row for each slot, so an entity that moves
 * between archetypes keeps its place. A poll is `survey`, `runCodecs`, the reports, then `commit`, even if one of them throws.
 */
export class Ledger {
  /** The entities as last reported. A slot without one has the handle 0. */
  readonly known: Table;
  /** The entities in `updates`, as they were when the poll began. */
  readonly fresh: Table;
  /** The slots of the known entities that no longer match, ascending. */
  readonly removals = new IntBuffer();
  removalCount = 0;
  /** The slots of the entities that are new or changed, in query order. */
  readonly updates: IntBuffer;
  updateCount = 0;
  private readonly source: Source;
  private readonly stager: Stager;
  /** By watched field: its bytes, if it has a codec. */
  private readonly byField: readonly (EncodedField | undefined)[];
  private readonly encoded: readonly EncodedField[];
  private knownCount = 0;

  constructor(source: Source) {
    const known = (this.known = new Table(source.components, new HeapAllocator()));
    const fresh = (this.fresh = new Table(source.components, new HeapAllocator()));
    this.source = source;
    this.byField = source.components.flatMap((component) =>
      component.fields.map((field) => {
        const columnOf = (table: Table) => table.columnsOf(component)![field.index];
        return field.object?.codec && new EncodedField(component, field, columnOf(known), columnOf(fresh));
      }),
    );
    this.encoded = this.byField.filter((field) => field !== undefined);
    this.stager = new Stager(source, known, fresh, this.hasCodecs);
    this.updates = this.stager.slots;
  }

  get hasCodecs(): boolean {
    return this.encoded.length > 0;
  }

  /** Lists the differences and copies the new values, so that codecs and handlers are free to change the world. */
  survey(): void {
    const { stager } = this;
    this.removalCount = this.updateCount = 0;
    stager.run();
    this.updateCount = stager.count;
    const gone = this.knownCount - stager.stayers;
    if (gone > 0)
      this.removalCount = listGone(this.source, this.known.entities, this.removals.reserve(gone), gone);
  }

  /** With a codec, `survey` lists every match. This keeps those that differ. */
  runCodecs(): void {
    if (!this.hasCodecs) return;
    const { known, fresh, byField } = this;
    const slots = this.updates.data;
    let kept = 0;
    for (let index = 0; index < this.updateCount; index++) {
      const slot = slots[index];
      const isNew = known.entities[slot] !== fresh.entities[slot];
      let differs = isNew;
      for (let field = 0; field < byField.length; field++) {
        if (byField[field]?.encode(slot, isNew) || this.cellDiffers(field, slot)) differs = true;
      }
      if (differs) slots[kept++] = slot;
      else fresh.dropReferences(slot, slot + 1);
    }
    this.updateCount = kept;
  }

  /** Whether an update of a known entity has another value in a field. With a codec, only the bytes count. */
  hasChanged(field: number, slot: number): boolean {
    return this.byField[field]?.hasChanged(slot) ?? this.cellDiffers(field, slot);
  }

  /** Makes the known objects of the removed and changed entities show the values that were reported. */
  rewindObjects(): void {
    const { known, fresh } = this;
    for (const field of this.encoded) {
      for (const slot of this.removals.data.subarray(0, this.removalCount)) field.rewind(slot);
      for (const slot of this.updates.data.subarray(0, this.updateCount)) {
        if (known.entities[slot] === fresh.entities[slot]) field.rewind(slot);
      }
    }
  }

  /** Records that the first `removed` removals and the first `updated` updates have been reported. */
  commit(removed: number, updated: number): void {
    const { known, fresh, encoded } = this;
    const { entities } = known;
    const removals = this.removals.data;
    const slots = this.updates.data;
    for (let index = 0; index < removed; index++) {
      entities[removals[index]] = 0;
      known.dropReferences(removals[index], removals[index] + 1);
    }
    this.knownCount -= removed;
    for (let index = 0; index < updated; index++) if (entities[slots[index]] === 0) this.knownCount++;
    for (let index = 0; index < known.columns.length; index++) {
      copyCells(fresh.columns[index], slots, known.columns[index], slots, 0, updated);
      forgetCells(fresh.columns[index], slots, this.updateCount);
    }
    for (let index = 0; index < encoded.length; index++)
      encoded[index].commit(removals, removed, slots, updated);
  }

  private cellDiffers(field: number, slot: number): boolean {
    return cellsDiffer(this.fresh.columns[field + 1], slot, this.known.columns[field + 1], slot);
  }
}
