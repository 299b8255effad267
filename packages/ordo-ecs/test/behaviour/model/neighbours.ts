// A step that searches a spatial index, which each program keeps through all its changes.
import { spatialIndex, without } from 'ordo-ecs';
import { expect } from 'vitest';
import { bruteForce } from '../../support/scenes.js';
import { plain } from '../../support/values.js';

export function search(scene, { name, seed }) {
  const { world, model, components } = scene;
  const parts = { position: components.Position, other: components[name] };
  const index = ((scene.indexes ??= {})[name] ??= spatialIndex(world, parts, {
    where: [without(components.Hidden)],
  }));
  const members = model
    .bySlot()
    .map((entity) => ({ entity, position: model.of(entity).Position, other: model.of(entity)[name] }))
    .filter(({ entity, position, other }) => position && other && !model.of(entity).Hidden);
  const naive = bruteForce(['x', 'y'], members);
  const point = { x: seed % 120, y: seed % 113 };
  const radius = seed % 150;

  index.update();
  const found = Array.from(index.within(point, radius), (each) => ({ ...each, other: plain(each.other) }));
  expect(index.size).toBe(members.length);
  expect(found.sort((a, b) => (a.entity & 0xffff) - (b.entity & 0xffff))).toEqual(
    naive.within(point, radius),
  );
  expect(index.nearest(point)?.entity).toBe(naive.nearest(point)?.entity);
}
