import { component, links, optional, parentsFirst, read, relation, via, write } from 'ordo-ecs';

const Depth = component('Depth', { value: 'f32' }, { defaults: { value: 0.5 } });
const Bonus = component('Bonus', { value: 'f32' }, { storage: 'sparse', defaults: { value: 0.25 } });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });

function plant(world) {
  const nodes = [];
  for (const definition of [Depth, Bonus, ChildOf]) world.register(definition);
  for (let at = 0; at < 10_000; at++) {
    const link = at % 20 === 0 ? [] : [ChildOf.with({ target: nodes[at - 1] })];
    nodes.push(world.spawn(Depth, ...link, ...(at % 3 === 0 ? [Bonus] : [])));
  }
  return nodes;
}

export const RELATION_WORKLOADS = {
  hierarchy(world) {
    const nodes = plant(world);
    const placed = world.query(write(Depth), optional(via(ChildOf, read(Depth))), parentsFirst(ChildOf));
    const deepen = (_, depth, parent) => {
      depth.value = (parent?.value ?? 0) + 0.125;
    };
    const values = { target: nodes[0] };
    let turn = 0;
    return () => {
      for (let at = 19; at < nodes.length; at += 20) {
        values.target = nodes[at - 1 - turn];
        world.addComponent(nodes[at], ChildOf, values);
      }
      turn = 1 - turn;
      placed.each(deepen);
    };
  },
  'optional-sparse'(world) {
    plant(world);
    const boosted = world.query(write(Depth), optional(read(Bonus)));
    const boost = (_, depth, bonus) => {
      depth.value = (bonus?.value ?? 1) + 0.125;
    };
    return () => boosted.each(boost);
  },
  'walking-sources'(world) {
    const [nodes, children, seen] = [plant(world), links(world, ChildOf), new Int32Array(1)];
    return () => {
      for (let at = 0; at < nodes.length; at++) {
        for (let child = children.first(nodes[at]); child !== undefined; child = children.next(child))
          seen[0]++;
      }
    };
  },
};
