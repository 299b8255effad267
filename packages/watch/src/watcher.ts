import { stateVersion } from '@ordo-ecs/archetype/internal';
import type { Version } from '@ordo-ecs/archetype/internal';
import { OK, describeValue } from '@ordo-ecs/core';
import type { Failure, Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { FilterTerm, ReadTerm, ViewsOf } from '@ordo-ecs/query';
import { NO_WRITES, isPromise, refuseAsync } from '@ordo-ecs/query/internal';
import type { Guard } from '@ordo-ecs/query/internal';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { Ledger } from './comparison/ledger.js';
import type { Watched } from './comparison/source.js';
import { ADDED, CHANGED, REMOVED, ReportViews } from './report-views.js';
import type { Report } from './report-views.js';

const KINDS = ['read', 'has', 'without', 'anyOf'];

export type WatchTerm = ReadTerm | FilterTerm;

/** What a poll calls. The reports for a handler that is left out are dropped. */
export interface WatchHandlers<Views extends unknown[] = []> {
  /** The entity matches, and did not at the last poll. */
  added?: ((entity: Entity, ...views: Views) => void) | undefined;
  /** A watched value differs. The views of the new values come first, then those of the previous ones. */
  changed?: ((entity: Entity, ...views: [...Views, ...Views]) => void) | undefined;
  /** The entity is dead or no longer matches. The views show its values as last reported. */
  removed?: ((entity: Entity, ...previousViews: Views) => void) | undefined;
}

export interface Watcher<Views extends unknown[] = []> {
  /** Reports what differs since the last poll: removals by slot, then additions and changes in query order. */
  poll(handlers: WatchHandlers<Views>): Status;
}

type Handler = ((...values: unknown[]) => unknown) | undefined;
type Handlers = Record<keyof WatchHandlers, Handler>;

const isHandler = (value: unknown) => value === undefined || typeof value === 'function';

/** A misspelt handler would lose its reports unseen. An instance of a class may hold anything besides. */
function hasStrayKey(handlers: object): boolean {
  if (Object.getPrototypeOf(handlers) !== Object.prototype) return false;
  for (const key in handlers) {
    const isKnown = key === 'added' || key === 'changed' || key === 'removed';
    if (!isKnown && typeof (handlers as Record<string, unknown>)[key] === 'function') return true;
  }
  return false;
}

class LedgerWatcher {
  private readonly source: Watched;
  private readonly ledger: Ledger;
  private readonly guard: Guard;
  private readonly views: ReportViews;
  private readonly versions: readonly Version[];
  /** The version of the state that has been reported in full. */
  private reported = NaN;
  private isPolling = false;

  constructor(world: World, terms: readonly WatchTerm[]) {
    const { store, guard, queries } = internalsOf(world);
    const { label, selection, isLoose, passing, viewed } = queries.access(terms, 'watch', KINDS);
    this.source = { label, store, selection, isLoose, components: passing.map(({ component }) => component) };
    this.ledger = new Ledger(this.source);
    this.guard = guard;
    this.versions = viewed;
    this.views = new ReportViews(this.source, this.ledger.records, queries.views);
  }

  poll(handlers: Handlers): Status {
    if (typeof handlers !== 'object' || handlers === null) return this.refuseHandlers(handlers);
    const { added, changed, removed } = handlers;
    if (!isHandler(added) || !isHandler(changed) || !isHandler(removed)) return this.refuseHandlers(handlers);
    if (hasStrayKey(handlers)) return this.refuseHandlers(handlers);
    const refusal = this.isPolling ? this.refuseReentry() : this.guard.refuseNested('poll()', NO_WRITES);
    if (refusal !== undefined) return refusal;
    const { ledger } = this;
    const version = stateVersion(this.source.store, this.versions);
    // No version shows a change inside an object.
    if (version === this.reported && !ledger.hasCodecs) return OK;
    // A report counts as made once its handler is called, so one that always throws cannot hold up the rest.
    let removals = 0;
    let updates = 0;
    let isAsync = false;
    this.isPolling = true;
    try {
      ledger.survey();
      const { removalCount, updateCount, records } = ledger;
      while (removals < removalCount && !isAsync) {
        const place = ledger.removals.data[removals++];
        isAsync = this.report(handlers, removed, REMOVED, records.reported[place], place);
      }
      while (updates < updateCount && !isAsync) {
        const place = ledger.updates[updates++];
        const entity = records.fresh.entities[place];
        isAsync = records.isNew(place)
          ? this.report(handlers, added, ADDED, entity, place)
          : this.report(handlers, changed, CHANGED, entity, place);
      }
      if (!isAsync) this.reported = version;
    } finally {
      this.views.park();
      this.isPolling = false;
      ledger.commit(removals, updates);
    }
    return isAsync ? refuseAsync(this.source.store.reporter, this.source.label) : OK;
  }

  /** Returns whether the handler turned out to be async. */
  private report(owner: Handlers, handler: Handler, kind: Report, entity: number, place: number): boolean {
    if (handler === undefined) return false;
    return isPromise(Reflect.apply(handler, owner, this.views.argumentsOf(kind, handler, entity, place)));
  }

  private refuseHandlers(handlers: unknown): Failure {
    const message = () =>
      `poll() takes { added, changed, removed }, each a function or left out, and no other function, but got ${describeValue(handlers)} that is not of this form.`;
    return this.source.store.reporter.misuse('invalid_value', message);
  }

  private refuseReentry(): Failure {
    const { store, label } = this.source;
    const message = () => `poll() cannot run inside a handler of the same ${label}. Poll again afterwards.`;
    return store.reporter.misuse('iteration_nested', message);
  }
}

/** Watches the entities that match the terms. It compares them with a copy, so it sees writes made by any route. */
export function watch<const T extends readonly WatchTerm[]>(world: World, ...terms: T): Watcher<ViewsOf<T>> {
  return new LedgerWatcher(world, terms) as Watcher<ViewsOf<T>>;
}
