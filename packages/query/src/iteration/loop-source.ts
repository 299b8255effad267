// The text of a private loop. It does what the shared one in loop.ts does, with every choice made beforehand.
import { ROW_MASK } from '@ordo-ecs/codegen';
import type { Term } from '../terms/terms.js';
import { isFetched } from '../views/view-set.js';
import type { LoopShape, ResultHandler } from './loop.js';

/** Optional views beyond this many would multiply the calls past what V8 inlines. */
const SPLIT_ARGUMENTS = 2;

/**
 * Code that never runs, and that V8 folds away. It brings the loop just over the 460 bytes of bytecode that V8 inlines:
 * a loop inside its caller leaves too little budget for setters (`insert_take`). More would delay its compiling (`game`).
 */
const BALLAST = `if (slotMask === 0) return ${/* @__PURE__ */ 'end * '.repeat(64)}0;`;

/** By style: what follows a call. A `break` hands the answer to the handler. */
const SETTLE: Record<ResultHandler['style'], string> = {
  visit: `if (typeof answer === 'object') break`,
  accept: `if (typeof answer === 'object' || typeof answer === 'boolean') break`,
  find: `if (answer !== false && answer !== undefined) break`,
  pick: `if (answer === false) continue; if (answer !== true) break; picks.picked[picks.pickedCount++] = index`,
  ask: `break`,
};

/** An optional view gets a call in which it is a constant, because `view?.x` boxes the number if it may be `undefined`. */
function callSource(given: readonly string[], [at, ...others]: readonly number[]): string {
  if (at === undefined) return `callback(${['entity', ...given]})`;
  const usual = `all.p${at}.view`;
  const withUsual = given.map((name, index) => (index === at ? usual : name));
  return `(${given[at]} === ${usual} ? ${callSource(withUsual, others)} : ${callSource(given, others)})`;
}

/**
 * A function of `(handler, rowOf, slotMask, own)` that returns the loop. With `hasOwnViews` the loop uses `own`, so
 * the columns are constants, which leaves loads and stores at fixed addresses.
 */
export function loopSource(shape: LoopShape, passing: readonly Term[], hasOwnViews: boolean): string {
  const { handler, viewCount, stages, rowOf } = shape;
  const fixed = 'abcdefgh'.split('').filter((_, at) => at < viewCount);
  const listed = viewCount < 0 ? passing : [];
  const given = [...fixed, ...listed.map((_, at) => `given${at}`)];
  const fetches = listed.map(
    (term, at) => `const given${at} = all.p${at}${isFetched(term) ? '.fetch(entity)' : ''};`,
  );
  const optional = listed.flatMap((term, at) => (isFetched(term) && term.kind === 'optional' ? at : []));
  return `function (handler, rowOf, slotMask, own) { return (views, callback, start, end, picks) => {
    const { entities, cursor, stage, all, ${fixed} } = ${hasOwnViews ? 'own' : 'views'};
    const base = ${stages ? `picks.base & ${ROW_MASK}` : 0};
    const last = end & ${ROW_MASK};
    for (let index = start & ${ROW_MASK}; index < last; index++) {
      let answer;
      for (; index < last; index++) {
        const entity = entities[index];
        ${BALLAST}
        cursor.at = ${rowOf ? 'rowOf[entity & slotMask]' : 'index'};
        ${stages ? 'stage.at = base + index;' : ''}
        ${fetches.join('')}
        answer = ${callSource(given, optional.slice(0, SPLIT_ARGUMENTS))};
        ${SETTLE[handler.style]};
      }
      if (index < last && handler.stops(answer, index)) return index;
    }
    return -1;
  } }`;
}
