/** The folders of `packages`, lowest layer first. A package may import only from the rows before its own. */
const LAYERS: readonly (readonly string[])[] = [
  ['core'],
  ['codegen', 'state'],
  ['entity', 'math'],
  ['archetype'],
  ['query'],
  ['order', 'transform'],
  ['world'],
  ['events', 'relations', 'resource'],
  ['blueprint', 'inspect', 'kernel', 'schedule', 'snapshot', 'spatial', 'watch'],
  ['compile', 'replication'],
  ['inspector', 'react', 'threads'],
  ['ordo-ecs'],
];

export function layerOf(folder: string): number | undefined {
  const layer = LAYERS.findIndex((row) => row.includes(folder));
  return layer < 0 ? undefined : layer;
}
