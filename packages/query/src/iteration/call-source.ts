import type { Term } from '../terms/terms.js';
import { isFetched } from '../views/view-set.js';

/** Optional views beyond this many would multiply the calls past what V8 inlines. */
const SPLIT_ARGUMENTS = 2;

/** An optional view gets a call in which it is a constant, because `view?.x` boxes the number if it may be `undefined`. */
function splitCall(given: readonly string[], [at, ...others]: readonly number[]): string {
  if (at === undefined) return `callback(entity, ${given})`;
  const usual = `all.p${at}.view`;
  const withUsual = given.map((name, index) => (index === at ? usual : name));
  return `(${given[at]} === ${usual} ? ${splitCall(withUsual, others)} : ${splitCall(given, others)})`;
}

/** The text of a `Caller` that names each argument. V8 inlines no callback that is called with a list. */
export function callSource(passing: readonly Term[]): string {
  const given = passing.map((_, at) => `given${at}`);
  const fetches = passing.map(
    (term, at) => `given${at} = all.p${at}${isFetched(term) ? '.fetch(entity)' : ''}`,
  );
  const optional = passing.flatMap((term, at) => (isFetched(term) && term.kind === 'optional' ? at : []));
  return `(callback, entity, all) => { const ${fetches}; return ${splitCall(given, optional.slice(0, SPLIT_ARGUMENTS))} }`;
}
