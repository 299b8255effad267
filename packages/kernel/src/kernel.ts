import { requireOption, setupError } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { describeTerm } from '@ordo-ecs/query/internal';
import { internalsOf, type World } from '@ordo-ecs/world';
import { CompiledKernel } from './compiled-kernel.js';
import type { Kernel, KernelParameters, KernelTerm, KernelViews, ParameterSchema } from './kernel-types.js';
import { type Body, record } from './language/record.js';
import { Parameters } from './parameters.js';
import { Planner } from './planner.js';

/** Compiles a system without parameters. `body` runs once, now, to record its expressions. */
export function kernel<const T extends readonly KernelTerm[]>(
  world: World,
  terms: T,
  body: (...views: KernelViews<T>) => void,
): Kernel;
/** Compiles a system whose `run` takes a number for each parameter. `body` runs once, now, to record its expressions. */
export function kernel<const T extends readonly KernelTerm[], const P extends ParameterSchema>(
  world: World,
  terms: T,
  parameters: P,
  body: (...views: [...KernelViews<T>, KernelParameters<P>]) => void,
): Kernel<keyof P extends never ? [values?: object] : [values: { readonly [K in keyof P]: number }]>;
export function kernel(world: World, terms: readonly Term[], ...rest: unknown[]): Kernel<[values?: unknown]> {
  const { store, guard, queries } = internalsOf(world);
  const [schema, body] = typeof rest[0] === 'function' ? [{}, rest[0]] : rest;
  requireOption(Array.isArray(terms), "A kernel's terms", terms, 'an array such as [write(Position)]');
  requireOption(typeof body === 'function', "A kernel's body", body, 'a function');
  const access = queries.access(terms, 'kernel');
  const { selection, passing } = access;
  access.requirePacked('A kernel');
  const optional = passing.find(({ kind }) => kind === 'optional');
  if (optional) {
    throw setupError(
      `A kernel cannot take ${describeTerm(optional)}. Write two kernels, one of them with without(${optional.component.name}).`,
    );
  }

  const parameters = new Parameters(schema as ParameterSchema, store.specialiser, store.reporter);
  const program = record(passing, parameters.list, body as Body);
  const columns = program.fields.map(({ view, field }) => ({ component: passing[view].component, field }));
  return new CompiledKernel(guard, selection, columns, parameters, new Planner(program, parameters, store));
}
