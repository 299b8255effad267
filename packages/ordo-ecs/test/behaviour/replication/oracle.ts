// What a client should have, worked out from the manual with public calls alone.
import { NULL_ENTITY, links } from 'ordo-ecs';
import { ChildOf, Likes, Score } from './scene.js';

const isRelation = (definition) => definition === ChildOf || definition === Likes;

/** Plain values as a client is to have them. `entry` is a definition and its options. */
export function valuesOf(values, { definition, fields, step }, rename) {
  const copy = JSON.parse(JSON.stringify(values));
  for (const { name, type } of definition.fields) {
    if (fields !== undefined && name !== 'target' && !fields.includes(name)) delete copy[name];
    else if (type === 'entity') copy[name] = rename(copy[name]);
    else if (step?.[name]) copy[name] = Math.round(copy[name] / step[name]) * step[name] + 0;
  }
  return copy;
}

/** The listed state of some entities and the resource, with each handle renamed. A link to nothing is absent. */
export function stateOf(
  world,
  entities,
  entries,
  rename,
  has = (entity, entry) => world.has(entity, entry.definition),
) {
  const componentOf = (entity, entry) => {
    const { definition } = entry;
    const values = has(entity, entry)
      ? valuesOf(definition.isTag ? {} : world.get(entity, definition), entry, rename)
      : undefined;
    const sources = isRelation(definition) ? links(world, definition).sources(entity) : [];
    const known = sources.filter((source) => entities.includes(source) && has(source, entry));
    return [values?.target === NULL_ENTITY ? undefined : values, known.map(rename)];
  };
  const components = entries.filter(({ definition }) => definition.kind === undefined);
  const rows = entities.map((entity) => [
    rename(entity),
    components.map((entry) => componentOf(entity, entry)),
  ]);
  const score = entries.find(({ definition }) => definition === Score);
  return [new Map(rows), valuesOf(world.resource(Score), score, rename)];
}

/** What a peer with these options of `connect` may know of a server. */
export function viewOf(server, entries, { visible = () => true, owns = () => false, hideWith = [] }) {
  const targetsOf = (entity, relations) =>
    relations.flatMap((relation) => server.get(entity, relation)?.target ?? []);
  function isVisible(entity) {
    const above = new Set([entity]);
    for (const each of above) for (const target of targetsOf(each, hideWith)) above.add(target);
    return [...above].every(visible);
  }
  const has = (entity, { definition, ownerOnly }) =>
    definition.kind === undefined && server.has(entity, definition) && (!ownerOnly || owns(entity));
  const shown = server.query().toArray().filter(isVisible);
  const relationsOf = (entity) =>
    entries.filter((entry) => isRelation(entry.definition) && has(entity, entry));
  const targets = shown.flatMap((entity) =>
    targetsOf(
      entity,
      relationsOf(entity).map(({ definition }) => definition),
    ),
  );
  const sent = shown.filter(
    (entity) => targets.includes(entity) || entries.some((entry) => has(entity, entry)),
  );
  const state = stateOf(
    server,
    sent,
    entries,
    (entity) => (sent.includes(entity) ? entity : NULL_ENTITY),
    has,
  );
  return { sent, state, isVisible };
}
