import type { RelationLinks, Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import { hasCycle, placeOf } from '@ordo-ecs/state';
import type { Frame } from '../scene/scene.js';
import { targetField } from '../schema/schema.js';
import type { ListedComponent } from '../schema/schema.js';
import type { News } from './read-news.js';
import type { Forecast, Turnover } from './turnover.js';

/** What one delta does to the links of one relation. Entities are known by their places in the pairing. */
export class LinkUpdate {
  /** The new target of each source that gets one. */
  private readonly targets = new Map<number, number>();
  private readonly turnover: Turnover;
  private readonly listed: ListedComponent;
  private readonly links: RelationLinks;
  /** By row of the frame. */
  private readonly remoteTargets: Int32Array;
  /** The server's handles of each target whose order may have changed, and of its sources in link order. */
  private readonly families: Map<number, number[]>;

  constructor(turnover: Turnover, listed: ListedComponent, news: News, wholeRows: Int32Array) {
    const { frame, changes } = news;
    this.turnover = turnover;
    this.listed = listed;
    this.links = listed.links!;
    this.remoteTargets = frame.columns[targetField(listed)].data as Int32Array;
    const reordered = changes.find(({ fields }) => fields.includes(frame.columns.length - 1))?.rows ?? [];
    this.families = this.listFamilies(frame, [...wholeRows, ...reordered]);
  }

  /** Returns whether the source is to have the relation. A link to an entity that the client has destroyed is absent. */
  plan(source: number, row: number): boolean {
    const { turnover } = this;
    const target = turnover.find(this.remoteTargets[row]);
    if (!turnover.isLive(target)) return false;
    const [from, to] = [turnover.localAt(source), turnover.localAt(target)];
    if (!from || !to || this.links.targetOf(from) !== to) this.targets.set(source, target);
    return true;
  }

  /** Whether the new links, with those that stay, would close a cycle that the relation forbids. */
  closesCycle(losses: readonly number[]): boolean {
    const { links, turnover, targets } = this;
    if (!links.isAcyclic || targets.size === 0) return false;
    // An entity is known by its local handle or, until it has one, by a fraction, which is no handle.
    const keyOf = (place: number) => turnover.localAt(place) || place + 0.5;
    const next = new Map<number, number>();
    for (const ended of [...losses.map(keyOf), ...turnover.doomed()]) next.set(ended, NULL_ENTITY);
    for (const [source, target] of targets) next.set(keyOf(source), keyOf(target));
    const nodes = new Map([...targets.keys()].map((source, node) => [keyOf(source), node]));
    const parents: number[] = [];
    // The iterator also visits the ancestors that are added on the way.
    for (const key of nodes.keys()) {
      const parent = next.get(key) ?? (Number.isInteger(key) ? links.targetOf(key as Entity) : NULL_ENTITY);
      if (parent !== NULL_ENTITY && !nodes.has(parent)) nodes.set(parent, nodes.size);
      parents.push(nodes.get(parent) ?? -1);
    }
    return hasCycle(parents);
  }

  reserve(forecast: Forecast): Failure | undefined {
    const { known, unknown } = forecast([...this.targets].flat());
    return this.links.reserve(known, unknown);
  }

  detach(): void {
    for (const source of this.targets.keys()) {
      const local = this.turnover.localAt(source);
      if (local !== NULL_ENTITY) this.links.unlink(local);
    }
  }

  /** Links the sources, once their values have been written. */
  attach({ pool }: Store): void {
    const sources: Entity[] = [];
    for (const [source, target] of this.targets) {
      const local = this.turnover.localAt(source);
      // Either may have died with an entity that left, through a relation of the client's own.
      if (local && this.turnover.localAt(target)) sources.push(local);
      else if (local) this.listed.registration.sparse!.remove(pool.slotOf(local));
    }
    this.links.link(sources, sources.length);
    this.families.forEach((family, target) => this.arrange(target, family));
  }

  /** Follows the chains of `PREVIOUS` for the targets of these rows. Each row is in one chain, once. */
  private listFamilies({ handles, columns }: Frame, rows: readonly number[]): Map<number, number[]> {
    const { remoteTargets, turnover } = this;
    const families = new Map(rows.map((row): [number, number[]] => [remoteTargets[row], []]));
    if (families.size === 0) return families;
    const previous = columns[columns.length - 1].data as Int32Array;
    const next = new Int32Array(handles.length).fill(-1);
    const firsts: number[] = [];
    for (let row = 0; row < handles.length; row++) {
      if (!families.has(remoteTargets[row])) continue;
      const before = previous[row] === 0 ? -1 : placeOf(handles, previous[row], turnover.slotMask);
      if (before < 0) firsts.push(row);
      else next[before] = row;
    }
    for (const first of firsts) {
      const family = families.get(remoteTargets[first])!;
      for (let row = first; row >= 0; row = next[row]) family.push(handles[row]);
    }
    return families;
  }

  /** Those sources that are in order already stay, among the client's own, and the rest go to the end. */
  private arrange(remoteTarget: number, family: readonly number[]): void {
    const { links, turnover } = this;
    const { localOf } = turnover;
    const target = localOf(remoteTarget);
    if (target === NULL_ENTITY || family.length < 2) return;
    const wanted = family.map(localOf).filter((source) => source && links.targetOf(source) === target);
    let inOrder = 0;
    for (const source of links.sourcesOf(target)) if (source === wanted[inOrder]) inOrder++;
    const moved = wanted.slice(inOrder);
    for (const source of moved) links.unlink(source);
    links.link(moved, moved.length);
  }
}
