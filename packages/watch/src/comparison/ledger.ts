import { IntBuffer, copyCells } from '@ordo-ecs/archetype/internal';
import { cellsDiffer } from './cells.js';
import { EncodedField } from './encoded-field.js';
import { WatchRecords } from './records.js';
import type { Watched } from './source.js';
import { Stager } from './stager.js';

/** What has been reported, and what is about to be. A poll is `survey`, the reports, then `commit`, even if one throws. */
export class Ledger {
  readonly records: WatchRecords;
  /** The places of the known entities that no longer match, by slot. */
  readonly removals = new IntBuffer();
  removalCount = 0;
  /** The places of the entities that are new or changed, in query order. */
  updates: Int32Array = new Int32Array(0);
  updateCount = 0;
  private readonly stager: Stager;
  /** By watched field: its bytes, if it has a codec. */
  private readonly byField: readonly (EncodedField | undefined)[];
  private readonly encoded: readonly EncodedField[];
  private knownCount = 0;

  constructor(source: Watched) {
    const records = (this.records = new WatchRecords(source));
    const { known, fresh } = records;
    this.byField = source.components.flatMap((component) =>
      component.fields.map((field) => {
        const [before, now] = [known, fresh].map((table) => table.columnsOf(component)![field.index]);
        return field.object?.codec && new EncodedField(component, field, before, now);
      }),
    );
    this.encoded = this.byField.filter((field) => field !== undefined);
    this.stager = new Stager(source, records, this.hasCodecs);
  }

  get hasCodecs(): boolean {
    return this.encoded.length > 0;
  }

  /** Lists the differences. It copies the new values first, so codecs and handlers are free to change the world. */
  survey(): void {
    const { stager, records } = this;
    this.removalCount = this.updateCount = 0;
    records.prepare(this.hasCodecs);
    stager.run();
    this.updates = stager.places;
    this.updateCount = stager.count;
    this.removalCount = this.knownCount - stager.stayers;
    records.listGone(this.removals.reserve(this.removalCount), this.removalCount);
    if (!this.hasCodecs) return;
    this.runCodecs();
    this.rewindObjects();
  }

  /** Records that the first `removed` removals and the first `updated` updates have been reported. */
  commit(removed: number, updated: number): void {
    const { records, encoded, updates } = this;
    const { fresh } = records;
    const removals = this.removals.data;
    // Each long loop ends a function. Node 20 compiles one during the first poll, and code that follows it but had never
    // run would deoptimise every later poll (`poll_10k`).
    this.forget(removals, removed);
    this.confirm(updates, updated);
    for (let field = 0; field < records.known.columns.length; field++)
      copyCells(records.fresh.columns[field], updates, records.known.columns[field], updates, 0, updated);
    for (let at = 0; fresh.hasReferences && at < this.updateCount; at++)
      fresh.dropReferences(updates[at], updates[at] + 1);
    for (let at = 0; at < encoded.length; at++) encoded[at].commit(removals, removed, updates, updated);
    for (let at = 0; at < removed; at++) records.release(removals[at]);
    for (let at = updated; at < this.updateCount; at++) records.release(updates[at]);
  }

  private forget(places: Int32Array, count: number): void {
    const { known, reported } = this.records;
    this.knownCount -= count;
    for (let at = 0; at < count; at++) {
      const place = places[at];
      reported[place] = known.entities[place] = 0;
      known.dropReferences(place, place + 1);
    }
  }

  private confirm(places: Int32Array, count: number): void {
    const { known, fresh, reported, births, freshBirths } = this.records;
    for (let at = 0; at < count; at++) {
      const place = places[at];
      if (reported[place] === 0) this.knownCount++;
      reported[place] = known.entities[place] = fresh.entities[place];
      births[place] = freshBirths[place];
    }
  }

  /** With a codec, the stager lists every match. This keeps those that differ. */
  private runCodecs(): void {
    const { records, byField, updates } = this;
    let kept = 0;
    for (let at = 0; at < this.updateCount; at++) {
      const place = updates[at];
      const isNew = records.isNew(place);
      let differs = isNew;
      for (let field = 0; field < byField.length; field++) {
        if (byField[field]?.encode(place, isNew)) differs = true;
        differs ||= cellsDiffer(records.fresh.columns[field], place, records.known.columns[field], place);
      }
      if (differs) updates[kept++] = place;
      else records.fresh.dropReferences(place, place + 1);
    }
    this.updateCount = kept;
  }

  /** Makes the known objects of the removed and changed entities show the values that were reported. */
  private rewindObjects(): void {
    for (const field of this.encoded) {
      for (const place of this.removals.data.subarray(0, this.removalCount)) field.rewind(place);
      for (const place of this.updates.subarray(0, this.updateCount)) {
        if (!this.records.isNew(place)) field.rewind(place);
      }
    }
  }
}
