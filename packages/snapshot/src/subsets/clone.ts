import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import {
  IncomingComponent,
  decodeObject,
  obtain,
  encodeShared,
  groupEntities,
  isCopied,
  makeOwned,
} from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Result } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { runsOf } from '@ordo-ecs/state';
import type { World } from '@ordo-ecs/world';
import { unflushedError } from '../readable.js';
import { WorldState } from '../world-state.js';
import { addEntities } from './add-entities.js';
import { Subset } from './subset.js';

const CALL = 'clone()';

/** What keeps an object that several of the originals hold one object among the copies. */
interface KnownObjects {
  readonly encoded: Map<unknown, Uint8Array>;
  readonly decoded: Map<Uint8Array, unknown>;
}

function copyObject(component: AnyComponent, field: Field, value: unknown, known: KnownObjects): unknown {
  if (field.kind.owned) return undefined;
  if (!isCopied(component, field, value, `${CALL} and the original`)) return value;
  const bytes = encodeShared(component, field, value, known.encoded);
  return obtain(known.decoded, bytes, () => decodeObject(field, bytes));
}

/** Copies the values out of the world. It runs no user code. */
function copyComponents(store: Store, subset: Subset): IncomingComponent[] {
  return store.registry.all.flatMap((registration) => {
    const { component } = registration;
    const { handles, rows } = subset.membersOf(registration, true);
    if (rows.count === 0) return [];
    const members = runsOf(handles.map((entity) => subset.placeOf(entity)));
    return new IncomingComponent(
      registration,
      members,
      component.fields.map((field) => rows.copy(component, field)),
    );
  });
}

function copyObjects({ registration: { component }, columns }: IncomingComponent, known: KnownObjects): void {
  for (const field of component.fields.filter(({ object }) => object)) {
    const { data } = columns[field.index];
    for (let row = 0; row < data.length; row++) data[row] = copyObject(component, field, data[row], known);
  }
}

function copyEntity(state: WorldState, entity: Entity): Result<Entity> {
  const { store, guard } = state;
  const { pool } = store;
  const refusal = pool.isValid(entity)
    ? guard.refuseNested(CALL)
    : pool.refuseStale('stale_entity_access', entity);
  if (refusal !== undefined) return refusal;
  const subset = new Subset(store, [entity]);
  if (subset.isWaiting)
    return store.reporter.misuse('commands_unflushed', () => unflushedError(CALL).message);
  const components = copyComponents(store, subset);
  const linked = components.flatMap((incoming) => {
    const links = subset.relations.get(incoming.registration);
    return links === undefined ? [] : { incoming, links, inner: subset.innerSources(links) };
  });
  const known: KnownObjects = { encoded: new Map(), decoded: new Map() };
  for (const incoming of components) copyObjects(incoming, known);
  makeOwned(store, components);
  const orders = linked.map(({ incoming, links, inner }) => {
    const targets = incoming.columns[0].data as Int32Array;
    const isOutside = (row: number) => subset.placeOf(targets[row]) < 0;
    // A codec or a factory may have destroyed a target.
    incoming.keep((row) => !isOutside(row) || pool.isValid(targets[row]));
    return {
      links,
      sources: Int32Array.from([
        ...inner,
        ...incoming.pick(subset.handles).filter((_, row) => isOutside(row)),
      ]),
    };
  });
  const groups = groupEntities(subset.handles.length, components, Infinity)!;
  const handles = addEntities(state, CALL, {
    entities: subset,
    components,
    groups,
    orders,
    keepsOutside: true,
  });
  return isFailure(handles) ? handles : (handles[subset.placeOf(entity | 0)] as Entity);
}

/** Copies an entity, and whatever would die with it. Handles among them name the copies, and the others stay. */
export function clone(world: World, entity: Entity): Result<Entity> {
  const state = new WorldState(world);
  return state.store.change(() => copyEntity(state, entity));
}
