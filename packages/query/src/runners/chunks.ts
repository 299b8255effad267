import type { Archetype } from '@ordo-ecs/archetype/internal';
import type { Term } from '../terms/terms.js';

export type ChunkArguments = [chunk: { count: number; readonly entities: Int32Array }, ...columns: unknown[]];

/** The arguments of an `eachChunk` callback for one archetype, until its columns are replaced. */
export function chunkArguments(archetype: Archetype, passing: readonly Term[]): ChunkArguments {
  const passed = passing.map(({ component }) => {
    const columns = archetype.columnsOf(component);
    if (component.isTag) return columns !== undefined;
    const entries = columns?.map(({ kind, data }, index) => [
      component.fields[index].name,
      kind.owned?.protect(data) ?? data,
    ]);
    return entries && Object.fromEntries(entries);
  });
  return [{ count: 0, entities: archetype.entities }, ...passed];
}
