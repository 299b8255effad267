import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { namesOf, requireComponent } from '@ordo-ecs/archetype/internal';
import { describeValue, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import { has } from '@ordo-ecs/query';
import { requireTerms } from '@ordo-ecs/query/internal';
import type { Term } from '@ordo-ecs/query/internal';
import type { SpatialOptions, SpatialParts } from './types.js';

export interface NamedPart {
  readonly name: string;
  readonly component: AnyComponent;
}

/** The arguments of `spatialIndex`, checked. */
export interface Setup {
  /** The call, for messages. */
  readonly label: string;
  readonly parts: readonly NamedPart[];
  readonly position: AnyComponent;
  /** Two or three fields of `position`. */
  readonly axes: readonly Field[];
  /** What a member matches. */
  readonly terms: readonly Term[];
  readonly cell: number | undefined;
}

function readParts(given: SpatialParts): NamedPart[] {
  const expected = 'an object of components with one named position, such as { position: Position }';
  requireOption(given?.position !== undefined, 'The parts of spatialIndex()', given, expected);
  return Object.entries(given).map(([name, component]) => {
    if (name === 'entity' || name === '__proto__') {
      throw setupError(`A part cannot be named ${name}, which every neighbour has already. Rename it.`);
    }
    return { name, component: requireComponent(component, `The part ${name} of spatialIndex()`) };
  });
}

function readAxes({ name, fields }: AnyComponent, given: readonly string[] | undefined): Field[] {
  const fieldOf = (axis: string) => fields.find((field) => field.name === axis);
  const axes = given === undefined ? ['x', 'y', ...(fieldOf('z') ? ['z'] : [])] : given;
  const fits = Array.isArray(axes) && [2, 3].includes(axes.length) && new Set(axes).size === axes.length;
  requireOption(fits, 'axes', given, "two or three different names of fields, such as ['x', 'z']");
  return Array.from(axes, (axis) => {
    const field = fieldOf(axis);
    if (field?.kind.isNumber && field.type !== 'entity') return field;
    throw setupError(
      `${name} has no numeric field ${describeValue(axis)} to be an axis; its fields are ${namesOf(fields) || 'none'}. Name the coordinates in the axes option.`,
    );
  });
}

export function readSetup(given: SpatialParts, options: SpatialOptions): Setup {
  const parts = readParts(given);
  requireKnownKeys('The options of spatialIndex()', options, ['where', 'axes', 'cell']);
  const { where = [], axes, cell } = options;
  requireOption(Array.isArray(where), 'where', where, 'an array of terms, such as [has(Enemy)]');
  requireTerms('where of spatialIndex', where, ['has', 'without', 'anyOf']);
  const isSize = cell === undefined || (Number.isFinite(cell) && cell > 0);
  requireOption(isSize, 'cell', cell, 'a finite number above 0');
  return {
    label: `spatialIndex({ ${parts.map(({ name }) => name).join(', ')} })`,
    parts,
    position: given.position,
    axes: readAxes(given.position, axes),
    terms: [...parts.map(({ component }) => has(component)), ...where],
    cell,
  };
}
