import { createQuery, createWorld, getStore, relation, trait, universe, type Entity } from 'koota';
import { stepsOver } from './steps.js';

const ID_MASK = 2 ** 20 - 1;

function makeWorld(archetypes: number) {
  universe.reset();
  const world = createWorld();
  const [Local, Global] = [trait({ value: 0 }), trait({ value: 0 })];
  const ChildOf = relation({ exclusive: true, autoDestroy: 'orphan' });
  // A trait has no store until an entity has had it.
  world.spawn(Local, Global).destroy();
  const [locals, globals] = [Local, Global].map((each) => getStore(world, each).value);
  const kinds = Array.from({ length: archetypes }, () => trait());
  return { world, Local, Global, ChildOf, kinds, locals, globals, placed: createQuery(Local, Global) };
}

export const { build, propagate } = stepsOver<Entity>(({ archetypes = 1 }) => {
  let now = makeWorld(archetypes);
  return {
    reset: () => void (now = makeWorld(archetypes)),
    spawn(local, kind, parent) {
      const { world, Local, Global, ChildOf, kinds, locals } = now;
      const entity = world.spawn(Local, Global, kinds[kind]);
      locals[entity & ID_MASK] = local;
      if (parent !== undefined) entity.add(ChildOf(parent));
      return entity;
    },
    reparent: (child, parent) => child.add(now.ChildOf(parent)),
    // It has no order by depth. The order of creation, which is the fastest, happens to be right here.
    propagate() {
      const { world, placed, ChildOf, locals, globals } = now;
      const entities = world.query(placed);
      for (let i = 0; i < entities.length; i++) {
        const parent = entities[i].targetFor(ChildOf);
        const id = entities[i] & ID_MASK;
        globals[id] = (parent === undefined ? 0 : globals[parent & ID_MASK]) + locals[id];
      }
    },
    forEach(visit) {
      for (const entity of now.world.query(now.placed))
        visit(now.locals[entity & ID_MASK], now.globals[entity & ID_MASK]);
    },
  };
});
