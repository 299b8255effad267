import type { AnyComponent } from '@ordo-ecs/archetype';
import { obtain } from '@ordo-ecs/archetype/internal';
import type { Term } from './terms.js';

/** More than a program has systems, and a bound for one that makes term lists without end. */
const LIMIT = 4096;

/** Keeps what was worked out for a list of terms, so that a query built anew every frame is still warm. */
export class TermCache<T> {
  private readonly entries = new Map<string, T>();
  private readonly numbers = new WeakMap<AnyComponent, number>();
  private readonly keys: string[] = [];
  private numbered = 0;
  private victim = 0;

  obtain(terms: readonly Term[], make: () => T): T {
    let key = '';
    for (const { kind, view, component, components, extension } of terms) {
      key += kind === 'optional' ? `;?${view}` : `;${kind}`;
      if (extension !== undefined) key += `>${extension.variant}${view}${this.numberOf(component)}`;
      for (const named of components) key += `,${this.numberOf(named)}`;
    }
    return obtain(this.entries, key, () => {
      const entry = make();
      this.makePlace(key);
      return entry;
    });
  }

  values(): Iterable<T> {
    return this.entries.values();
  }

  /** Evicts in a scrambled order. Evicting the oldest would miss every time on a cycle just above the limit. */
  private makePlace(key: string): void {
    if (this.keys.length < LIMIT) return void this.keys.push(key);
    this.victim = Math.imul(this.victim + 1, 0x9e3779b1) >>> 2;
    const place = (this.victim >>> 16) % LIMIT;
    this.entries.delete(this.keys[place]);
    this.keys[place] = key;
  }

  private numberOf(component: AnyComponent): number {
    return obtain(this.numbers, component, () => this.numbered++);
  }
}
