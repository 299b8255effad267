import type { Entity } from '@ordo-ecs/entity';
import type { AnyComponent, Field } from '../schema/types.js';
import type { Column } from '../tables/column.js';
import type { StoreLayers } from './layers.js';

/** The column that holds a field of a component that the entity has. */
export function columnOf(
  { registry, rows }: StoreLayers,
  entity: Entity,
  component: AnyComponent,
  { index }: Field,
): Column {
  const table = registry.find(component)!.sparse?.table ?? rows.homeOf(entity);
  return table.columnsOf(component)![index];
}

/** The entity's row in `columnOf`. */
export function rowOf({ registry, rows }: StoreLayers, entity: Entity, component: AnyComponent): number {
  const slot = entity & rows.slotMask;
  return registry.find(component)!.sparse?.rowOf(slot) ?? rows.rowOf[slot];
}
