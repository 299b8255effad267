import {
  World,
  component,
  links,
  optional,
  parentsFirst,
  read,
  relation,
  via,
  write,
  type Entity,
} from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { stepsOver } from './steps.js';

const Local = component('Local', { value: 'f64' });
const Global = component('Global', { value: 'f64' });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });

function makeWorld({ entities, archetypes = 1 }: Size) {
  const kinds = Array.from({ length: archetypes }, (_, kind) => component(`Kind${kind}`));
  const capacity = entities + 1;
  const slotBits = Math.max(16, Math.ceil(Math.log2(capacity)));
  return { kinds, world: new World({ capacity, slotBits, components: [Local, Global, ChildOf, ...kinds] }) };
}

export const { build, destroy, propagate, list } = stepsOver<Entity>((size) => {
  const { world, kinds } = makeWorld(size);
  const children = links(world, ChildOf);
  const locals = world.field(Local, 'value');
  const placed = world.query(
    write(Global),
    read(Local),
    optional(via(ChildOf, read(Global))),
    parentsFirst(ChildOf),
  );
  return {
    reset: () => world.clear(),
    spawn(local, kind, target) {
      const entity = world.spawn(Local, Global, kinds[kind]);
      locals.set(entity, local);
      if (target !== undefined) world.addComponent(entity, ChildOf, { target });
      return entity;
    },
    reparent: (child, target) => world.addComponent(child, ChildOf, { target }),
    destroy: (root) => world.destroy(root),
    propagate: () =>
      placed.each((_entity, global, local, parent) => {
        global.value = (parent?.value ?? 0) + local.value;
      }),
    sources: (parent) => children.sources(parent),
    forEach: (visit) =>
      world.query(read(Local), read(Global)).each((_, local, global) => visit(local.value, global.value)),
  };
});

/** One target with all the others as sources: link them, unlink every other one, and destroy the target. */
export const fan: Builder = (size) => {
  const { world } = makeWorld(size);
  const sources: Entity[] = [];
  let target: Entity;
  const prepare = () => {
    world.clear();
    target = world.spawn(Local);
    for (let i = 0; i < size.entities; i++) sources[i] = world.spawn(Local);
  };
  const step = () => {
    for (let i = 0; i < sources.length; i++) world.addComponent(sources[i], ChildOf, { target });
    for (let i = 0; i < sources.length; i += 2) world.removeComponent(sources[i], ChildOf);
    world.destroy(target);
  };
  return { prepare, step, digest: (digest) => digest.tally('left', world.stats().inUse) };
};
