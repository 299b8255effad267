import { World, component, optional, parentsFirst, read, relation, via, write, type Entity } from 'ordo-ecs';
import type { Size } from '../../harness/types.js';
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

export const { build, propagate } = stepsOver<Entity>((size) => {
  const { world, kinds } = makeWorld(size);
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
    propagate: () =>
      placed.each((_entity, global, local, parent) => {
        global.value = (parent?.value ?? 0) + local.value;
      }),
    forEach: (visit) =>
      world.query(read(Local), read(Global)).each((_, local, global) => visit(local.value, global.value)),
  };
});
