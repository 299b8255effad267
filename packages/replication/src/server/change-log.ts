import { stateVersion } from '@ordo-ecs/archetype/internal';
import type { Store, Version } from '@ordo-ecs/archetype/internal';
import { seal } from '@ordo-ecs/state';
import type { Writer } from '@ordo-ecs/state';
import type { WorldInternals } from '@ordo-ecs/world';
import { DELTA } from '../format.js';
import { writeSchema } from '../schema.js';
import type { Schema } from '../schema.js';
import type { Audience } from './audience.js';
import { ComponentLog } from './component-log.js';
import { EntityLog } from './entity-log.js';
import { ResourceLog } from './resource-log.js';

/**
 * The listed state as of the last comparison with the world, and when each piece of it last changed. Every client's
 * delta is made from this, however far behind it is, so the world is compared once for them all.
 */
export class ChangeLog {
  readonly entities: EntityLog;
  /** Goes up with each comparison that finds a change. */
  version = 0;
  /** Goes up with each comparison of the components. */
  round = 0;
  private readonly store: Store;
  private readonly schema: Schema;
  /** In the order of the schema. */
  private readonly logs: readonly (ComponentLog | ResourceLog)[];
  private readonly components: readonly ComponentLog[];
  private readonly resources: readonly ResourceLog[];
  private readonly hasCodecs: boolean;
  private readonly versions: readonly Version[];
  private compared = NaN;

  constructor(world: WorldInternals, schema: Schema) {
    this.store = world.store;
    this.schema = schema;
    this.entities = new EntityLog(world.store.pool.slotMask);
    this.logs = schema.map((listed) =>
      listed.kind === 'resource' ? new ResourceLog(listed) : new ComponentLog(world, listed),
    );
    this.components = this.logs.filter((log) => log instanceof ComponentLog);
    this.resources = this.logs.filter((log) => log instanceof ResourceLog);
    this.versions = schema.flatMap((listed) =>
      listed.kind === 'resource' ? [] : listed.registration.version,
    );
    this.hasCodecs = this.components.some(({ ledger }) => ledger.hasCodecs);
  }

  /**
   * Brings the log up to date for a client that last heard of round `seen`. The components are not compared again if
   * the store shows that nothing has been written. It cannot show a write inside an object, or to a column that was
   * kept past its loop, so a codec, or a client that comes back for more, always starts a new round.
   */
  update(seen: number): void {
    const state = stateVersion(this.store, this.versions);
    const next = this.version + 1;
    if (seen === this.round || this.hasCodecs || state !== this.compared) {
      this.compared = state;
      this.compareComponents(next);
    }
    for (const log of this.resources) log.compare(next, () => (this.version = next));
  }

  /** A delta for an audience. With a `stream`, it says that it holds everything. */
  encode(audience: Audience, sequence: number, stream: number | undefined): Uint8Array<ArrayBuffer> {
    const news = this.logs.map((log) => log.newsFor(audience));
    const numbers = news.flatMap((write, number) => (write === undefined ? [] : number));
    return seal(DELTA, (writer) => {
      writer.u32(sequence);
      if (stream === undefined && !audience.hasTurnover && numbers.length === 0) return;
      this.writeStart(writer, stream);
      writer.words(new Int32Array(audience.gone));
      writer.words(new Int32Array(audience.arrived));
      writer.u32(numbers.length);
      for (const number of numbers) {
        writer.u32(number);
        news[number]!(writer);
      }
    });
  }

  private writeStart(writer: Writer, stream: number | undefined): void {
    writer.u32(stream === undefined ? 0 : 1);
    if (stream === undefined) return;
    writer.u32(stream);
    writer.u32(this.store.pool.slotBits);
    writeSchema(writer, this.schema);
  }

  private compareComponents(next: number): void {
    const { components, entities } = this;
    try {
      // All are copied before any codec runs, because a codec may change the world.
      for (const { ledger } of components) ledger.survey();
      for (const { ledger } of components) ledger.runCodecs();
    } catch (error) {
      for (const { ledger } of components) ledger.commit(0, 0);
      throw error;
    }
    for (const { ledger } of components) entities.cover(ledger.known.reserved);
    for (const log of components) if (log.recordUpdates(entities, next)) this.version = next;
    for (const log of components) if (log.recordRemovals(entities, next)) this.version = next;
    for (const { ledger } of components) ledger.commit(ledger.removalCount, ledger.updateCount);
    this.round++;
  }
}
