import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import { refuseValue } from '@ordo-ecs/archetype/internal';
import { EcsError } from '@ordo-ecs/core';
import type { Reporter } from '@ordo-ecs/core';

/**
 * The row that a set of views shows. While no loop is on them, the row is the cursor itself, which throws when
 * it is used as an index. So a view needs no check of its own: in an inlined accessor, a branch that has never
 * run stops V8 from hoisting anything out of the loop (see the `move` benchmarks).
 */
export class Cursor {
  at: number | Cursor = this;
  protected readonly label: string;
  protected readonly reporter: Reporter;

  constructor(label: string, reporter: Reporter) {
    this.label = label;
    this.reporter = reporter;
  }

  /** Kills the views, until the next visit. */
  park(): void {
    this.at = this;
  }

  refuseWrite({ name }: AnyComponent, field: string): void {
    if (this.at === this) this.toString();
    const message = () =>
      `${name}.${field} was assigned through a read-only view of ${this.label}. Use write(${name}), and each() rather than scan().`;
    this.reporter.misuse('iteration_write_during_read', message, { component: name });
  }

  refuseValue(component: AnyComponent, field: Field, value: unknown): void {
    if (this.at === this) this.toString();
    refuseValue(this.reporter, component, field, value);
  }

  toString(): never {
    throw new EcsError(
      'dead_view',
      `A view of ${this.label} was used after its turn in the loop. Keep a copy, { ...view }, or a ref from get().`,
    );
  }
}
