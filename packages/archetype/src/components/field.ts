import { choiceOption, requireOption, setupError } from '@ordo-ecs/core';
import { FieldDefinition, INVALID } from '../fields/kind.js';
import type { FieldKind } from '../fields/kind.js';
import { SCALARS } from '../fields/scalars.js';
import type { Field, FieldType, ObjectType, ScalarType } from '../schema/types.js';

// Declared here so that these are no part of the public type.
declare module '../schema/types.js' {
  interface Field {
    readonly kind: FieldKind;
    /** The default as a column holds it. */
    readonly initialCell: unknown;
  }
}

export function foreignError(name: string): Error {
  return setupError(
    `${name} comes from another copy of Ordo. Deduplicate ordo-ecs and @ordo-ecs/* so that one copy is loaded.`,
  );
}

function kindOf(path: string, type: FieldType): FieldKind {
  if (type instanceof FieldDefinition) return type.kind;
  if (typeof type === 'object' && type !== null && 'kind' in type) throw foreignError(path);
  const name = `The type of ${path}, unless object(), enumOf() or array(),`;
  return SCALARS[choiceOption(name, type as ScalarType, Object.keys(SCALARS) as ScalarType[])];
}

export function defineField(
  owner: string,
  name: string,
  index: number,
  type: FieldType,
  given: unknown,
): Field {
  const path = `${owner}.${name}`;
  // An inherited name would seem given in every values object; the others are what views and refs use.
  if (name in Object.prototype || name === 'toJSON' || name.startsWith('$')) {
    throw setupError(
      `The field name ${path} is reserved, as are toJSON and names that start with $. Rename it.`,
    );
  }
  const kind = kindOf(path, type);
  const value = given === undefined ? kind.initial : given;
  const initialCell = kind.toCell(value);
  const option = `The default of ${path}`;
  requireOption(initialCell !== INVALID, option, given, kind.expected);
  requireOption(kind.keeps(value as never), option, given, `a value that its type, ${kind.name}, can hold`);
  return Object.freeze({
    name,
    index,
    type: kind.name as Field['type'],
    kind,
    initial: kind.defaultOf?.(initialCell, option) ?? value,
    initialCell,
    required: (type as ObjectType).required === true,
    object: kind.name === 'object' ? (type as ObjectType) : undefined,
  });
}
