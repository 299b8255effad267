import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype } from '@ordo-ecs/archetype/internal';
import { OK, type Status } from '@ordo-ecs/core';
import type { Guard, Selection } from '@ordo-ecs/query/internal';
import type { Job } from './backend.js';
import { limitHoles } from './holes.js';
import type { Kernel } from './kernel-types.js';
import type { NumberArray } from './language/value-types.js';
import type { Parameters } from './parameters.js';
import type { Planner } from './planner.js';

interface ColumnKey {
  readonly component: AnyComponent;
  readonly field: number;
}

export class CompiledKernel implements Kernel<[values?: unknown]> {
  readonly #guard: Guard;
  readonly #selection: Selection;
  readonly #columns: readonly ColumnKey[];
  readonly #parameters: Parameters;
  readonly #planner: Planner;
  #jobs: readonly Job[] = [];
  /** The sum of the matching archetypes' versions, which only grow, and the selection's, when the jobs were planned. */
  #stamp = 0;
  #version = 0;

  constructor(
    guard: Guard,
    selection: Selection,
    columns: readonly ColumnKey[],
    parameters: Parameters,
    planner: Planner,
  ) {
    this.#guard = guard;
    this.#selection = selection;
    this.#columns = columns;
    this.#parameters = parameters;
    this.#planner = planner;
  }

  get backend(): Kernel['backend'] {
    return this.#planner.usesSimd ? 'simd' : 'scalar';
  }

  // No user code runs between the check of the guard and the return, so there is nothing to lock.
  run(values?: unknown): Status {
    const guard = this.#guard;
    const refusal = this.#parameters.read(values) ?? guard.refuseNested('kernel.run()');
    if (refusal !== undefined) return refusal;

    const archetypes = this.#selection.archetypes();
    const { version } = this.#selection;
    let stamp = 0;
    for (let index = 0; index < archetypes.length; index++) {
      limitHoles(guard, archetypes[index]);
      stamp += archetypes[index].version;
    }
    if (stamp !== this.#stamp || version !== this.#version) {
      this.#plan(archetypes);
      this.#stamp = stamp;
      this.#version = version;
    }

    const jobs = this.#jobs;
    for (let index = 0; index < jobs.length; index++) jobs[index].run();
    return OK;
  }

  #plan(archetypes: readonly Archetype[]): void {
    const chunks = archetypes
      .filter(({ reserved }) => reserved > 0 && this.#columns.length > 0)
      .map((archetype) => ({
        archetype,
        columns: this.#columns.map(
          ({ component, field }) => archetype.columnsOf(component)![field].data as NumberArray,
        ),
      }));
    this.#jobs = this.#planner.plan(chunks);
  }
}
