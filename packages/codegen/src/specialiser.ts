import { choiceOption } from '@ordo-ecs/core';
import type { Copy } from './template.js';

/** When hot code gets a copy of its own: once it has run enough, from the first call, or not at all. */
export type SpecialisePolicy = 'auto' | 'always' | 'never';

/**
 * Makes private copies of templates. V8 keeps type feedback for each copy, and treats what a copy's only closure
 * captures as constants. Where code generation is refused the template itself serves, so the logic is written once.
 * A user's names and values reach a copy as arguments, never as source.
 */
export class Specialiser {
  private readonly policy: SpecialisePolicy;
  private isAllowed: boolean;
  private salt = 0;
  private copies = 0;

  constructor(policy: SpecialisePolicy = 'auto') {
    this.policy = choiceOption('specialise', policy, ['auto', 'always', 'never']);
    this.isAllowed = policy !== 'never';
  }

  /** How much work earns a copy, given the amount that suits the `'auto'` policy. */
  threshold(work: number): number {
    return this.policy === 'always' ? 0 : work;
  }

  readonly copy: Copy = ({ shared, source }) => (source && this.compile<typeof shared>(source)) || shared;

  /** The value of an expression, or `undefined` where code generation is refused, which a host may start at any time. */
  compile<T>(source: string): T | undefined {
    if (!this.isAllowed) return undefined;
    // V8 shares the feedback of equal sources, even between worlds, so each source is made unique.
    // The clock is cheaper to load than crypto, and unlike Math.random it is not what a game replaces to seed it.
    this.salt ||= performance.now();
    try {
      return new Function(`'use strict';return ${source}\n//${this.salt},${this.copies++}`)();
    } catch (error) {
      // That is a fault in Ordo's own text, and falling back would hide it.
      if (error instanceof SyntaxError) throw error;
      this.isAllowed = false;
      return undefined;
    }
  }
}
