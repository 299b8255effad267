import type { AnyComponent } from '@ordo-ecs/archetype';
import { completerOf } from '@ordo-ecs/archetype/internal';
import type { PassCompleter, Store } from '@ordo-ecs/archetype/internal';
import { setupError } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';

/** What a transformer's terms do to an accepted entity. The order of the terms makes no difference. */
export class PassChanges {
  readonly inserted: readonly AnyComponent[];
  /** Inserted or ensured. */
  readonly added: readonly AnyComponent[];
  readonly removed: readonly AnyComponent[];
  /** The components whose existing values belong to an open pass. */
  readonly owned: readonly AnyComponent[];
  readonly despawns: boolean;
  /** Set if an added component has a field without a plain default. */
  readonly completer: PassCompleter | undefined;

  constructor(store: Store, terms: readonly Term[], label: string) {
    const named = (...kinds: string[]) =>
      terms.filter(({ kind }) => kinds.includes(kind)).flatMap(({ components }) => components);
    this.inserted = named('insert');
    this.added = named('insert', 'ensure');
    this.removed = named('take', 'remove');
    const absent = named('without');
    this.owned = named('take', 'insert').filter(
      (component) => !component.isTag && !absent.includes(component),
    );
    this.despawns = terms.some(({ kind }) => kind === 'despawn');
    this.completer = completerOf(this.added)?.forPass(store, label, this);
    const both = this.added.find((component) => this.removed.includes(component));
    if (both !== undefined)
      throw setupError(`${label} both adds and removes ${both.name}. Keep one of them.`);
    if (this.despawns && named('insert', 'ensure', 'remove').length > 0) {
      throw setupError(
        `${label} changes entities that it destroys. Drop insert, ensure and remove, or despawn().`,
      );
    }
  }
}
