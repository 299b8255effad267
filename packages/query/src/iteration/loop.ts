import { template } from '@ordo-ecs/codegen';
import type { Edit } from '@ordo-ecs/codegen';
import type { Cursor } from '../views/cursor.js';

export type Callback = (...parameters: unknown[]) => unknown;

/** What a loop does with the results of its callback. */
export interface ResultHandler {
  /**
   * Which results the loop settles by itself. `'visit'`: all but objects. `'find'`: the same, but not `true`.
   * `'pick'`: booleans, and `true` adds the row to the pass's picks. `'ask'`: none.
   */
  readonly style: 'visit' | 'find' | 'pick' | 'ask';
  /** Settles any other result. Returns `true` to end the loop. */
  stops(answer: unknown, index: number): boolean;
}

/** The part of a transformer's step that its loop uses. */
export interface LoopStep {
  /** Added to a row to find its staged values. */
  readonly base: number;
  readonly picked: Int32Array;
  pickedCount: number;
}

/** What a loop needs in one archetype. No field is ever reassigned, so V8 can treat them all as constants. */
export class ViewSet {
  /** The archetype's own handles, or a list of handles whose rows are looked up. */
  readonly entities: Int32Array;
  readonly cursor: Cursor;
  /** The cursor of the staged views. */
  readonly stage: Cursor;
  /** The callback's arguments. The first is for the entity, and `a` to `h` repeat the next eight. */
  readonly parameters: unknown[];
  readonly a: unknown;
  readonly b: unknown;
  readonly c: unknown;
  readonly d: unknown;
  readonly e: unknown;
  readonly f: unknown;
  readonly g: unknown;
  readonly h: unknown;

  constructor(entities: Int32Array, cursor: Cursor, stage: Cursor, views: unknown[]) {
    this.entities = entities;
    this.cursor = cursor;
    this.stage = stage;
    this.parameters = [undefined, ...views];
    [this.a, this.b, this.c, this.d, this.e, this.f, this.g, this.h] = views;
  }

  $orGiven(frame: ViewSet): ViewSet {
    return frame;
  }
}

/** Edits a copy of the loop so that it uses its `own` frame. V8 sees through no branch or call in time to fold that. */
export const USE_OWN_VIEWS: Edit = [/\.\$orGiven\([\w$]+\)/, ''];

/** Visits `start` up to `end`. Returns the index at which it was stopped, or -1. */
export type Loop = (
  frame: ViewSet,
  callback: Callback,
  start: number,
  end: number,
  step?: LoopStep,
) => number;

/**
 * The one loop over rows: for `each`, `scan`, transformers and prefabs. It is a template for the specialiser.
 * In a site's copy these parameters are constants (but `undefined` never is, hence `null`), so V8 drops the
 * branches and inlines the callback and the views' accessors. In a copy edited by `useOwnFrame` the
 * columns are constants too, which leaves loads and stores at fixed addresses.
 */
// prettier-ignore
export const bindLoop = /* @__PURE__ */ template(function (
  handler: ResultHandler, style: ResultHandler['style'], viewCount: number, stages: boolean,
  rowOf: Int32Array | null, slotMask: number, own: ViewSet,
): Loop {
  return (frame, callback, start, end, step) => {
    const { entities, cursor, stage, parameters, a, b, c, d, e, f, g, h } = own.$orGiven(frame);
    // The masks tell V8 that these are small integers.
    const base = stages ? step!.base & 0xffffff : 0;
    const last = end & 0xffffff;
    for (let index = start & 0xffffff; index < last; index++) {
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
        else {
          parameters[0] = entity;
          answer = Reflect.apply(callback, undefined, parameters);
        }
        if (style === 'pick') {
          if (answer === false) continue;
          if (answer !== true) break;
          step!.picked[step!.pickedCount++] = index;
        } else if (style === 'ask' || typeof answer === 'object' || (style === 'find' && answer === true)) {
          break;
        }
      }
      // Outside the inner loop, because V8 hoists nothing out of a loop that holds a call which has never run.
      if (index < last && handler.stops(answer, index)) return index;
    }
    return -1;
  };
});
