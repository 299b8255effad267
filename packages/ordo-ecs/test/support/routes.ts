import { ensure, has, insert, optional, read, take, watch, write } from 'ordo-ecs';
import { DRIVERS } from './drivers.js';
import { Tag } from './fixtures.js';

/** A route that finds the component on an entity which exists already. */
const existing = (visit) => (world, C, use) => {
  const entity = world.spawn(C, Tag);
  visit(world, C, (_, view) => void use(view), entity);
  return entity;
};

/** A route that brings the component to an entity. */
const arriving = (visit) => (world, C, use) => {
  const entity = world.spawn(Tag);
  visit(world, C, (_, view) => void use(view));
  return entity;
};

/** A route that creates the entity. */
const spawning = (spawn) => (world, C, use) => {
  let made;
  spawn(world, world.prefab(C, Tag), (entity, view) => void use(view, (made = entity)));
  return made;
};

const byEachDriver = (name, route, term) =>
  Object.fromEntries(
    Object.entries(DRIVERS).map(([call, drive]) => [
      `${name} in a transformer's ${call}`,
      route((world, C, body) => drive(world.transform(has(Tag), term(C)), body)),
    ]),
  );

/**
 * Every way to a writable view. In an empty world, each calls `use` once with a view of `C` at its defaults,
 * and returns the entity that then has it.
 */
export const WRITABLE_VIEWS = {
  'write in each': existing((world, C, body) => world.query(write(C)).each(body)),
  'optional write in each': existing((world, C, body) =>
    world.query(has(Tag), optional(write(C))).each(body),
  ),
  ...byEachDriver('write', existing, write),
  ...byEachDriver('a first insert', arriving, insert),
  ...byEachDriver('a replacing insert', existing, insert),
  ...byEachDriver('a first ensure', arriving, ensure),
  ...byEachDriver('a later ensure', existing, ensure),
  'a prefab': spawning((_, prefab, body) => prefab.spawn(1, body)),
  'a queued prefab': spawning((world, prefab, body) => {
    const commands = world.commands();
    commands.spawn(prefab, 1, body);
    commands.flush();
  }),
};

export const WRITABLE = {
  ...WRITABLE_VIEWS,
  'a ref': existing((world, C, body, entity) => body(entity, world.get(entity, C))),
};

/** The same for read-only views. */
export const READ_ONLY = {
  'read in each': existing((world, C, body) => world.query(read(C)).each(body)),
  'optional read in each': existing((world, C, body) => world.query(has(Tag), optional(read(C))).each(body)),
  scan: existing((world, C, body) => world.query(write(C)).scan(body)),
  take: existing((world, C, body) => world.transform(take(C)).where((...row) => (body(...row), false))),
  'a watcher': existing((world, C, body) => watch(world, read(C)).poll({ added: body })),
};

/** Every call that takes `values` and no callback. Each gives them to a new entity, and returns its outcome. */
export const GIVING = {
  create: (world, C, values) => world.create(C.with(values)),
  addComponent: (world, C, values, bare) => world.addComponent(bare, C, values),
  prefab: (world, C, values) => world.prefab(C.with(values)).spawn(1),
  'commands.create': (world, C, values) => queue(world, (commands) => commands.create(C.with(values))),
  'commands.addComponent': (world, C, values, bare) =>
    queue(world, (commands) => commands.addComponent(bare, C, values)),
  'commands.spawn': (world, C, values) =>
    queue(world, (commands) => commands.spawn(world.prefab(C.with(values)), 1)),
};

/** Queues and flushes, and returns the first failure of the two. */
export function queue(world, record) {
  const commands = world.commands();
  const queued = record(commands);
  const flushed = commands.flush();
  return queued?.ok === false ? queued : flushed;
}
