import type { AnyComponent } from '@ordo-ecs/archetype';
import { requireComponent } from '@ordo-ecs/archetype/internal';
import type { Store, Version } from '@ordo-ecs/archetype/internal';
import { setupError } from '@ordo-ecs/core';
import { describeTerm, isTerm } from '../terms/terms.js';
import type { Term } from '../terms/terms.js';
import { Matcher } from './matcher.js';
import { Selection } from './selection.js';

export const QUERY_KINDS: readonly string[] = [
  'read',
  'write',
  'optional',
  'has',
  'without',
  'anyOf',
  'via',
  'parentsFirst',
  'orderBy',
];

/** Throws a set-up error unless every term is of one of the kinds that `user` takes. */
export function requireTerms(user: string, terms: readonly Term[], kinds: readonly string[]): void {
  for (const term of terms) {
    if (!isTerm(term) || !kinds.includes(term.kind)) {
      throw setupError(`${user}() takes the terms ${kinds.join(', ')}, but got ${describeTerm(term)}.`);
    }
    for (const component of term.components) requireComponent(component, `${term.kind}()`);
  }
}

/** The `extension` of a term that sets the order of visits. */
export interface OrderExtension {
  readonly label: string;
  /** Changes the access of a list of terms that has this one. `user` is the call that was given them. */
  order(store: Store, access: Access, user: string): void;
}

/** What a list of terms matches, passes and declares. */
export class Access {
  /** The call as it was written, for messages. */
  readonly label: string;
  readonly terms: readonly Term[];
  readonly selection: Selection;
  /** For counting and listing, which run no callback and so never overlap. A loop has a matcher of its own. */
  readonly matcher: Matcher;
  /** The terms that pass an argument, in order. */
  passing: readonly Term[];
  /** The components that nothing may write while the loop runs. */
  readonly reads: readonly AnyComponent[];
  /** The versions of the components that it has views of, and of those that it can write through them. */
  readonly viewed: readonly Version[];
  readonly writes: readonly Version[];
  /** The sparse components that its terms name. */
  readonly sparse: readonly AnyComponent[];
  /** The components of other entities that it has views of. It locks every archetype that may have one. */
  readonly reached: readonly AnyComponent[];
  /** Whether its matches are lists of handles rather than an archetype's own rows. */
  isListed: boolean;
  /** Makes the matcher for one loop, which gives the matches in visit order. */
  makeMatcher: () => Matcher;
  /** Whether it requires no component. */
  isLoose: boolean;

  constructor(store: Store, user: string, terms: readonly Term[]) {
    this.label = `${user}(${terms.map(describeTerm).join(', ')})`;
    const viewing = terms.filter(({ view }) => view !== undefined);
    const own = viewing.filter(({ extension }) => !extension);
    const twice = own.find((term, index) => own.findIndex((t) => t.component === term.component) < index);
    if (twice !== undefined) {
      throw setupError(`${this.label} has two view terms on ${twice.component.name}. Keep one of them.`);
    }
    this.passing = viewing.filter(({ kind, component }) => kind === 'optional' || !component.isTag);
    this.reads = viewing
      .filter(({ kind, view }) => view === 'read' && QUERY_KINDS.includes(kind))
      .map(({ component }) => component);
    this.viewed = viewing.map(({ component }) => store.registry.versionOf(component));
    this.writes = this.viewed.filter((_, index) => viewing[index].view !== 'read');
    this.selection = new Selection(store, terms);
    this.matcher = new Matcher(store, this.selection);
    this.makeMatcher = () => new Matcher(store, this.selection);
    this.isListed = this.selection.filter !== undefined;
    this.terms = terms;
    this.reached = viewing.filter(({ extension }) => extension).map(({ component }) => component);
    this.sparse = [...terms.flatMap(({ components }) => components), ...this.reached].filter(
      ({ storage }) => storage === 'sparse',
    );
    this.isLoose = this.selection.clauses.every(({ isNegated }) => isNegated);
    for (const { extension } of terms)
      (extension as Partial<OrderExtension> | undefined)?.order?.(store, this, user);
  }
}
