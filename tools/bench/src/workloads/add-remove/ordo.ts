import { has, insert, remove, without, type AnyComponent, type Entity, type World } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { gatherer, stage, type EntityColumn } from '../../libraries/ordo.js';
import { scene } from './scene.js';

/** Returns a function that takes a component from all who have it, one call at a time. */
export function remover(world: World, component: AnyComponent): () => void {
  const gather = gatherer(world.query(has(component)));
  return () => {
    const owners = gather();
    for (let i = 0; i < owners.length; i++) world.removeComponent(owners[i], component);
  };
}

export const calls: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { A, B } = components;
  const gather = gatherer(world.query(has(A)));
  const step = () => {
    const entities = gather();
    for (let i = 0; i < entities.length; i++) world.addComponent(entities[i], B);
  };
  return { step, undo: remover(world, B), digest };
};

/** A sparse component has no columns to copy its owners from, so a loop lists them. */
export const sparse: Builder = (size) => {
  const { world, components, digest } = stage(scene(size), { sparse: ['B'] });
  const { A, B } = components;
  const [gather, withB] = [gatherer(world.query(has(A))), world.query(has(B))];
  const owners = new Int32Array(size.entities) as EntityColumn;
  let count = 0;
  const list = (entity: Entity) => {
    owners[count++] = entity;
  };
  const step = () => {
    const entities = gather();
    for (let i = 0; i < entities.length; i++) world.addComponent(entities[i], B);
  };
  const undo = () => {
    count = 0;
    withB.each(list);
    for (let i = 0; i < count; i++) world.removeComponent(owners[i], B);
  };
  return { step, undo, digest };
};

export const transformer: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { A, B } = components;
  const [addAll, removeAll] = [
    world.transform(has(A), without(B), insert(B)),
    world.transform(has(B), remove(B)),
  ];
  return { step: () => addAll.run(), undo: () => removeAll.run(), digest };
};
