import { component, links, relation } from 'ordo-ecs';
import { A, B, Tag } from '../../support/fixtures.js';

export const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });
export const OwnedBy = relation('OwnedBy', {}, { onTargetDestroyed: 'destroy' });
export const InSquad = relation('InSquad', {}, { acyclic: true });
export const Likes = relation('Likes', { much: 'u8' }, { defaults: { much: 3 } });
export const Rare = component('Rare', { r: 'i32' }, { storage: 'sparse' });

export const RELATIONS = [ChildOf, OwnedBy, InSquad, Likes];
export const components = [A, B, Tag, Rare, ...RELATIONS];

export const link = (world, source, R, target) => world.addComponent(source, R, { target });
export const childOf = (target) => ChildOf.with({ target });
export const sourcesOf = (world, R, target) => links(world, R).sources(target);
export const alive = (world, entities) => entities.map((entity) => world.isValid(entity));
