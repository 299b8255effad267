import type { CompletePart } from '@ordo-ecs/archetype';
import { isFailure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { useEffect, useState } from 'react';

/** Gives the handle while it names the entity that was made, which a `restore` or `load` can end. */
type HandleReader = () => Entity | undefined;

const NOBODY: HandleReader = () => undefined;

/** Makes an entity in an effect, so that a render which is thrown away makes none, and destroys it with the effect. */
export function useMountedEntity(world: World, parts: readonly CompletePart[]): HandleReader {
  const [isMounted, setMounted] = useState(false);
  const [holder, setHolder] = useState(() => NOBODY);
  // StrictMode runs a mount's effects twice. An entity made in one would use up a handle, and dispose of a given object.
  useEffect(() => setMounted(true), []);
  useEffect(() => {
    const entity = isMounted ? world.create(...parts) : undefined;
    if (entity === undefined || isFailure(entity)) return undefined;
    const { pool } = internalsOf(world).store;
    const birth = pool.birthOf(entity);
    const isAlive = () => pool.isValid(entity) && pool.birthOf(entity) === birth;
    setHolder(() => () => (isAlive() ? entity : undefined));
    return () => void (isAlive() && world.destroy(entity));
  }, [world, isMounted]);
  return holder;
}
