import { DEFAULTS, Sequence, copyCells, locate, remapHandles } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import { hasCycle } from '@ordo-ecs/state';
import type { ListedComponent } from '../schema.js';
import type { Mirrored } from './mirror.js';
import type { ComponentNews, Values } from './read-news.js';
import type { Turnover } from './turnover.js';

/** What one delta does to one component of a client's entities, as they are when no user code is left to run. */
export class ComponentUpdate {
  readonly listed: ListedComponent;
  readonly gains: Mirrored[] = [];
  readonly losses: Mirrored[] = [];
  /** For a relation: the new target of each source that gets one. */
  private readonly targets = new Map<Mirrored, Mirrored>();
  private readonly store: Store;
  private readonly turnover: Turnover;
  private readonly news: ComponentNews;

  constructor(store: Store, turnover: Turnover, news: ComponentNews) {
    this.listed = news.listed;
    this.store = store;
    this.turnover = turnover;
    this.news = news;
    const lost = new Set([...turnover.resent, ...news.removed].filter((mirrored) => this.holds(mirrored)));
    news.whole.entities.forEach((mirrored, row) => {
      if (!turnover.isLive(mirrored)) return;
      const hasIt = this.holds(mirrored);
      if (!this.planLink(mirrored, row)) return void (hasIt && lost.add(mirrored));
      if (hasIt) lost.delete(mirrored);
      else this.gains.push(mirrored);
    });
    for (const mirrored of lost) this.losses.push(mirrored);
  }

  /** Whether the new links, with those that stay, would close a cycle that the relation forbids. */
  closesCycle(): boolean {
    const { links } = this.listed;
    if (!links?.isAcyclic || this.targets.size === 0) return false;
    // An entity is known by its local handle, or by its record until it has one.
    const keyOf = (mirrored: Mirrored) => mirrored.local || mirrored;
    const next = new Map<Mirrored | Entity, Mirrored | Entity>();
    for (const ended of [...this.losses.map(keyOf), ...this.turnover.doomed()]) next.set(ended, NULL_ENTITY);
    for (const [source, target] of this.targets) next.set(keyOf(source), keyOf(target));
    const places = new Map([...this.targets.keys()].map((source, place) => [keyOf(source), place]));
    const parents: number[] = [];
    // The iterator also visits the ancestors that are added on the way.
    for (const key of places.keys()) {
      const parent = next.get(key) ?? (typeof key === 'number' ? links.targetOf(key) : NULL_ENTITY);
      if (parent !== NULL_ENTITY && !places.has(parent)) places.set(parent, places.size);
      parents.push(places.get(parent) ?? -1);
    }
    return hasCycle(parents);
  }

  /** The first step, so that no entity dies with a target that it is about to leave. */
  detach(): void {
    const { registration, links } = this.listed;
    const { pool } = this.store;
    if (registration.sparse !== undefined)
      for (const { local } of this.losses) registration.sparse.remove(pool.slotOf(local));
    for (const { local } of this.targets.keys()) if (local) links!.unlink(local);
  }

  /** The last step, once the entities exist and are in their archetypes. */
  write(): void {
    const { registration, links } = this.listed;
    const { sparse } = registration;
    const { pool } = this.store;
    if (sparse !== undefined)
      for (const { local } of this.gains) if (local) sparse.add(pool.slotOf(local), DEFAULTS);
    const sources: Entity[] = [];
    for (const [{ local }, target] of this.targets) {
      // Either may have died with an entity that left, through a relation of the client's own.
      if (local && target.local) sources.push(local);
      else if (local) sparse!.remove(pool.slotOf(local));
    }
    for (const values of [this.news.whole, ...this.news.changed]) this.writeValues(values);
    links?.link(sources, sources.length);
  }

  private holds({ local }: Mirrored): boolean {
    return local !== NULL_ENTITY && this.store.mutator.holds(local, this.listed.registration);
  }

  /** Returns whether the entity is to have the component. A link to an entity that the client has destroyed is absent. */
  private planLink(source: Mirrored, row: number): boolean {
    const { links } = this.listed;
    if (links === undefined) return true;
    const target = this.turnover.find(this.news.whole.columns[0]!.data[row] as number)!;
    if (!this.turnover.isLive(target)) return false;
    if (!source.local || !target.local || links.targetOf(source.local) !== target.local)
      this.targets.set(source, target);
    return true;
  }

  /** It skips an entity that the client has destroyed, or taken the component from. */
  private writeValues({ entities, columns }: Values): void {
    if (entities.length === 0 || columns.length === 0) return;
    const { registration, definition } = this.listed;
    const [locals, rows] = [new Int32Array(entities.length), new Int32Array(entities.length)];
    let count = 0;
    for (let row = 0; row < entities.length; row++) {
      if (!this.holds(entities[row])) continue;
      locals[count] = entities[row].local;
      rows[count++] = row;
    }
    columns.forEach((column) => {
      if (count < entities.length) copyCells(column!, rows, column!, new Sequence().upTo(count), 0, count);
      remapHandles(column!, (remote) => this.turnover.localOf(remote));
    });
    locate(this.store, registration, locals.subarray(0, count)).write(definition, columns);
  }
}
