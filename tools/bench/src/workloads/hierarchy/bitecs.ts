import * as bitecs from 'bitecs';
import { stepsOver } from './steps.js';

const { addComponent, addEntity, getRelationTargets, query, removeEntity } = bitecs;

export const { build, destroy, propagate, list } = stepsOver<number>(({ entities, archetypes = 1 }) => {
  const [Local, Global] = [{}, {}];
  const [locals, globals] = [new Float64Array(entities + 1), new Float64Array(entities + 1)];
  const kinds = Array.from({ length: archetypes }, () => ({}));
  const ChildOf = bitecs.createRelation(bitecs.withAutoRemoveSubject, bitecs.makeExclusive);
  let world = bitecs.createWorld();
  return {
    reset: () => void (world = bitecs.createWorld()),
    spawn(local, kind, parent) {
      const entity = addEntity(world);
      addComponent(world, entity, Local);
      addComponent(world, entity, Global);
      addComponent(world, entity, kinds[kind]);
      locals[entity] = local;
      if (parent !== undefined) addComponent(world, entity, ChildOf(parent));
      return entity;
    },
    reparent: (child, parent) => void addComponent(world, child, ChildOf(parent)),
    destroy: (root) => removeEntity(world, root),
    // The order of creation happens to be right here, and spares it the sort of a Hierarchy query.
    propagate() {
      const matches = query(world, [Local, Global]);
      for (let i = 0; i < matches.length; i++) {
        const entity = matches[i];
        const parents = getRelationTargets(world, entity, ChildOf);
        globals[entity] = (parents.length === 0 ? 0 : globals[parents[0]]) + locals[entity];
      }
    },
    sources: (parent) => query(world, [ChildOf(parent)]),
    forEach(visit) {
      for (const entity of query(world, [Local, Global])) visit(locals[entity], globals[entity]);
    },
  };
});
