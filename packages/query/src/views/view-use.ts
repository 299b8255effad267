import type { Term } from '../terms/terms.js';

/** What a callback may do with its views. Each answer is `true` unless its source text rules that out. */
export interface ViewUse {
  /** Use a view as an object, and not only its fields: spread it, say, or hand it on. */
  readonly exposes: boolean;
  /** Use a view after its turn. */
  readonly keeps: boolean;
}

export const ANY_USE: ViewUse = { exposes: true, keeps: true };

/** `const { x, y } = view`, which only reads fields. */
const DESTRUCTURING = /\b(const|let|var) ?\{[\w$\s,:]*\} ?= ?[\w$]+(?=[;,])/g;
/** Parameters with no defaults, rest or comments, and then the body. */
const FUNCTION = /^[\w$ ]*\(([\w$\s,:{}]*)\)\s*(?:=>|\{)([^]*)/;
/** A body that the engine does not show, or that can reach a parameter without spelling its name. */
const OPAQUE = /\[\w+ ?code\]|\\u|\b(arguments|eval|delete)\b/;
/** A word; before it dots or the start of a test; after it a property, the rest of a test, or a test's end. */
const WORD =
  /(\.+|[!=]= ?|!|if ?\()?([\w$]+)(?=\??\.([\w$]+)(\.?)|( ?(?:&&|[!=]=|\?[^.?]))|( ?(?:\)|\|\|))|)/g;
/** Code that can run later: a function, a pause, or an object literal, which may have methods. */
const DEFERS = /=>|\b(function|class|await|yield)\b|[^)e\s]\s*\{/;

/**
 * Reads a callback's source. It does not parse, so a parameter's name in a string or a comment counts as a use
 * that is not understood, and any such use gives `ANY_USE`.
 */
export function viewUseOf(source: string, passing: readonly Term[]): ViewUse {
  const [, parameters, body] = FUNCTION.exec(source.replace(DESTRUCTURING, '')) ?? [];
  if (body === undefined || OPAQUE.test(body)) return ANY_USE;
  // A pattern only reads fields, and leaves no name for the view.
  const names = parameters
    .replace(/\{[^{}]*\}|\s/g, '')
    .split(',')
    .slice(1);
  if (/[{}]/.test(names.join())) return ANY_USE;

  for (const [, before, word, property, dot, test, testEnd] of body.matchAll(WORD)) {
    const component = passing[names.indexOf(word)]?.component;
    if (component === undefined || component.isTag || before === '.') continue;
    const field = component.fields.find(({ name }) => name === property);
    // An object field may hold a function, whose `this` would be the view.
    const isFieldUse = field !== undefined && (!field.object || dot);
    if (!isFieldUse && !test && !(testEnd && before && before[0] !== '.')) return ANY_USE;
  }
  const hasArrayViews = passing.some(({ component }) => component.fields.some(({ kind }) => kind.strided));
  return { exposes: false, keeps: hasArrayViews || DEFERS.test(body) };
}
