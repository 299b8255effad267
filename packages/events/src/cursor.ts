import type { AnyComponent } from '@ordo-ecs/archetype';
import { EcsError } from '@ordo-ecs/core';
import { Cursor } from '@ordo-ecs/query/internal';

/** A cursor whose advice suits an event. Its label is the name of the event type. */
export class EventCursor extends Cursor {
  override refuseWrite({ name }: AnyComponent, field: string): void {
    if (this.at === this) this.toString();
    const message = () => `${name}.${field} was assigned, but other readers share the event. Send a new one.`;
    this.reporter.misuse('iteration_write_during_read', message, { component: name });
  }

  override toString(): never {
    throw new EcsError(
      'dead_view',
      `A ${this.label} event was used after its callback had returned or the world was restored. Keep a copy, { ...event }.`,
    );
  }
}
