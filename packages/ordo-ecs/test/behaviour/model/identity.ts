// What follows the model's entities from outside its state: a watcher, and the objects of an owned field.
import { has, watch } from 'ordo-ecs';
import { expect } from 'vitest';
import { MESHES } from './components.js';

export function follow(scene) {
  MESHES.alive.clear();
  MESHES.disposals.clear();
  scene.watcher = watch(scene.world, has(scene.components.Position));
  scene.reported = new Map();
  scene.meshes = new Map();
}

/** Since the last poll, entities have come and gone by their serial numbers, whatever their handles. */
export function poll(scene) {
  const { model, watcher, reported } = scene;
  const matches = model.visit((owned) => 'Position' in owned);
  const now = new Map(matches.map((entity) => [model.serialOf(entity), entity]));
  const missing = (from, to) => [...from].flatMap(([serial, entity]) => (to.has(serial) ? [] : entity));
  const [added, removed] = [[], []];
  watcher.poll({ added: (entity) => added.push(entity), removed: (entity) => removed.push(entity) });
  expect(added).toEqual(missing(now, reported));
  expect(new Set(removed)).toEqual(new Set(missing(reported, now)));
  scene.reported = now;
}

/** Each entity has a mesh of its own, and every other mesh has been disposed of once. */
export function verifyMeshes(scene, { kind }) {
  const { world, model, components } = scene;
  const owners = model.visit((owned) => 'Name' in owned);
  const meshOf = world.field(components.Name, 'mesh');
  const now = new Map(owners.map((entity) => [model.serialOf(entity), meshOf.get(entity)]));
  const held = new Set(now.values());
  expect(held.size).toBe(owners.length);
  expect([...held].filter((mesh) => mesh === undefined || MESHES.disposals.has(mesh))).toEqual([]);
  expect([...MESHES.alive].filter((mesh) => !held.has(mesh))).toEqual([]);
  expect([...MESHES.disposals.values()].filter((count) => count > 1)).toEqual([]);
  if (kind === 'rewind') {
    const before = new Set(scene.meshes.values());
    const isRight = ([serial, mesh]) =>
      scene.meshes.has(serial) ? scene.meshes.get(serial) === mesh : !before.has(mesh);
    expect([...now].every(isRight)).toBe(true);
  }
  for (const mesh of held) MESHES.alive.add(mesh);
  scene.meshes = now;
}
