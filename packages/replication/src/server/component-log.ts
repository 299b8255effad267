import type { Field } from '@ordo-ecs/archetype';
import { RowList, Sequence, placementOf, resized, writeColumn } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { has, read } from '@ordo-ecs/query';
import { writeSlots } from '@ordo-ecs/state';
import type { Writer } from '@ordo-ecs/state';
import { Ledger } from '@ordo-ecs/watch/internal';
import type { WorldInternals } from '@ordo-ecs/world';
import type { ListedComponent } from '../schema.js';
import type { Audience } from './audience.js';
import type { EntityLog } from './entity-log.js';

/** The slots that one client must hear of. */
interface News {
  readonly removed: number[];
  readonly whole: number[];
  /** By listed field. */
  readonly changed: number[][];
}

/** One component's values as of the last comparison, and the version in which each last changed. */
export class ComponentLog {
  readonly ledger: Ledger;
  private readonly listed: ListedComponent;
  private readonly describe: (entity: Entity) => string;
  private readonly places = new Sequence();
  /** By slot: when the component came or went, or a relation got another target. */
  private wholeAt = new Int32Array(0);
  /** By listed field, and then by slot. */
  private fieldAt: Int32Array[];
  /** The latest of those stamps for each slot, each 32 slots, and all. A delta skips what they rule out. */
  private slotAt = new Int32Array(0);
  private blockAt = new Int32Array(0);
  private latest = 0;

  constructor({ store, queries }: WorldInternals, listed: ListedComponent) {
    const { definition } = listed;
    const term = definition.isTag ? has(definition) : read(definition);
    const { label, selection } = queries.access([term], 'replicator', [term.kind]);
    this.ledger = new Ledger({
      label,
      store,
      selection,
      isLoose: false,
      components: definition.isTag ? [] : [definition],
    });
    this.listed = listed;
    this.describe = (entity) => store.pool.describe(entity);
    this.fieldAt = listed.fields.map(() => new Int32Array(0));
  }

  /** Stamps what the ledger has found to be new or changed, and returns whether there was any. */
  recordUpdates(entities: EntityLog, version: number): boolean {
    const { ledger } = this;
    const { fields, links } = this.listed;
    const { known, fresh } = ledger;
    if (known.reserved > this.slotAt.length) this.grow(known.reserved);
    for (let index = 0; index < ledger.updateCount; index++) {
      const slot = ledger.updates.data[index];
      const isNew = known.entities[slot] !== fresh.entities[slot];
      if (isNew) entities.gain(fresh.entities[slot], version);
      if (isNew || (links !== undefined && ledger.hasChanged(0, slot))) {
        this.stamp(this.wholeAt, slot, version);
        continue;
      }
      for (let field = 0; field < fields.length; field++) {
        if (ledger.hasChanged(fields[field].index, slot)) this.stamp(this.fieldAt[field], slot, version);
      }
    }
    return this.latest === version;
  }

  recordRemovals(entities: EntityLog, version: number): boolean {
    const { removals, removalCount } = this.ledger;
    for (let index = 0; index < removalCount; index++) {
      entities.lose(removals.data[index], version);
      this.stamp(this.wholeAt, removals.data[index], version);
    }
    return removalCount > 0;
  }

  /** Gives what writes the client's news of this component, or `undefined` if there is none. */
  newsFor(audience: Audience): ((writer: Writer) => void) | undefined {
    if (!audience.hasTurnover && !audience.isNews(this.latest)) return undefined;
    const { fields } = this.listed;
    const { removed, whole, changed } = this.collect(audience);
    const numbers = changed.flatMap((slots, number) => (slots.length > 0 ? number : []));
    if (removed.length + whole.length + numbers.length === 0) return undefined;
    return (writer) => {
      this.write(writer, audience, removed, []);
      this.write(writer, audience, whole, fields);
      writer.u32(numbers.length);
      for (const number of numbers) {
        writer.u32(number);
        this.write(writer, audience, changed[number], [fields[number]]);
      }
    };
  }

  private collect(audience: Audience): News {
    const { fields } = this.listed;
    const { slotAt, blockAt } = this;
    const { handles } = audience;
    const members = this.ledger.known.entities;
    const news: News = { removed: [], whole: [], changed: fields.map(() => []) };
    // A handle changes for the client when the entity that it names comes or goes, which no stamp here shows.
    const checksHandles = audience.hasTurnover && fields.some(({ type }) => type === 'entity');
    const end = Math.min(slotAt.length, handles.length);
    for (let word = 0; word << 5 < end; word++) {
      const turned = audience.turnedIn(word);
      if (turned === 0 && !checksHandles && !audience.isNews(blockAt[word])) continue;
      for (let slot = word << 5, last = Math.min(slot + 32, end); slot < last; slot++) {
        if (((turned >> slot) & 1) !== 0) {
          if (handles[slot] !== 0 && this.isSeen(audience, slot)) news.whole.push(slot);
        } else if (audience.isNews(slotAt[slot]) || (checksHandles && members[slot] !== 0)) {
          if (handles[slot] !== 0) this.collectSlot(audience, slot, news);
        }
      }
    }
    return news;
  }

  /** For an entity that the client holds already. */
  private collectSlot(audience: Audience, slot: number, { removed, whole, changed }: News): void {
    const { fields, links } = this.listed;
    const { known } = this.ledger;
    if (
      audience.isNews(this.wholeAt[slot]) ||
      (links !== undefined && audience.hasTurned(this.targetOf(slot)))
    ) {
      (this.isSeen(audience, slot) ? whole : removed).push(slot);
    } else if (this.isSeen(audience, slot)) {
      for (let field = 0; field < fields.length; field++) {
        const { type, index } = fields[field];
        const hasTurned =
          type === 'entity' && audience.hasTurned(known.columns[index + 1].data[slot] as number);
        if (hasTurned || audience.isNews(this.fieldAt[field][slot])) changed[field].push(slot);
      }
    }
  }

  /** Whether the slot's entity has the component for this client, which has no link to a target that it does not hold. */
  private isSeen(audience: Audience, slot: number): boolean {
    return (
      this.ledger.known.entities[slot] !== 0 &&
      (this.listed.links === undefined || audience.holds(this.targetOf(slot)))
    );
  }

  private targetOf(slot: number): number {
    return this.ledger.known.columns[1].data[slot] as number;
  }

  private write(writer: Writer, audience: Audience, list: readonly number[], fields: readonly Field[]): void {
    const { known } = this.ledger;
    const slots = new Int32Array(list);
    const source = audience.censor(
      new RowList([placementOf(known, slots, this.places.upTo(slots.length), slots.length)]),
    );
    const owner = (place: number) => this.describe(known.entities[slots[place]] as Entity);
    writeSlots(writer, slots, slots.length, audience.slotMask);
    for (const field of fields) writeColumn(writer, this.listed.definition, field, source, owner);
  }

  private stamp(stamps: Int32Array, slot: number, version: number): void {
    stamps[slot] = this.slotAt[slot] = this.blockAt[slot >> 5] = this.latest = version;
  }

  private grow(slots: number): void {
    this.wholeAt = resized(this.wholeAt, slots);
    this.fieldAt = this.fieldAt.map((stamps) => resized(stamps, slots));
    this.slotAt = resized(this.slotAt, slots);
    this.blockAt = resized(this.blockAt, (slots + 31) >> 5);
  }
}
