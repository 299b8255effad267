import type { Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { effectsOf, type Plan } from '../ir/plan.js';
import type { Place } from '../ir/node.js';
import type { Visits } from './visits.js';

/** A copy of the columns that a run may write, so that the run can be taken back. */
export class WrittenColumns {
  private readonly store: Store;
  private readonly visits: Visits;
  /** One place of each field. */
  private readonly fields: readonly Place[];
  private readonly copies = new WeakMap<TypedColumn, TypedColumn>();

  constructor(store: Store, visits: Visits, plan: Plan) {
    const places = effectsOf(plan, 'write').map(({ place }) => place);
    this.store = store;
    this.visits = visits;
    this.fields = [
      ...new Map(places.map((place) => [place.owner.component.fields[place.field], place])).values(),
    ];
  }

  /** Call it once the run is open. */
  save(): void {
    this.copyAll(false);
  }

  restore(): void {
    this.copyAll(true);
  }

  private copyAll(isBack: boolean): void {
    const { archetypes } = this.visits;
    for (let index = 0; index < this.fields.length; index++) {
      const place = this.fields[index];
      const set = this.store.registry.sparseSetOf(place.owner.component);
      if (set !== undefined) this.copy(set.table, place, isBack);
      else for (let at = 0; at < archetypes.length; at++) this.copy(archetypes[at], place, isBack);
    }
  }

  private copy(table: Table, { owner, field }: Place, isBack: boolean): void {
    const lane = table.columnsOf(owner.component)?.[field].lane as TypedColumn | undefined;
    if (lane === undefined) return;
    const copy = this.copies.get(lane);
    if (copy === undefined) this.copies.set(lane, lane.slice());
    else if (isBack) lane.set(copy);
    else copy.set(lane);
  }
}
