import { template } from '@ordo-ecs/codegen';
import type { Edit } from '@ordo-ecs/codegen';
import type { Term } from '../terms/terms.js';
import { isFetched } from '../views/view-set.js';
import type { ViewSet } from '../views/view-set.js';

export type Callback = (...parameters: unknown[]) => unknown;

/** What a loop does with the results of its callback. */
export interface ResultHandler {
  /**
   * Which results the loop settles by itself:
   *
   * - `'visit'`: all but objects
   * - `'accept'`: all but objects and booleans
   * - `'find'`: `false` and `undefined`
   * - `'pick'`: booleans, and `true` adds the index to the picks
   * - `'ask'`: none
   */
  readonly style: 'visit' | 'accept' | 'find' | 'pick' | 'ask';
  /** Settles any other result. Returns `true` to end the loop. */
  stops(answer: unknown, index: number): boolean;
}

/** The part of a transformer's pass that its loop uses. */
export interface Picks {
  /** Added to an index to find its staged values. */
  readonly base: number;
  readonly picked: Int32Array;
  pickedCount: number;
}

/** Visits the entities from index `start` up to `end`. Returns the index at which it was stopped, or -1. */
export type Loop = (views: ViewSet, callback: Callback, start: number, end: number, picks?: Picks) => number;

/** Makes a copy of the loop use its `own` views. V8 sees through no branch or call in time to fold that. */
export const USE_OWN_VIEWS: Edit = [/\.\$orGiven\([\w$]+\)/, ''];

/** Optional views beyond this many would multiply the calls past what V8 inlines. */
const SPLIT_ARGUMENTS = 2;

/**
 * Writes out the call that the loop otherwise makes through an array, so that V8 can inline it. An optional view gets
 * a call in which it is a constant, because `view?.x` boxes the number wherever the view may be `undefined`.
 */
export function spellOutCall(passing: readonly Term[]): Edit[] {
  const names = passing.map((_, index) => `given${index}`);
  const optional = passing.flatMap((term, index) =>
    isFetched(term) && term.kind === 'optional' ? index : [],
  );
  const spell = (_: string, callback: string, all: string, entity: string) => {
    const steps = passing.map(
      (term, at) => `${names[at]}=${all}.p${at}${isFetched(term) ? `.fetch(${entity})` : ''}`,
    );
    let call = `${callback}(${entity},${names})`;
    for (const at of optional.slice(0, SPLIT_ARGUMENTS)) {
      const usual = `${all}.p${at}.view`;
      call = `(${names[at]}===${usual}?${call.replace(new RegExp(`\\b${names[at]}\\b`, 'g'), () => usual)}:${call})`;
    }
    return `(${steps},${call})`;
  };
  return [
    [/(?=const ?\{entities)/, `let ${names};`],
    [/Reflect\.apply\(([\w$]+),[^,]+,([\w$]+)\.\$listFor\(([\w$]+)\)\)/, spell],
  ];
}

/**
 * The one loop over entities: for `each`, `scan`, transformers and prefabs. In a callback's copy these parameters are
 * constants (but `undefined` never is, hence `null`), so V8 drops the branches and inlines the callback and the views'
 * accessors. In a copy edited by `USE_OWN_VIEWS` the columns are constants too, which leaves loads and stores at fixed
 * addresses. `viewCount` is -1 for a call that is not written out, and `rowOf` is given for a list of handles.
 */
// prettier-ignore
export const bindLoop = /* @__PURE__ */ template(function (
  handler: ResultHandler, style: ResultHandler['style'], viewCount: number, stages: boolean,
  rowOf: Int32Array | null, slotMask: number, rowMask: number, own: ViewSet,
): Loop {
  return (views, callback, start, end, picks) => {
    const { entities, cursor, stage, all, a, b, c, d, e, f, g, h } = own.$orGiven(views);
    const base = stages ? picks!.base & rowMask : 0;
    const last = end & rowMask;
    for (let index = start & rowMask; index < last; index++) {
      let answer;
      for (; index < last; index++) {
        const entity = entities[index];
        cursor.at = rowOf === null ? index : rowOf[entity & slotMask];
        if (stages) stage.at = base + index;
        if (viewCount === 2) answer = callback(entity, a, b);
        else if (viewCount === 1) answer = callback(entity, a);
        else if (viewCount === 0) answer = callback(entity);
        else if (viewCount === 3) answer = callback(entity, a, b, c);
        else if (viewCount === 4) answer = callback(entity, a, b, c, d);
        else if (viewCount === 5) answer = callback(entity, a, b, c, d, e);
        else if (viewCount === 6) answer = callback(entity, a, b, c, d, e, f);
        else if (viewCount === 7) answer = callback(entity, a, b, c, d, e, f, g);
        else if (viewCount === 8) answer = callback(entity, a, b, c, d, e, f, g, h);
        else answer = Reflect.apply(callback, undefined, all.$listFor(entity));
        if (style === 'pick') {
          if (answer === false) continue;
          if (answer !== true) break;
          picks!.picked[picks!.pickedCount++] = index;
        } else if (style === 'find') {
          if (answer !== false && answer !== undefined) break;
        } else if (style === 'ask' || typeof answer === 'object' || (style === 'accept' && typeof answer === 'boolean')) {
          break;
        }
      }
      // Outside the inner loop, because V8 hoists nothing out of a loop that holds a call which has never run.
      if (index < last && handler.stops(answer, index)) return index;
    }
    return -1;
  };
});
