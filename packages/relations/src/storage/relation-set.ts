import type { AnyComponent, Relation } from '@ordo-ecs/archetype';
import { IN_MODEL, Mark, READ_VALUES, SparseSet } from '@ordo-ecs/archetype/internal';
import type { Payload, SparseHost, SparseRules, Store, Table } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { Ancestry } from './ancestry.js';
import { LinkIndex } from './link-index.js';

/** What a relation's definition says about its links. */
export type RelationOptionsOf = Pick<Relation, 'name' | 'acyclic' | 'onTargetDestroyed'>;

/** What a set needs from the other relations of its world. */
export interface RelationHost {
  readonly store: Store;
  /** Goes up whenever any link changes. */
  version: number;
  /** Destroys all that must die before an entity, unless that is under way. */
  destroySources(entity: Entity): void;
}

/** The index of `target` among a relation's fields. */
export const TARGET_FIELD = 0;

/** A relation's values in one world, and the index of its links, which it keeps in step with them. */
export class RelationSet extends SparseSet implements SparseRules {
  readonly index: LinkIndex;
  readonly relation: RelationOptionsOf;
  /** Set when the relation is registered. Until then it has no members. */
  private world!: RelationHost;
  private targetMark!: Mark;
  private readonly pool: EntityPool;
  /** The targets that callbacks have set, by source, which are linked when the call ends. */
  private readonly accepted = new Map<Entity, Entity>();
  private readonly acceptedTargets = new Set<Entity>();
  /** The sources, and their targets, of queued links that came too late. */
  private readonly orphans = new Map<Entity, Entity>();
  /** The hierarchy as it is, and as it will be once the accepted links are made. */
  private readonly linked = new Ancestry((entity) => this.index.targetOf(this.pool.slotOf(entity)));
  private readonly planned = new Ancestry((entity) => this.plannedTarget(entity));

  constructor(host: SparseHost, component: AnyComponent, models: Table) {
    super(host, component, models);
    this.relation = component as Relation;
    this.pool = host.pool;
    this.index = new LinkIndex(host.pool.slotMask);
    if (this.relation.acyclic) this.index.ancestries.push(this.linked, this.planned);
    this.rules = this;
  }

  attach(world: RelationHost): void {
    this.world = world;
    this.targetMark = new Mark(world.store.lifecycle.marks, {
      release: (slot) => this.releaseSources(slot),
    }).join();
  }

  check(entity: Entity | undefined, payload: Payload, isQueued = false): Failure | undefined {
    const given = targetIn(payload);
    if (given === undefined) return undefined;
    if (!this.pool.isValid(given)) return isQueued ? undefined : this.refuseDead(given);
    if (entity === undefined) return undefined;
    const source = (entity | 0) as Entity;
    const target = (given | 0) as Entity;
    if (this.index.targetOf(this.pool.slotOf(source)) === target) return undefined;
    const { guard, rows } = this.world.store;
    // A new target changes what a loop matches, and its order, as a new component does.
    return this.isCycle(source, target)
      ? this.refuseCycle(source, target)
      : guard?.checkSparse(source, rows.homeOf(source), this.component);
  }

  tryAdd(entity: Entity, model: number): boolean {
    const { pool } = this;
    const source = (entity | 0) as Entity;
    const target = this.models.columns[TARGET_FIELD].data[model] as Entity;
    if (!pool.isValid(target) || this.closesCycle(source, target) || !this.add(pool.slotOf(source), model))
      return false;
    this.link(source, target);
    return true;
  }

  accept(entity: Entity, value: unknown): Failure | undefined {
    const target = value as Entity;
    if (this.tryAccept(entity, target)) return undefined;
    return this.pool.isValid(target) ? this.refuseCycle(entity, target) : this.refuseDead(target);
  }

  tryAccept(entity: Entity, target: Entity): boolean {
    if (this.orphans.get(entity) === target) return true;
    if (!this.pool.isValid(target) || this.isCycle(entity, target, true)) return false;
    this.accepted.set(entity, target);
    this.acceptedTargets.add(target);
    this.planned.forget(entity);
    return true;
  }

  forgetAccepted(): void {
    this.accepted.clear();
    this.acceptedTargets.clear();
    this.planned.clear();
  }

  /** Links what callbacks have set. */
  finish(): void {
    if (this.accepted.size > 0) this.linkAccepted();
  }

  /** Treats each link whose target has died, and that no later one has replaced, as if it was made just before. */
  dropOrphans(): void {
    const { orphans, pool } = this;
    if (orphans.size === 0) return;
    for (const source of orphans.keys()) {
      const slot = pool.slotOf(source);
      if (!pool.isValid(source) || !this.has(slot) || pool.isValid(this.storedTarget(slot))) continue;
      if (this.relation.onTargetDestroyed === 'destroy') this.world.store.lifecycle.destroy(source);
      else this.remove(slot);
    }
    orphans.clear();
  }

  /** Makes `target` the target of `source` in the index, as its last source. It checks nothing. */
  link(source: Entity, target: Entity): void {
    const { index, pool } = this;
    if (index.targetOf(pool.slotOf(source)) === target) return;
    index.unlink(pool.slotOf(source));
    index.link(source, target);
    this.targetMark.set(pool.slotOf(target));
    this.world.version++;
  }

  /** Gives a source another place among its siblings. */
  move(source: Entity, place: number): void {
    const { index, pool } = this;
    const target = index.targetOf(pool.slotOf(source));
    index.unlink(pool.slotOf(source));
    const count = index.countOf(pool.slotOf(target));
    let before = index.firstOf(pool.slotOf(target));
    if (place * 2 <= count) for (let at = 0; at < place; at++) before = index.nextOf(pool.slotOf(before));
    else for (let at = count; at > place; at--) before = index.previousOf(pool.slotOf(before));
    index.link(source, target, place < count ? before : undefined);
    this.world.version++;
  }

  /** The target as the column has it. Inside a prefab's callback the index may not have it yet. */
  storedTarget(slot: number): Entity {
    return this.targets()[this.rowOf(slot)] as Entity;
  }

  override put(slot: number, payload: Payload): void {
    super.put(slot, payload);
    if (targetIn(payload) !== undefined) this.linkStored(this.pool.handles[slot] as Entity);
  }

  override remove(slot: number): void {
    if (!this.has(slot)) return;
    this.index.unlink(slot);
    this.world.version++;
    super.remove(slot);
  }

  override compact(): void {
    super.compact();
    this.index.compact();
  }

  private targets(): Int32Array {
    return this.table.columns[TARGET_FIELD].data as Int32Array;
  }

  private releaseSources(slot: number): void {
    const { index, pool } = this;
    index.forget(pool.handles[slot] as Entity);
    if (index.countOf(slot) === 0) return;
    if (this.relation.onTargetDestroyed === 'destroy')
      this.world.destroySources(pool.handles[slot] as Entity);
    // In a cycle of owners, the one that is to die last is still among them.
    while (index.countOf(slot) > 0) this.remove(pool.slotOf(index.firstOf(slot)));
  }

  private linkStored(source: Entity): void {
    const target = this.storedTarget(this.pool.slotOf(source));
    if (this.pool.isValid(target)) return this.link(source, target);
    this.index.unlink(this.pool.slotOf(source));
    this.world.version++;
    this.orphans.set(source, target);
  }

  private linkAccepted(): void {
    const { accepted, pool, index } = this;
    const changed: [source: Entity, target: Entity][] = [];
    for (const [source, target] of accepted) {
      const slot = pool.slotOf(source);
      // Otherwise the call was refused after all.
      if (!pool.isValid(source) || !this.has(slot) || this.storedTarget(slot) === index.targetOf(slot))
        continue;
      if (this.storedTarget(slot) !== target) changed.push([source, this.storedTarget(slot)]);
      this.targets()[this.rowOf(slot)] = target;
      this.linkStored(source);
    }
    this.forgetAccepted();
    // An open pass can assign a target after accept(). One that breaks a rule cannot be refused now, so it is left out.
    for (const [source, target] of changed) {
      if (!pool.isValid(target) || this.closesCycle(source, target)) continue;
      this.targets()[this.rowOf(pool.slotOf(source))] = target;
      this.link(source, target);
    }
  }

  private closesCycle(source: Entity, target: Entity): boolean {
    if (!this.relation.acyclic) return false;
    return source === target || (this.hasSources(source) && this.linked.isWithin(target, source));
  }

  /** Whether the link closes a cycle once the accepted ones have been made. */
  private closesLaterCycle(source: Entity, target: Entity): boolean {
    const mayBeAbove = source === target || this.hasSources(source) || this.acceptedTargets.has(source);
    return mayBeAbove && this.planned.isWithin(target, source);
  }

  private hasSources(entity: Entity): boolean {
    return this.index.countOf(this.pool.slotOf(entity)) > 0;
  }

  private plannedTarget(entity: Entity): Entity {
    const { pool } = this;
    if (!pool.isValid(entity)) return NULL_ENTITY;
    return this.accepted.get(entity) ?? this.index.targetOf(pool.slotOf(entity));
  }

  /** A link that is made now must be sound whether or not the accepted ones follow. */
  private isCycle(source: Entity, target: Entity, isLater = false): boolean {
    if (!this.relation.acyclic) return false;
    const hasAccepted = this.accepted.size > 0;
    return (
      (hasAccepted && this.closesLaterCycle(source, target)) ||
      (!(hasAccepted && isLater) && this.closesCycle(source, target))
    );
  }

  private refuseCycle(source: Entity, target: Entity): Failure {
    const { pool, relation } = this;
    const message = () =>
      `${relation.name} is acyclic, so the ${pool.describe(source)} cannot have the target ${pool.describe(target)}: it would be its own ancestor. Remove or change another link of that cycle first.`;
    return pool.reporter.misuse('relation_cycle', message, { entity: source, component: relation.name });
  }

  private refuseDead(target: Entity): Failure {
    const { pool, relation } = this;
    const message = () =>
      `The target of ${relation.name}, ${pool.describe(target)}, is not alive. Test it with isValid(); to have no target, remove the relation.`;
    return pool.reporter.misuse('stale_entity_access', message, { entity: target, component: relation.name });
  }
}

function targetIn({ cells, model }: Payload): Entity | undefined {
  const cell = cells[TARGET_FIELD];
  return (cell === IN_MODEL ? model![TARGET_FIELD].data[READ_VALUES] : cell) as Entity | undefined;
}
