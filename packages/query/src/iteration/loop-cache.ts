import { CallbackLoop } from './callback-loop.js';
import type { LoopPlan } from './callback-loop.js';
import type { Callback } from './loop.js';

/** More callbacks than one list of terms has systems, and a bound for a program that generates them. */
const LIMIT = 1024;
const RECENT = 4;

/**
 * The sites of one loop plan. A site belongs to a callback's source text, so two systems with the same terms
 * get one each, a view kept by one is dead in the other, and a closure that is made anew every frame finds the one that it had.
 */
export class LoopCache {
  readonly plan: LoopPlan;
  private readonly bySource = new Map<string, CallbackLoop>();

  constructor(plan: LoopPlan) {
    this.plan = plan;
  }

  find(callback: Callback): CallbackLoop {
    const source = Function.prototype.toString.call(callback);
    let site = this.bySource.get(source);
    if (site === undefined) {
      if (this.bySource.size === LIMIT) this.bySource.clear();
      this.bySource.set(source, (site = new CallbackLoop(this.plan)));
    }
    return site;
  }

  forget(): void {
    for (const site of this.bySource.values()) site.forget();
  }
}

/** The last few callbacks of one query object. It dies with that object, and so keeps no closure alive longer. */
export class RecentLoops {
  private readonly callbacks: Callback[] = [];
  private readonly owners: LoopCache[] = [];
  private readonly sites: CallbackLoop[] = [];
  private next = 0;

  find(sites: LoopCache, callback: Callback): CallbackLoop {
    const { callbacks } = this;
    for (let index = 0; index < callbacks.length; index++) {
      if (callbacks[index] === callback && this.owners[index] === sites) return this.sites[index];
    }
    const index = this.next;
    this.next = (index + 1) % RECENT;
    callbacks[index] = callback;
    this.owners[index] = sites;
    return (this.sites[index] = sites.find(callback));
  }
}
