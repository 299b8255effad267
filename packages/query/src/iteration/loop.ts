import { ROW_MASK } from '@ordo-ecs/codegen';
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

/** All that is settled about a loop before it runs. */
export interface LoopShape {
  readonly handler: ResultHandler;
  /** How many views follow the entity, or -1 if they are too many or some are fetched. */
  readonly viewCount: number;
  readonly stages: boolean;
  /** Given for a list of handles. */
  readonly rowOf: Int32Array | null;
  readonly slotMask: number;
}

/** The loop of `each`, `scan`, transformers and prefabs, until it is hot or where no code may be generated. */
// prettier-ignore
export function sharedLoop({ handler, viewCount, stages, rowOf, slotMask }: LoopShape): Loop {
  const { style } = handler;
  const rowMask = ROW_MASK;
  return (views, callback, start, end, picks) => {
    const { entities, cursor, stage, all, a, b, c, d, e, f, g, h } = views;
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
        else answer = Reflect.apply(callback, undefined, all.listFor(entity));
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
}
