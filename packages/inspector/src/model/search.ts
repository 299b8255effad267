import type { Component } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { has } from '@ordo-ecs/query';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { componentsOf } from './definitions.js';

/** Marks, by slot, the entities that have `word` in a component's name or in a string or enum field. */
function markMentions(world: World, word: string): Uint8Array {
  const marks = new Uint8Array(world.capacity);
  const mentions = (text: unknown) => (text as string).toLowerCase().includes(word);
  for (const component of componentsOf(world)) {
    const isNamed = mentions(component.name);
    const texts = component.fields
      .filter(({ type, kind }) => type === 'string' || (type === 'enum' && kind.details.some(mentions)))
      .map(({ name }) => world.field(component as Component, name));
    if (!isNamed && texts.length === 0) continue;
    for (const entity of world.query(has(component)).toArray()) {
      if (isNamed || texts.some((text) => mentions(text.get(entity)))) marks[world.slotOf(entity)] = 1;
    }
  }
  return marks;
}

/** The live entity whose handle `word` is, or whose slot, with or without `#`. */
export function findByNumber(world: World, word: string): Entity | undefined {
  if (!/^[#-]?\d+$/.test(word)) return undefined;
  const number = Number(word.replace('#', ''));
  if (!word.startsWith('#') && world.isValid(number)) return (number | 0) as Entity;
  // The entry of a free slot can look like the handle of another.
  const entry = internalsOf(world).store.pool.handles[number] as Entity;
  return world.isValid(entry) && world.slotOf(entry) === number ? entry : undefined;
}

/** The entities that match every word, by slot. */
export function search(world: World, text: string): Entity[] {
  let found = world.query().toArray();
  for (const word of text.toLowerCase().match(/\S+/g) ?? []) {
    const marks = markMentions(world, word);
    const numbered = findByNumber(world, word);
    found = found.filter((entity) => entity === numbered || marks[world.slotOf(entity)] === 1);
  }
  return found;
}
