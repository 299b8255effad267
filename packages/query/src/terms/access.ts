import type { AnyComponent } from '@ordo-ecs/archetype';
import { requireComponent } from '@ordo-ecs/archetype/internal';
import type { Storage } from '@ordo-ecs/archetype/internal';
import { setupError } from '@ordo-ecs/core';
import { Selection } from '../matching/selection.js';
import { describeTerm, isTerm } from './terms.js';
import type { Term } from './terms.js';

export const QUERY_KINDS: readonly string[] = ['read', 'write', 'optional', 'has', 'without', 'anyOf'];

/** Throws a set-up error unless every term is of one of the kinds that `user` takes. */
export function requireTerms(user: string, terms: readonly Term[], kinds: readonly string[]): void {
  for (const term of terms) {
    if (!isTerm(term) || !kinds.includes(term.kind)) {
      throw setupError(`${user}() takes the terms ${kinds.join(', ')}, but got ${describeTerm(term)}.`);
    }
    for (const component of term.components) requireComponent(component, `${term.kind}()`);
  }
}

/** What a list of terms matches, passes and declares. */
export class Access {
  /** The call as it was written, for messages. */
  readonly label: string;
  readonly selection: Selection;
  /** The terms that pass an argument, in order. */
  readonly passing: readonly Term[];
  /** The components that nothing may write while the loop runs. */
  readonly reads: readonly AnyComponent[];
  /** Whether it matches entities without components. */
  readonly isLoose: boolean;

  constructor(store: Storage, user: string, terms: readonly Term[]) {
    this.label = `${user}(${terms.map(describeTerm).join(', ')})`;
    const viewing = terms.filter(({ view }) => view !== undefined);
    const twice = viewing.find(
      (term, index) => viewing.findIndex((t) => t.component === term.component) < index,
    );
    if (twice !== undefined) {
      throw setupError(`${this.label} has two view terms on ${twice.component.name}. Keep one of them.`);
    }
    this.passing = viewing.filter(({ kind, component }) => kind === 'optional' || !component.isTag);
    this.reads = viewing
      .filter(({ kind, view }) => view === 'read' && QUERY_KINDS.includes(kind))
      .map(({ component }) => component);
    this.selection = new Selection(store, terms);
    this.isLoose = this.selection.includes(store.rows.empty);
  }
}
