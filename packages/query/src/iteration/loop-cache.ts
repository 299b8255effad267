import { storesView } from '../views/view-stores.js';
import { viewUseOf } from '../views/view-use.js';
import type { LoopPlan } from './binding.js';
import { CallbackLoop } from './callback-loop.js';
import type { Callback } from './loop.js';

/** More callbacks than one list of terms has systems, and a bound for a program that generates them. */
const SOURCE_LIMIT = 1024;
/** The most callbacks of one source that get loops of their own. Closures that last a frame could earn them without end. */
const TWIN_LIMIT = 64;
/** After this many callbacks of one source, they are evidently made anew each time, and only some are remembered. */
const EARLY_TURNS = 16;
const SAMPLE_EVERY = 17;
/** The rows for which each early newcomer to a loop gets views of its own, so that its forerunner's are dead. */
const NEWCOMER_ROWS = 64;
const RECENT = 4;

/** The callbacks that have one source text. */
interface CallbackFamily {
  readonly key: string;
  /** The loop of the latest, and of all that are never seen again. */
  shared: CallbackLoop | undefined;
  turn: number;
  readonly twins: CallbackLoop[];
}

/**
 * Finds the loop of each callback of one plan. A closure that is made anew every frame must find the loop that its
 * forerunner warmed, so callbacks with one source text share a loop at first. One that comes back after another has
 * had a turn is a system in its own right, as `bind` or a wrapper makes them, and gets its own.
 */
export class LoopCache {
  readonly plan: LoopPlan;
  private readonly families = new Map<string, CallbackFamily>();
  private latest: CallbackFamily | undefined = undefined;
  /** A callback's own loop, or the turn that it had on the shared one. */
  private known = new WeakMap<Callback, CallbackLoop | number>();

  constructor(plan: LoopPlan) {
    this.plan = plan;
  }

  find(callback: Callback): CallbackLoop {
    const known = this.known.get(callback);
    if (typeof known === 'object') return known;
    const family = this.familyOf(callback);
    if (known === undefined) return this.admit(callback, family);
    if (known === family.turn || family.twins.length === TWIN_LIMIT)
      return (family.shared ??= this.makeLoop(callback));
    // The shared loop has met several callbacks, so the engine would inline none of them there.
    if (family.shared !== undefined) family.shared.turn++;
    family.shared = undefined;
    family.turn++;
    const own = this.makeLoop(callback);
    family.twins.push(own);
    this.known.set(callback, own);
    return own;
  }

  forget(): void {
    for (const { shared, twins } of this.families.values())
      for (const loop of [shared, ...twins]) loop?.forget();
  }

  private admit(callback: Callback, family: CallbackFamily): CallbackLoop {
    const loop = (family.shared ??= this.makeLoop(callback));
    const isEarly = ++family.turn <= EARLY_TURNS;
    loop.turn++;
    if (isEarly || family.turn % SAMPLE_EVERY === 0) this.known.set(callback, family.turn);
    if (isEarly && family.turn > 1 && loop.use.keeps) {
      loop.fresh.left = Math.max(loop.fresh.left, Math.min(NEWCOMER_ROWS, this.plan.views.freshRows));
    }
    return loop;
  }

  private makeLoop(callback: Callback): CallbackLoop {
    const { plan } = this;
    const source = Function.prototype.toString.call(callback);
    const use = viewUseOf(source, plan.passing);
    if (!use.keeps) return new CallbackLoop(plan, { left: 0 }, use);
    const stores = storesView(source, [undefined, ...plan.passing.map(({ component }) => component)]);
    return new CallbackLoop(plan, stores ? { left: Infinity } : plan.views.freshRowsOf(callback), use);
  }

  private familyOf(callback: Callback): CallbackFamily {
    const source = Function.prototype.toString.call(callback);
    // Bound functions all have one source text, but keep the name of their target, which is slow to read.
    const key = source.length < 40 && source.includes('[native code]') ? String(callback.name) : source;
    // Comparing a new string costs less than hashing it.
    if (key === this.latest?.key) return this.latest;
    let family = this.families.get(key);
    if (family === undefined) {
      if (this.families.size === SOURCE_LIMIT) {
        this.families.clear();
        this.known = new WeakMap();
      }
      this.families.set(key, (family = { key, shared: undefined, turn: 0, twins: [] }));
    }
    return (this.latest = family);
  }
}

/** The last few callbacks of one query object. It dies with that object, and so keeps no closure alive longer. */
export class RecentLoops {
  private readonly callbacks: Callback[] = [];
  private readonly caches: LoopCache[] = [];
  private readonly loops: CallbackLoop[] = [];
  private readonly turns: number[] = [];
  private next = 0;

  find(cache: LoopCache, callback: Callback): CallbackLoop {
    const { callbacks, loops, turns } = this;
    let index = 0;
    while (index < callbacks.length && (callbacks[index] !== callback || this.caches[index] !== cache))
      index++;
    if (index < callbacks.length && loops[index].turn === turns[index]) return loops[index];
    if (index === callbacks.length) {
      index = this.next;
      this.next = (index + 1) % RECENT;
    }
    const loop = cache.find(callback);
    callbacks[index] = callback;
    this.caches[index] = cache;
    turns[index] = loop.turn;
    return (loops[index] = loop);
  }
}
