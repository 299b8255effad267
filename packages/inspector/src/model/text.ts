import type { AnyComponent, Component, NumberType } from '@ordo-ecs/archetype';
import { SCALARS } from '@ordo-ecs/archetype/internal';
import { describeValue } from '@ordo-ecs/core';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';
import type { World } from '@ordo-ecs/world';
import { findByNumber, search } from './search.js';

const MAX_NAME_LENGTH = 80;

export const formatCount = (count: number) => count.toLocaleString('en');

export function formatBytes(bytes: number): string {
  if (bytes < 1000) return `${bytes} B`;
  return bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

/** Text that gives the same value back. An f32 gets the fewest digits that do, so 0.1 is not 0.10000000149. */
export function formatNumber(type: NumberType, value: number): string {
  if (Object.is(value, -0)) return '-0';
  for (let digits = 1; type === 'f32' && digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return String(short);
  }
  return String(value);
}

/** Throws where a column would wrap or cut the number, which is never what a person who types it wants. */
export function parseNumber(type: NumberType, text: string): number {
  const value = Number(text);
  if (text.trim() === '' || (Number.isNaN(value) && text.trim() !== 'NaN')) {
    throw new Error(`${describeValue(text)} is not a number.`);
  }
  const hasOverflowed = Math.abs(value) === Infinity && !text.includes('Infinity');
  if (!hasOverflowed && SCALARS[type].keeps(value as never)) return value;
  if (type.startsWith('f')) throw new Error(`${describeValue(text)} is too large for ${type}.`);
  const size = 2 ** Number(type.slice(1));
  const min = type.startsWith('i') ? -size / 2 : 0;
  throw new Error(`${type} holds whole numbers from ${min} to ${min + size - 1}.`);
}

export function formatEntity(world: World, entity: Entity): string {
  if (entity === NULL_ENTITY) return '';
  return `#${world.slotOf(entity)}${world.isValid(entity) ? '' : ' (dead)'}`;
}

/** Takes a slot, a handle, a search with one result, or nothing for `NULL_ENTITY`. */
export function parseEntity(world: World, text: string): Entity {
  if (text.trim() === '') return NULL_ENTITY;
  const numbered = findByNumber(world, text.trim());
  const found = numbered === undefined ? search(world, text) : [numbered];
  if (found.length === 1) return found[0];
  const matches = found.length === 0 ? 'no live entity' : `${formatCount(found.length)} entities`;
  throw new Error(`${describeValue(text)} matches ${matches}. Give a #slot, or a search that finds one.`);
}

/** The first string field that is called `name`, or is in a component called `Name`. */
export function nameOf(world: World, entity: Entity, components: readonly AnyComponent[]): string {
  for (const component of components) {
    const field = component.fields.find(
      ({ name, type }) => type === 'string' && (name === 'name' || component.name === 'Name'),
    );
    if (field === undefined) continue;
    return (world.field(component as Component, field.name).get(entity) as string).slice(0, MAX_NAME_LENGTH);
  }
  return '';
}

/** What kind of thing an object field holds. It calls none of the value's getters or methods. */
export function summarise(value: unknown): string {
  if (Array.isArray(value)) return `Array(${value.length})`;
  if (typeof value !== 'object' || value === null) return describeValue(value);
  return Object.getPrototypeOf(value)?.constructor?.name || 'Object';
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
