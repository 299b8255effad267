import type { Store, TypedColumn } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Callback } from '@ordo-ecs/query/internal';
import { type Call, sendCallsTo } from '../deferring/defer.js';
import type { Place } from '../ir/node.js';
import { writtenPlaces } from '../ir/plan.js';
import { Unsupported } from '../ir/unsupported.js';
import type { Runner } from './runner.js';
import type { Traversal } from './traversal.js';
import { WrittenColumns } from './written-columns.js';

const ROWS = 64;

/** Where an entity has a place, if it does. */
function cellOf(
  store: Store,
  entity: Entity,
  { owner, field, stride, element }: Place,
): [TypedColumn, number] | [] {
  const { component } = owner;
  if (!store.has(entity, component)) return [];
  const slot = store.pool.slotOf(entity);
  const set = store.registry.sparseSetOf(component);
  const { data } = (set?.table ?? store.rows.homeOf(entity)).columnsOf(component)![field];
  return [data as TypedColumn, (set ? set.rowOf(slot) : store.rows.rowOf[slot]) * stride + element];
}

/** The number that a view holds in a place. */
function numberIn(view: unknown, { owner, field, element }: Place): number {
  const { name, type, kind } = owner.component.fields[field];
  const value = (view as Record<string, unknown>)[name];
  if (type === 'array') return (value as { get(index: number): number }).get(element);
  return type === 'enum' ? (kind.details as unknown[]).indexOf(value) : Number(value);
}

/**
 * A callback's source cannot show that its `Math` is the built-in one, and not a variable around it. So its first rows
 * are run both ways, and their results are compared.
 */
export class Rehearsal {
  private readonly store: Store;
  private readonly runner: Runner;
  private readonly written: readonly Place[];
  private readonly added: readonly Place[];
  /** By entity: the callback's answer, the numbers that it wrote, and those that it added if it accepted. */
  private readonly expected = new Map<Entity, unknown[]>();
  /** The deferred calls of those rows, which are never made. */
  private readonly calls: Call[] = [];

  /** Runs the callback for a few rows, and takes back what it wrote. */
  constructor(traversal: Traversal, runner: Runner, callback: Callback) {
    const { store } = traversal.context;
    const { plan, accepted } = runner;
    const { passing } = traversal.signature();
    this.store = store;
    this.runner = runner;
    this.written = writtenPlaces(plan);
    this.added = accepted?.values.placesOf() ?? [];
    const viewOf = ({ owner }: Place) =>
      passing.findIndex(({ component, extension }) => component === owner.component && !extension);
    const before = new Map<Entity, number[]>();
    const rehearse = (...given: unknown[]) => {
      const [entity, ...views] = given as [Entity, ...unknown[]];
      if (before.size === ROWS) throw new RangeError('The rehearsal has seen enough.');
      before.set(entity, this.writtenBy(entity));
      const isAccepted = callback(...given) === true && accepted !== undefined;
      const added = isAccepted ? this.added.map((place) => numberIn(views[viewOf(place)], place)) : [];
      this.expected.set(entity, [isAccepted, ...this.writtenBy(entity), ...added]);
      return accepted && false;
    };
    const outer = sendCallsTo(this.calls);
    try {
      traversal.plain(rehearse);
    } catch {
      // If the callback threw, the run will show that.
    }
    sendCallsTo(outer);
    for (const [entity, numbers] of before) {
      for (const [index, place] of this.written.entries()) {
        const [column, at] = cellOf(store, entity, place);
        if (column) column[at!] = numbers[index];
      }
    }
  }

  /** Does the run, or returns `false` if it is left to the callback. If the results differ it undoes the run, and throws. */
  perform(): boolean {
    const { store, runner } = this;
    // The callback's loop may have moved rows.
    if (!runner.open()) return false;
    const written = new WrittenColumns(store, runner.visits, runner.plan);
    written.save();
    if (!runner.run()) return false;
    const agrees = ([entity, expected]: [Entity, unknown[]]) =>
      this.resultsOf(entity).every((result, index) => Object.is(result, expected[index]));
    if ([...this.expected].every(agrees) && this.callsAgree()) return true;
    written.restore();
    runner.links?.forget();
    throw new Unsupported(
      'The callback gives other results when it is compiled, so a name such as Math is not the built-in one there',
      'Pass what it means in the inputs',
    );
  }

  private callsAgree(): boolean {
    const { calls } = this;
    // If the callback has seen every row, one call more would be a difference too.
    const recorded = this.runner.calls?.first(calls.length + Number(this.expected.size < ROWS)) ?? [];
    const isSame = (a: Call, b: Call) =>
      a.length === b.length && a.every((each, at) => Object.is(each, b[at]));
    return recorded.length === calls.length && recorded.every((call, index) => isSame(call, calls[index]));
  }

  private writtenBy(entity: Entity): number[] {
    return this.written.map((place) => {
      const [column, at] = cellOf(this.store, entity, place);
      return column ? column[at!] : 0;
    });
  }

  private resultsOf(entity: Entity): unknown[] {
    const { accepted, visits } = this.runner;
    const position = visits.positionOf(entity);
    const isAccepted = accepted?.has(position) ?? false;
    const added = isAccepted ? this.added.map((place) => accepted!.values.at(place, position)) : [];
    return [isAccepted, ...this.writtenBy(entity), ...added];
  }
}
