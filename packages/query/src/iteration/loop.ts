import { template } from '@ordo-ecs/codegen';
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

/** Calls back with arguments that are too many for the loop's own calls, or that have to be fetched. */
export type Caller = (callback: Callback, entity: number, all: ViewSet['all']) => unknown;

export const callWithList: Caller = (callback, entity, all) =>
  Reflect.apply(callback, undefined, all.listFor(entity));

/**
 * The one loop over entities: for `each`, `scan`, transformers and prefabs. In a private copy these parameters are
 * constants, so V8 drops the branches and inlines the callback and the views' accessors. `viewCount` is -1 where `call`
 * serves, and `rowOf` is given for a list of handles.
 *
 * `source` is either `inbox`, or one archetype's views, which makes their columns constants too. V8 would not see through
 * a branch in time for that. The calls also keep the loop too long to be inlined, which would leave too little of V8's
 * budget for setters (`insert_take`).
 */
// prettier-ignore
export const bindLoop = /* @__PURE__ */ template(function (
  handler: ResultHandler, style: ResultHandler['style'], viewCount: number, call: Caller, stages: boolean,
  rowOf: Int32Array | null, slotMask: number, rowMask: number,
  inbox: { views: ViewSet | undefined }, source: { readonly views: ViewSet | undefined },
): Loop {
  return (views, callback, start, end, picks) => {
    inbox.views = views;
    const { entities, cursor, stage, all, a, b, c, d, e, f, g, h } = source.views!;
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
        else answer = call(callback, entity, all);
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
