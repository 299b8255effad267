import { keyOf } from '@ordo-ecs/archetype/internal';
import type { Archetype, Shape, StoreLayers } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Failure, Result } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { FamilyMember } from '../layout/layout.js';

/** Checks what the parts alone decide, and gives each member's shape. A callback may yet complete the first. */
export function shapesOf({ bundles }: StoreLayers, members: readonly FamilyMember[]): Result<Shape[]> {
  const shapes: Shape[] = [];
  for (const { payloads, parent } of members) {
    const shape = bundles.check(payloads);
    if (isFailure(shape)) return shape;
    const missing = parent < 0 ? undefined : bundles.checkRequired(payloads);
    if (missing !== undefined) return missing;
    shapes.push(shape);
  }
  return shapes;
}

/** Checks the links to entities that exist already. `root` is the first member, if that does. */
export function checkLinks(
  { lifecycle }: StoreLayers,
  members: readonly FamilyMember[],
  isQueued?: boolean,
  root?: Entity,
): Failure | undefined {
  for (const { payloads, parent } of members) {
    const refusal =
      parent < 0
        ? lifecycle.cascade?.checkParts(root, payloads, isQueued)
        : lifecycle.cascade!.checkParts(undefined, payloads.slice(1), isQueued);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

/** Whether the running loops let these members be created. */
export function checkLocks(
  { guard }: StoreLayers,
  members: readonly FamilyMember[],
  shapes: readonly Shape[],
): Failure | undefined {
  if (guard === undefined) return undefined;
  for (const [at, shape] of shapes.entries()) {
    let refusal = shape.id === 0 ? undefined : guard.checkMove(undefined, shape);
    // An entity may join the empty set at any time, but not with every sparse component.
    for (const { component } of shape.id === 0 ? members[at].payloads : [])
      refusal ??= guard.checkSparse(undefined, shape, component);
    if (refusal !== undefined) return refusal;
  }
  return undefined;
}

/** The archetype of each shape, with rows for `count` entities each time that it is named, within the budgets. */
export function homesOf(
  { graph }: StoreLayers,
  shapes: readonly Shape[],
  count: number,
): Result<Archetype[]> {
  const most = shapes.length * count;
  if (shapes.every((shape) => hasRoom(shape, most))) return shapes as Archetype[];
  const keys = shapes.map(({ registrations }) => keyOf(registrations));
  const totals = new Map<string, number>();
  for (const key of keys) totals.set(key, (totals.get(key) ?? 0) + count);
  const counts = keys.map((key) => totals.get(key)!);
  return graph.obtainAll(shapes, counts);
}

function hasRoom(shape: Shape, count: number): boolean {
  const home = shape as Archetype;
  return home.id === 0 || (home.id > 0 && !home.isReclaimed && home.count + count <= home.reserved);
}
