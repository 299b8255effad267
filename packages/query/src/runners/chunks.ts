import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Term } from '../terms/terms.js';

/** The arguments of an `eachChunk` callback for one archetype. */
export class ChunkBinding {
  readonly archetype: Archetype;
  private readonly passing: readonly Term[];
  private readonly chunk = { count: 0, entities: new Int32Array(0) };
  private list: unknown[] = [];

  constructor(archetype: Archetype, passing: readonly Term[]) {
    this.archetype = archetype;
    this.passing = passing;
  }

  parameters(): unknown[] {
    const { archetype, chunk } = this;
    if (chunk.entities !== archetype.entities) this.bind();
    chunk.count = archetype.count;
    return this.list;
  }

  private bind(): void {
    const { archetype, chunk } = this;
    const passed = this.passing.map(({ component }) => {
      const columns = archetype.columnsOf(component);
      if (component.isTag) return columns !== undefined;
      const entries = columns?.map(({ kind, data }, index) => [
        component.fields[index].name,
        kind.owned?.protect(data) ?? data,
      ]);
      return entries && Object.fromEntries(entries);
    });
    chunk.entities = archetype.entities;
    this.list = [chunk, ...passed];
  }
}
