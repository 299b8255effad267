// The user code of a delta, which all runs before anything changes.
import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { columnOf, decodeObject, rowOf } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import type { Mirrored } from './mirror.js';
import type { ComponentNews, News, Values } from './read-news.js';
import type { Turnover } from './turnover.js';

function decodeColumns({ fields }: AnyComponent, columns: Values['columns']): void {
  for (const field of fields) {
    const data = field.object && columns[field.index]?.data;
    for (let row = 0; data !== undefined && row < data.length; row++)
      data[row] = decodeObject(field, data[row] as Uint8Array);
  }
}

export function decodeObjects({ components, resources }: News): void {
  for (const { listed, whole, changed } of components) {
    for (const { columns } of [whole, ...changed]) decodeColumns(listed.definition, columns);
  }
  for (const { listed, columns } of resources) decodeColumns(listed.definition, columns);
}

/** New values for the opaque fields of the entities that gain a component. One that has it already keeps its own. */
export class OpaqueObjects {
  private readonly store: Store;
  private readonly lists: readonly { news: ComponentNews; fields: Field[]; made: Map<Mirrored, unknown[]> }[];

  constructor(store: Store, { components }: News, turnover: Turnover) {
    this.store = store;
    this.lists = components.flatMap((news) => {
      const fields = news.listed.definition.fields.filter(({ object }) => object?.opaque);
      return fields.length > 0 ? { news, fields, made: new Map() } : [];
    });
    // A factory may take the component from an entity that has been passed, so this goes on until none has run.
    while (this.make(turnover));
  }

  write(): void {
    const { store } = this;
    for (const { news, fields, made } of this.lists) {
      const { definition, registration } = news.listed;
      for (const [{ local }, objects] of made) {
        if (!local || !store.mutator.holds(local, registration)) continue;
        fields.forEach((field, at) =>
          columnOf(store, local, definition, field).write(rowOf(store, local, definition), objects[at]),
        );
      }
    }
  }

  private make(turnover: Turnover): boolean {
    let hasRun = false;
    for (const { news, fields, made } of this.lists) {
      for (const mirrored of news.whole.entities) {
        const hasIt = mirrored.local && this.store.mutator.holds(mirrored.local, news.listed.registration);
        if (hasIt || made.has(mirrored) || !turnover.isLive(mirrored)) continue;
        made.set(
          mirrored,
          fields.map(({ object }) => object!.create!()),
        );
        hasRun = true;
      }
    }
    return hasRun;
  }
}
