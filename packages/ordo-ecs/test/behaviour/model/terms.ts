// A term in the model is [kind, component name]. All those of the kind anyOf make one term.
import fc from 'fast-check';
import { anyOf, ensure, has, insert, optional, read, remove, take, without, write } from 'ordo-ecs';
import { plain } from '../../support/values.js';
import { NAMES, isTag, valuesFor } from './components.js';

const BUILDERS = {
  read,
  write,
  has,
  without,
  insert,
  ensure,
  take,
  remove,
  maybe: (C) => optional(write(C)),
};
const REQUIRING = ['read', 'write', 'has', 'take'];

export const QUERY_KINDS = ['read', 'write', 'has', 'without', 'maybe', 'anyOf', 'anyOf'];
export const TRANSFORM_KINDS = [...Object.keys(BUILDERS), 'anyOf'];

export const termsOf = (kinds) =>
  fc
    .shuffledSubarray(NAMES, { maxLength: 4 })
    .chain((names) =>
      fc.tuple(...names.map((name) => fc.tuple(fc.constantFrom(...kinds), fc.constant(name)))),
    );

export const namesIn = (terms, ...kinds) =>
  terms.filter(([kind]) => kinds.includes(kind)).map(([, name]) => name);

export function build(terms, components) {
  const choices = namesIn(terms, 'anyOf').map((name) => components[name]);
  const others = terms
    .filter(([kind]) => kind !== 'anyOf')
    .map(([kind, name]) => BUILDERS[kind](components[name]));
  return choices.length > 0 ? [...others, anyOf(...choices)] : others;
}

export const requiresAny = (terms) => namesIn(terms, ...REQUIRING, 'anyOf').length > 0;

/** The components in `unknown` may be there or not, which leaves the test that an archetype must pass. */
export function matches(terms, owned, unknown = []) {
  const mayHave = (name) => name in owned || unknown.includes(name);
  const choices = namesIn(terms, 'anyOf');
  return (
    namesIn(terms, ...REQUIRING).every(mayHave) &&
    namesIn(terms, 'without').every((name) => !(name in owned) || unknown.includes(name)) &&
    (choices.length === 0 || choices.some(mayHave))
  );
}

/** The terms that pass an argument. */
export const passing = (terms) =>
  terms.filter(
    ([kind, name]) => kind === 'maybe' || (!isTag(name) && !/has|without|remove|anyOf/.test(kind)),
  );

/** What the callback should get for an entity that has these values. */
export const argumentsFor = (terms, owned) =>
  passing(terms).map(([, name]) => (isTag(name) ? name in owned : owned[name]));

/** Logs a visit, and then, given a seed, writes through each view that allows it. */
export function visit(log, terms, entity, views, seed) {
  log.push([entity, ...views.map((view) => (typeof view === 'object' ? plain(view) : view))]);
  if (seed === undefined) return;
  passing(terms).forEach(([kind, name], at) => {
    if (typeof views[at] === 'object' && kind !== 'read' && kind !== 'take')
      Object.assign(views[at], valuesFor(name, seed + log.length));
  });
}
