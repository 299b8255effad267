import { has, type Entity } from 'ordo-ecs';
import type { Builder } from '../../harness/types.js';
import { gatherer, stage, type EntityColumn } from '../../libraries/ordo.js';
import { scene } from './scene.js';

export const calls: Builder = (size) => {
  const { world, components, digest } = stage(scene(size));
  const { A, B } = components;
  const [gather, gatherOwners] = [A, B].map((part) => gatherer(world.query(has(part))));
  const step = () => {
    const entities = gather();
    for (let i = 0; i < entities.length; i++) world.addComponent(entities[i], B);
  };
  const undo = () => {
    const owners = gatherOwners();
    for (let i = 0; i < owners.length; i++) world.removeComponent(owners[i], B);
  };
  return { step, undo, digest };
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
