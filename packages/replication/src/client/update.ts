import type { Store } from '@ordo-ecs/archetype/internal';
import type { Failure } from '@ordo-ecs/core';
import { ONE_ROW } from '../scene/scene.js';
import type { ListedResource } from '../schema/schema.js';
import { ComponentUpdate } from './component-update.js';
import { Moves } from './moves.js';
import type { News } from './read-news.js';
import type { Forecast, Turnover } from './turnover.js';
import { FrameValues } from './values.js';

/** What one delta does to a client's world. Making it runs all the user code, and changes nothing. */
export class Update {
  private readonly store: Store;
  private readonly turnover: Turnover;
  private readonly components: ComponentUpdate[] = [];
  private readonly resources: { listed: ListedResource; values: FrameValues }[] = [];

  constructor(store: Store, turnover: Turnover, allNews: readonly News[]) {
    this.store = store;
    this.turnover = turnover;
    for (const news of allNews) {
      const { listed, frame, removed, added, changes } = news;
      if (removed.length + added.length + changes.length + turnover.resent.length === 0) continue;
      if (listed.kind !== 'resource') {
        this.components.push(new ComponentUpdate(store, turnover, listed, news));
      } else {
        const fields = added.length > 0 ? listed.fields.keys() : changes.flatMap((change) => change.fields);
        this.resources.push({
          listed,
          values: new FrameValues(listed, frame.columns, ONE_ROW, fields, turnover.localOf),
        });
      }
    }
    // A factory may take a component from an entity that has been passed, so this goes on until none has run.
    while (this.components.filter((update) => update.makeObjects()).length > 0);
  }

  /** Makes the last checks, and then all the changes. `graph.trim` must follow. */
  commit(): Failure | undefined {
    const { store, turnover, components } = this;
    for (const update of components) update.plan();
    const cyclic = components.find(({ links, losses }) => links?.closesCycle(losses));
    if (cyclic !== undefined) return this.refuseCycle(cyclic.listed.name);
    const moves = new Moves(store, turnover, components);
    const shortage = this.reserveSets() ?? moves.reserve(turnover.doomed());
    if (shortage !== undefined) return shortage;
    for (const update of components) update.detach();
    turnover.commit(store);
    moves.commit();
    for (const update of components) update.write();
    for (const { listed, values } of this.resources)
      values.write(ONE_ROW, listed.row.columnsOf(listed.definition)!, ONE_ROW, 1);
    return undefined;
  }

  private reserveSets(): Failure | undefined {
    let forecast: Forecast | undefined;
    for (const update of this.components) {
      if (update.listed.registration.sparse === undefined) continue;
      const shortage = update.reserve((forecast ??= this.turnover.forecast(this.store.pool)));
      if (shortage !== undefined) return shortage;
    }
    return undefined;
  }

  private refuseCycle(name: string): Failure {
    const message = () =>
      `${name} is acyclic, but this delta's links would close a cycle. Remove the client's own links of ${name} between mirrored entities, and apply it again.`;
    return this.store.reporter.warn('relation_cycle', message, { component: name });
  }
}
