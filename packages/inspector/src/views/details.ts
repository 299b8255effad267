import type { Component } from '@ordo-ecs/archetype';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { componentsOf, isRelation, resourcesOf } from '../model/definitions.js';
import type { Followed } from '../model/followed.js';
import { nameOf } from '../model/text.js';
import type { FieldEditor, FieldSubject } from './fields.js';

function componentSubject(world: World, followed: Followed, component: Component): FieldSubject {
  const { entity } = followed;
  const requireComponent = () => {
    if (!followed.isAlive) throw new Error(followed.describeEnd());
    if (!world.has(entity, component)) throw new Error(`The entity had lost ${component.name}.`);
  };
  return {
    definition: component,
    isRemoved: !world.has(entity, component),
    get(field) {
      requireComponent();
      return world.field(component, field).get(entity);
    },
    set(field, value) {
      requireComponent();
      if (isRelation(component) && field === 'target' && value === NULL_ENTITY) {
        throw new Error('A link needs a target. Give a #slot, or a search that finds one entity.');
      }
      // A relation's target can be changed only this way.
      const status = world.addComponent(entity, component, { [field]: value as never });
      if (!status.ok) internalsOf(world).store.reporter.escalate(status);
    },
  };
}

/** Keyed, so that a box in which the user is typing never passes to another subject. */
const cards = (fields: FieldEditor, subjects: FieldSubject[]) =>
  repeat(
    subjects,
    ({ definition }) => definition,
    (subject) => fields.render(subject),
  );

export function renderEntity(world: World, followed: Followed | undefined, fields: FieldEditor) {
  if (followed === undefined) return html`<p class="empty">Select an entity.</p>`;
  if (!followed.isAlive) return html`<p class="empty">${followed.describeEnd()}</p>`;
  const { entity } = followed;
  const slot = world.slotOf(entity);
  const owned = componentsOf(world).filter((component) => world.has(entity, component));
  // A component that goes keeps its card, so that one which comes and goes moves nothing and loses no text.
  for (const component of owned) followed.seenWith.add(component);
  const subjects = [...followed.seenWith].map((component) =>
    componentSubject(world, followed, component as Component),
  );
  return html`<h2><span class="slot">#${slot}</span> ${nameOf(world, entity, owned)}</h2>
    <p class="muted">Handle ${entity}, generation ${world.generationOf(entity)}</p>
    ${keyed(followed, cards(fields, subjects))}`;
}

export function renderResources(world: World, fields: FieldEditor) {
  const subjects = resourcesOf(world).map((resource): FieldSubject => {
    const ref: Record<string, unknown> = world.resource(resource);
    return {
      definition: resource,
      get: (field) => ref[field],
      set: (field, value) => void (ref[field] = value),
    };
  });
  return subjects.length > 0
    ? cards(fields, subjects)
    : html`<p class="empty">This world has no resources.</p>`;
}
