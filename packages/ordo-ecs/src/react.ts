export { createHooks } from '@ordo-ecs/react';
export type { Frozen, Hooks, HooksOptions } from '@ordo-ecs/react';
