import { DEFAULTS } from '@ordo-ecs/archetype/internal';
import type { Archetype, Composition, Payload, Shape, Store } from '@ordo-ecs/archetype/internal';
import { OK, isFailure } from '@ordo-ecs/core';
import type { Failure, Result, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { has, write } from '@ordo-ecs/query';
import { TARGET_FIELD } from '@ordo-ecs/relations/internal';
import { BatchSpawner } from '@ordo-ecs/transform/internal';
import type { BatchSource } from '@ordo-ecs/transform/internal';
import { membersOf, merged, sealed } from '../layout/layout.js';
import type { Layout, FamilyMember } from '../layout/layout.js';
import { checkLinks, checkLocks, homesOf, shapesOf } from './admission.js';
import { FamilySpawner } from './family-spawner.js';

/** The entities of one call that has a blueprint among its parts. It makes them all, or none. */
export class Family implements Composition, BatchSource {
  readonly payloads: readonly Payload[];
  private readonly items: readonly (Layout | Payload)[];
  private readonly layout: Layout;
  /** Set once nothing can refuse the call, though a log sink or a disposal may still throw. */
  private isPlaced = false;

  constructor(items: readonly (Layout | Payload)[]) {
    this.items = items;
    this.layout = merged(items);
    this.payloads = this.layout.payloads;
  }

  create(store: Store): Result<Entity> {
    return this.layout.size === 1
      ? store.spawner.create(...this.payloads)
      : store.change(this.make, this, store);
  }

  check(store: Store): Failure | undefined {
    const shortage = store.pool.checkRoom(this.layout.size);
    if (shortage !== undefined) return shortage;
    const members = membersOf(this.layout);
    const shapes = shapesOf(store, members);
    return isFailure(shapes) ? shapes : checkLinks(store, members);
  }

  fill(store: Store, entity: Entity): Status {
    const { pool, lifecycle, spawner } = store;
    if (!pool.isValid(entity)) return OK;
    lifecycle.waiting.delete(pool.slotOf(entity));
    try {
      const result = store.change(this.make, this, store, entity);
      return isFailure(result) ? result : OK;
    } finally {
      if (!this.isPlaced && pool.isValid(entity)) spawner.destroy(entity);
    }
  }

  spawner(...[context, loopOf]: Parameters<BatchSource['spawner']>): BatchSpawner {
    const layout = sealed(this.layout, 'Every entity of a prefab');
    const viewed = this.items.flatMap((item) => ('cells' in item ? item.component : []));
    const others = this.payloads.map(({ component }) => component).filter((each) => !viewed.includes(each));
    const loop = loopOf([...viewed.map((each) => write(each)), ...others.map((each) => has(each))]);
    return layout.size === 1
      ? new BatchSpawner(context, loop, layout.payloads)
      : new FamilySpawner(context, loop, layout);
  }

  /** `root` is the entity that a command buffer has created for it. */
  private make(store: Store, root?: Entity): Result<Entity> {
    const { pool, bundles, owners } = store;
    const count = this.layout.size - (root === undefined ? 0 : 1);
    // First, since a layout may stand for more members than could be listed.
    const shortage = pool.checkRoom(count);
    if (shortage !== undefined) return shortage;
    const given = membersOf(this.layout);
    const shapes = shapesOf(store, given);
    if (isFailure(shapes)) return shapes;
    let fault = bundles.checkRequired(this.payloads);
    for (const { payloads, parent } of given)
      fault ??= owners?.offer(payloads, parent < 0 ? root : undefined);
    if (fault !== undefined) return fault;
    const members = given.map((member) => completed(store, member));
    // A factory may have changed the world, so the checks that depend on it come now.
    if (root !== undefined && !pool.isValid(root)) return pool.refuseStale('stale_entity_access', root);
    if (root !== undefined) shapes[0] = joined(store, root, shapes[0]);
    const homes =
      checkLinks(store, members, root !== undefined, root) ??
      checkLocks(store, members, shapes) ??
      pool.checkRoom(count) ??
      homesOf(store, shapes, 1);
    if (isFailure(homes)) return homes;
    this.isPlaced = true;
    return place(store, members, homes, root);
  }
}

function completed({ owners }: Store, member: FamilyMember): FamilyMember {
  const { payloads, parent } = member;
  if (payloads.every(({ completer }) => completer === undefined)) return member;
  return { payloads: payloads.map((payload) => payload.completed(owners)), parent };
}

/** A waiting entity may have been given components of its own. */
function joined({ rows, graph }: Store, entity: Entity, shape: Shape): Shape {
  const home = rows.homeOf(entity);
  return home.id === 0 ? shape : graph.shapeOf([...home.registrations, ...shape.registrations]);
}

function place(
  store: Store,
  members: readonly FamilyMember[],
  homes: readonly Archetype[],
  root?: Entity,
): Entity {
  const { lifecycle, rows, bundles, edges, mutator, registry } = store;
  const entities: Entity[] = [];
  for (let at = 0; at < members.length; at++) {
    const { payloads, parent } = members[at];
    const entity = (entities[at] = parent < 0 && root !== undefined ? root : lifecycle.create());
    const source = rows.homeOf(entity);
    const edge = source.id === 0 ? bundles.edgeFor(payloads, homes[at]) : edges.edge(source, homes[at]);
    if (source !== homes[at]) edge.one.for(1)(entity, DEFAULTS);
    if (parent >= 0) payloads[0].cells[TARGET_FIELD] = entities[parent];
    for (const payload of payloads) mutator.write(entity, registry.find(payload.component)!, payload);
  }
  return entities[0];
}
