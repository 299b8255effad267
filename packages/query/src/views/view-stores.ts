import type { AnyComponent } from '@ordo-ecs/archetype';
import { obtain } from '@ordo-ecs/archetype/internal';

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|(['"`])(?:\\.|[^])*?\1/g;
/** An operator, a path such as `!view.x` or `...view`, or any other sign. */
const TOKEN = /[!=<>]=+|=>|[?|&]*=|[!.]*([\w$\x80-\uffff]|\??\.)+|\?\?|\S/g;
/** What follows a value that is only tested, looked into or assigned. */
const NOT_KEPT = /^([!=.[&]|\?\.|\?$)/;
/** A method that keeps its arguments. `add` is far more often a vector's than a set's. */
const KEEPER = /\.(push|unshift|set)$/;
/** As a destination: anywhere but a variable of the callback's own. */
const OUTSIDE = '.';

/** What is known inside one pair of brackets. */
interface Level {
  /** The function whose arguments it holds. */
  readonly callee?: string | undefined;
  /** Where the expression that is being read is assigned. */
  destination?: string | undefined;
  declares?: boolean;
  holdsView?: boolean;
}

/**
 * Whether a callback's source puts a view, or an array view, where it outlasts the call. It follows views through local
 * variables and literals, but not into other functions. `given` has the component of each parameter that is a view.
 */
export function storesView(source: string, given: readonly (AnyComponent | undefined)[]): boolean {
  const code = source.replace(COMMENT_OR_STRING, ' ').replace(/^[\w$]+(?=\s*=>)/, '($&)');
  const tokens = code.match(TOKEN)!;
  const isArray = (name: string) =>
    given.some((component) => component?.fields.some((field) => field.name === name && field.kind.strided));
  const locals = new Set<string>();
  const views = new Set<string>();
  const isView = (path: string) => {
    const [name, field, deeper] = path.split(/\??\./);
    return views.has(name) && (!field || (!deeper && isArray(field)));
  };
  const outer: Level[] = [];
  let level: Level = {};
  let parameter = 0;

  return tokens.some((token, at) => {
    const [before = '', after = ''] = [tokens[at - 1], tokens[at + 1]];
    let holdsView = isView(token);
    if ('([{'.includes(token)) {
      outer.push(level);
      const isCall = token === '(' && /[\w$)\]]$/.test(before);
      level = { callee: isCall ? before : undefined, declares: parameter === 0 && outer.length === 1 };
    } else if (')]}'.includes(token)) {
      holdsView = !level.callee && level.holdsView!;
      level = outer.pop() ?? {};
      if (outer.length === 0) parameter = Infinity;
    } else if (',;'.includes(token)) {
      level.destination = undefined;
      level.declares &&= token === ',';
      if (outer.length === 1) parameter++;
    } else if (/^[?|&]*=$/.test(token)) {
      // A pattern only reads from a view, and a view's own array field takes a copy.
      const isCopy =
        before === '}' || (before === ']' && level.declares) || (before.includes('.') && isView(before));
      level.destination = isCopy ? undefined : locals.has(before) ? before : OUTSIDE;
    } else if (/^(const|let|var)$/.test(token)) {
      level.declares = true;
    } else if (level.declares && /^(const|let|var|[(,])$/.test(before)) {
      locals.add(token);
      if (given[parameter]?.isTag === false) views.add(token);
    } else if (outer.at(-1)?.declares && isArray(token)) {
      views.add(after === ':' ? tokens[at + 2] : token);
    }
    if (!holdsView || NOT_KEPT.test(after) || /^[!=]=/.test(before)) return false;
    if (after === ':' && '{,'.includes(before)) return false;
    level.holdsView = true;
    if (level.destination) views.add(level.destination);
    return level.destination === OUTSIDE || KEEPER.test(level.callee ?? '');
  });
}

/**
 * Tells whether a callback's next call gets views of its own: its first do, and all if it stores one. Callbacks may be
 * made anew each frame, so each source is read once.
 */
export function freshTest(
  fresh: { left: number },
  given: readonly (AnyComponent | undefined)[],
): (callback: object) => boolean {
  const bySource = new Map<string, boolean>();
  let latest: object | undefined;
  let stores = false;
  const judge = (source: string) => obtain(bySource, source, () => storesView(source, given));
  return (callback) => {
    if (fresh.left > 0) return fresh.left-- > 0;
    if (callback !== latest) stores = judge(Function.prototype.toString.call(callback));
    latest = callback;
    return stores;
  };
}
