// One program runs its callbacks plainly or compiled. `each` passes no inputs, so a callback has them as a default.
import {
  compile,
  defer,
  unwrap,
  type Compiled,
  type Entity,
  type Query,
  type QueryTransformer,
  type Status,
  type WorldOptions,
} from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../harness/types.js';
import { compiledMemory } from './memory.js';
import { requireSimd } from './ordo.js';

type Callback<Views extends unknown[], Inputs, Answer> = NoInfer<
  (entity: Entity, ...views: [...Views, Readonly<Inputs>]) => Answer
>;

export interface Way {
  readonly options: () => WorldOptions;
  readonly each: <Views extends unknown[], Inputs extends object>(
    query: Query<Views>,
    inputs: Inputs,
    callback: Callback<Views, Inputs, void>,
  ) => () => Status;
  /** Its system returns how many entities were accepted. */
  readonly where: <Views extends unknown[], Inputs extends object>(
    transformer: QueryTransformer<Views>,
    inputs: Inputs,
    callback: Callback<Views, Inputs, boolean>,
  ) => () => number;
  /** A plain callback makes the call at once, so the function must be legal inside a loop. */
  readonly defer: <Arguments extends number[]>(
    call: (...values: Arguments) => unknown,
  ) => (...values: Arguments) => void;
}

export const PLAIN: Way = {
  options: () => ({}),
  each: (query, _inputs, callback) => () => query.each(callback as never),
  where: (transformer, _inputs, callback) => () => unwrap(transformer.where(callback as never)),
  defer: (call) => call,
};

/** `inspect` is shown each compiled callback, with the system that runs it. */
export function compiling(inspect: (compiled: Compiled<never, unknown>, system: () => unknown) => void): Way {
  return {
    options: () => ({ memory: compiledMemory() }),
    each(query, inputs, callback) {
      const compiled = compile(query, inputs, callback);
      const system = () => compiled.run();
      inspect(compiled, system);
      return system;
    },
    where(transformer, inputs, callback) {
      const compiled = compile(transformer, inputs, callback);
      const system = () => unwrap(compiled.run());
      inspect(compiled, system);
      return system;
    },
    defer,
  };
}

export function bothWays(build: (size: Size, way: Way) => Simulation): Record<'each' | 'compiled', Builder> {
  return {
    each: (size) => build(size, PLAIN),
    compiled: (size) => build(size, compiling(requireSimd)),
  };
}
