import { requireOption, type Result, type Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { Query } from '@ordo-ecs/query';
import type { QueryTransformer } from '@ordo-ecs/transform';
import { CompiledCallback } from './compiled-callback.js';
import { traversalOf } from './running/traversal.js';

/** What `run` can change: any input but a function. */
export type InputChanges<Inputs> = {
  readonly [K in keyof Inputs as Inputs[K] extends (...values: never[]) => unknown ? never : K]?: Inputs[K];
};

/** A callback together with its loop. `Outcome` is what the loop's own `each` or `where` returns. */
export interface Compiled<Inputs = object, Outcome = Status> {
  /** `'simd'` for WebAssembly, and `'scalar'` where the callback runs as it is. The world ends the same either way. */
  readonly backend: 'simd' | 'scalar';
  /** Why the backend is `'scalar'`, and what would change that. */
  readonly reason: string | undefined;
  /** Assigns the changes to the inputs, and runs the loop. */
  run(changes?: InputChanges<Inputs>): Outcome;
}

/** Compiles a callback of `query.each` to WebAssembly SIMD. */
export function compile<Views extends unknown[]>(
  query: Query<Views>,
  callback: NoInfer<(entity: Entity, ...views: Views) => void>,
): Compiled;
/** Compiles a callback of `query.each` that takes `inputs` as its last argument, in place of captured variables. */
export function compile<Views extends unknown[], Inputs extends object>(
  query: Query<Views>,
  inputs: Inputs,
  callback: NoInfer<(entity: Entity, ...views: [...Views, Readonly<Inputs>]) => void>,
): Compiled<Inputs>;
/** Compiles a callback of `transformer.where` to WebAssembly SIMD. */
export function compile<Views extends unknown[]>(
  transformer: QueryTransformer<Views>,
  callback: NoInfer<(entity: Entity, ...views: Views) => boolean>,
): Compiled<object, Result<number>>;
/** Compiles a callback of `transformer.where` that takes `inputs` as its last argument. */
export function compile<Views extends unknown[], Inputs extends object>(
  transformer: QueryTransformer<Views>,
  inputs: Inputs,
  callback: NoInfer<(entity: Entity, ...views: [...Views, Readonly<Inputs>]) => boolean>,
): Compiled<Inputs, Result<number>>;
export function compile(loop: unknown, ...rest: unknown[]): Compiled<object, Status | Result<number>> {
  const [inputs, callback] = rest.length < 2 ? [undefined, rest[0]] : rest;
  const isRecord =
    inputs === undefined || (typeof inputs === 'object' && inputs !== null && !Array.isArray(inputs));
  requireOption(isRecord, 'The inputs of compile()', inputs, 'an object such as { dt: 0 }');
  requireOption(typeof callback === 'function', 'The last argument of compile()', callback, 'a function');
  return new CompiledCallback(traversalOf(loop), inputs as object | undefined, callback as () => unknown);
}
