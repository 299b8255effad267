import type { CompletePart, Part, Schema, Values } from '@ordo-ecs/archetype';
import type { Archetype, Payload } from '@ordo-ecs/archetype/internal';
import { OK, describeValue, isFailure } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { RecentLoops, refuseCallback } from '@ordo-ecs/query/internal';
import type { Callback, LoopContext } from '@ordo-ecs/query/internal';
import { objectColumns } from '../object-columns.js';
import type { BatchLoop } from './batch-loop.js';

type ViewOfPart<P> = P extends { readonly schema: infer S extends Schema }
  ? [Values<S>]
  : P extends { readonly component: { readonly schema: infer S extends Schema } }
    ? [Values<S>]
    : [];

/** A writable view for each part that has fields. */
export type PartViews<P extends readonly Part[]> = P extends readonly [
  infer First,
  ...infer Rest extends Part[],
]
  ? [...ViewOfPart<First>, ...PartViews<Rest>]
  : P extends readonly []
    ? []
    : unknown[];

/** Whether any of the parts leaves a required field to the callback. */
export type NeedsCallback<P extends readonly Part[]> =
  Exclude<P[number], CompletePart> extends never ? false : true;

export type Initialiser<Views extends unknown[]> = (entity: Entity, ...views: Views) => void;

/** A list of parts from which entities are made in batches. */
export class Prefab<Views extends unknown[] = [], Incomplete extends boolean = false> {
  private readonly context: LoopContext;
  private readonly loop: BatchLoop;
  private readonly payloads: readonly Payload[];
  private readonly lacksObjects: boolean;
  private readonly recent = new RecentLoops();

  constructor(context: LoopContext, loop: BatchLoop, payloads: readonly Payload[]) {
    this.context = context;
    this.loop = loop;
    this.payloads = payloads;
    this.lacksObjects = payloads.some(({ lacksObjects }) => lacksObjects);
  }

  /** Creates `count` entities, or none. The callback runs for each, and must set any required fields. */
  spawn(
    count: number,
    ...callback: Incomplete extends true ? [Initialiser<Views>] : [(Initialiser<Views> | undefined)?]
  ): Status;
  spawn(count: number, callback?: Initialiser<Views>): Status {
    const { loop, payloads } = this;
    const { store } = this.context;
    const { bundles, rows } = store;
    const shape = bundles.check(payloads);
    if (isFailure(shape)) return shape;
    let refusal = this.checkCall(count, callback);
    if (refusal !== undefined || count === 0) return refusal ?? OK;
    const made = this.lacksObjects ? this.runFactories(count) : undefined;
    // A factory may have changed the world, so the checks that depend on it are made again.
    const target = this.context.guard.refuseNested(loop.label) ?? store.admit(shape, count);
    if (isFailure(target)) return target;
    const handles = this.create(target, count);
    if (made !== undefined) this.writeMade(handles, made);
    let isWhole = false;
    try {
      if (callback !== undefined) {
        refusal = loop.run(target, handles, count, callback as Callback, this.recent);
        if (this.lacksObjects) refusal ??= this.checkBatch(target, handles, count);
      }
      isWhole = refusal === undefined;
    } finally {
      if (!isWhole)
        for (let index = count - 1; index >= 0; index--) rows.destroy(handles[index] as Entity, target);
      rows.announce();
    }
    return refusal ?? OK;
  }

  private checkCall(count: number, callback: unknown): Failure | undefined {
    const { guard, store } = this.context;
    const { pool, bundles, reporter } = store;
    if (!Number.isInteger(count) || count < 0) return this.refuseCount(count);
    if (callback !== undefined && typeof callback !== 'function')
      return refuseCallback(reporter, 'spawn()', callback);
    return (
      (callback === undefined ? bundles.checkRequired(this.payloads) : undefined) ??
      guard.refuseNested(this.loop.label) ??
      (pool.inUse + count > pool.capacity ? pool.refuseFull(count) : undefined)
    );
  }

  private refuseCount(count: unknown): Failure {
    const message = () =>
      `${this.loop.label} takes a whole count of 0 or more, but got ${describeValue(count)}.`;
    return this.context.store.reporter.misuse('invalid_value', message);
  }

  /** The values of each new entity, made before anything changes. */
  private runFactories(count: number): Payload[][] | undefined {
    const lacking = this.payloads.filter(({ component, cells }) =>
      component.fields.some(({ object, index }) => object?.create && cells[index] === undefined),
    );
    if (lacking.length === 0) return undefined;
    return Array.from({ length: count }, () => lacking.map((payload) => payload.completed()));
  }

  private writeMade(handles: Int32Array, made: readonly Payload[][]): void {
    for (const [index, payloads] of made.entries()) {
      for (const payload of payloads) this.context.store.write(handles[index] as Entity, payload);
    }
  }

  /** Creates the entities in an archetype that has reserved enough, and lists them in allocation order. */
  private create(target: Archetype, count: number): Int32Array {
    const { payloads } = this;
    const { pool, bundles, registry, rows } = this.context.store;
    const edge = bundles.edgeFor(payloads, target);
    const handles = rows.reserveList(count);
    pool.takeMany(handles, count);
    rows.empty.count += count;
    edge.moveBatch(count, payloads, registry);
    return handles;
  }

  /** Reports a required field that the callback left unset. */
  private checkBatch(target: Archetype, handles: Int32Array, count: number): Failure | undefined {
    const { pool, rows, reporter } = this.context.store;
    for (const { component, field, column } of objectColumns([...target.members.keys()], target)) {
      if (!field.object!.required) continue;
      for (let index = 0; index < count; index++) {
        if (column.data[rows.rowOf[pool.slotOf(handles[index] as Entity)]] !== undefined) continue;
        const message = () =>
          `${component.name}.${field.name} is required. Set it in the callback of ${this.loop.label}.`;
        return reporter.misuse('invalid_value', message, { component: component.name });
      }
    }
    return undefined;
  }
}
