import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer, refuseMemory } from '@ordo-ecs/archetype/internal';
import type { IncomingComponent, RelationLinks, Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { hasCycle, placeOf } from '@ordo-ecs/state';
import type { Replacement, SaveReader, SaveWriter, StateCopy, StatePart } from '@ordo-ecs/state';
import { PAGE } from '../storage/link-index.js';
import { TARGET_FIELD } from '../storage/relation-set.js';
import type { RelationHost, RelationSet } from '../storage/relation-set.js';

/**
 * The order of one relation's links. Who links to whom is in the relation's `target` column, which is saved as any
 * component's, so this is only the list of sources: by the slot of their target, and then in link order.
 */
export class LinkState implements StatePart, RelationLinks {
  readonly isAcyclic: boolean;
  readonly isOwning: boolean;
  private readonly set: RelationSet;
  private readonly world: RelationHost;
  private readonly store: Store;

  constructor(set: RelationSet, world: RelationHost) {
    this.set = set;
    this.world = world;
    this.store = world.store;
    this.isAcyclic = set.relation.acyclic;
    this.isOwning = set.relation.onTargetDestroyed === 'destroy';
  }

  copy(): StateCopy {
    const { set } = this;
    const sources = new IntBuffer();
    const { index } = set;
    let [count, words, length] = [0, 0, 0];
    return {
      capture() {
        count = index.listSources(sources.reserve(set.count));
        words = index.pageOf.length;
        length = index.length;
      },
      reserve: () => this.reserveIndex(words, length),
      commit: () => this.replace(sources.data, count),
    };
  }

  encode(save: SaveWriter): void {
    const sources = new Int32Array(this.set.count);
    this.set.index.listSources(sources);
    this.writeOrder(save, sources);
  }

  decode(save: SaveReader): Replacement {
    const order = this.readOrder(save);
    const incoming = save.decoded.get(this.set.component) as IncomingComponent | undefined;
    return {
      reserve: () =>
        incoming &&
        this.reserveFor([order.sources, incoming.columns[TARGET_FIELD].data as Int32Array], 0, true),
      commit: () => this.replace(order.sources, order.sources.length),
    };
  }

  writeOrder(save: SaveWriter, sources: Int32Array): void {
    if (sources.length > 0) save.section('links', this.set.relation.name, (writer) => writer.words(sources));
  }

  readOrder(save: SaveReader): { sources: Int32Array } {
    const { component } = this.set;
    const listed = save.section('links', component.name)?.words();
    const incoming = save.decoded.get(component) as IncomingComponent | undefined;
    const order: { sources: Int32Array } = { sources: new Int32Array(0) };
    if (incoming !== undefined)
      save.later(() => (order.sources = this.check(save, component, incoming, listed)));
    else if (listed !== undefined && !save.changesOf(component.name).drops())
      throw save.damaged(`it orders the links of ${component.name}, but has none`);
    return order;
  }

  sourcesOf(target: Entity): Entity[] {
    return this.set.index.sourcesOf(this.store.pool.slotOf(target));
  }

  targetOf(source: Entity): Entity {
    return this.set.index.targetOf(this.store.pool.slotOf(source));
  }

  link(sources: ArrayLike<number>, count: number): void {
    const { set } = this;
    const { slotMask } = this.store.pool;
    for (let at = 0; at < count; at++)
      set.link(sources[at] as Entity, set.storedTarget(sources[at] & slotMask));
  }

  reserve(entities: Iterable<number>, unknown = 0): Failure | undefined {
    return this.reserveFor([Int32Array.from(entities)], unknown, false);
  }

  /** With `replaces`, the index will be cleared first. */
  private reserveFor(lists: readonly Int32Array[], unknown: number, replaces: boolean): Failure | undefined {
    const { pageOf, length } = this.set.index;
    const { slotMask, used, capacity } = this.store.pool;
    const missing = new Set<number>();
    let words = unknown > 0 ? (Math.min(used + unknown, capacity) + 31) >> 5 : 0;
    const unknownPages = Math.min(unknown, words);
    for (const list of lists) {
      for (let at = 0, previous = -1; at < list.length; at++) {
        const word = (list[at] & slotMask) >> 5;
        if (word !== previous && (replaces || !pageOf[word])) missing.add(word);
        words = Math.max(words, word + 1);
        previous = word;
      }
    }
    return this.reserveIndex(words, (replaces ? PAGE : length) + (missing.size + unknownPages) * PAGE);
  }

  unlink(source: Entity): void {
    this.set.index.unlink(this.store.pool.slotOf(source));
    this.world.version++;
  }

  private reserveIndex(words: number, length: number): Failure | undefined {
    try {
      this.set.index.reserve(words, length);
    } catch (error) {
      return refuseMemory(this.store, error);
    }
    return undefined;
  }

  private replace(sources: Int32Array, count: number): void {
    this.set.index.clear();
    this.world.version++;
    this.link(sources, count);
  }

  /** Gives the sources in link order, once a migration has had its say on the targets. */
  private check(
    save: SaveReader,
    { name }: AnyComponent,
    incoming: IncomingComponent,
    listed?: Int32Array,
  ): Int32Array {
    const { handles, slotBits } = save.entities;
    const slotMask = (1 << slotBits) - 1;
    const targetOf = (member: number) => incoming.columns[TARGET_FIELD].data[member] as number;
    const isLive = (member: number) => placeOf(handles, targetOf(member), slotMask) >= 0;
    // Without an order it was saved as a plain component, whose way to have no target is a handle of no entity.
    if (listed === undefined) incoming.keep(isLive);
    const members = incoming.pick(handles);
    const parents = members.map((_, member) => {
      if (!isLive(member)) throw save.damaged(`a target of ${name} is not alive`);
      return placeOf(members, targetOf(member), slotMask);
    });
    if (this.isAcyclic && hasCycle(parents)) {
      if (save.changesOf(name).drops()) {
        incoming.keep(() => false);
        return new Int32Array(0);
      }
      if (listed !== undefined) throw save.damaged(`the links of ${name} have a cycle, though it is acyclic`);
      save.mismatch(
        `The saved targets of ${name} form a cycle, but it is acyclic here. Break it with migrate, or drop it.`,
      );
    }
    if (listed === undefined) return members;
    const seen = new Uint8Array(members.length);
    // A place of -1 reads as undefined.
    const isEachOnce =
      listed.length === members.length &&
      listed.every((source) => seen[placeOf(members, source, slotMask)]++ === 0);
    if (!isEachOnce) throw save.damaged(`the order of ${name} does not list each of its sources once`);
    return listed;
  }
}
