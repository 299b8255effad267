import type { Rule, Scope, SourceCode } from 'eslint';
import { LETTERS } from './letters.js';

/** Whether an identifier is also a key, as in `{ name }` and `{ name = 1 }`. */
function isShorthand(node: Rule.Node): boolean {
  const { parent } = node;
  if (parent?.type === 'AssignmentPattern') return parent.left === node && isShorthand(parent);
  return parent?.type === 'Property' && parent.shorthand;
}

/**
 * A function's text, with its variables named in the order of their declarations, as a user's minifier names those
 * of the function itself. The more the two are alike, the less the text adds to a compressed bundle.
 */
export function withShortVariables(
  sourceCode: SourceCode,
  func: Parameters<SourceCode['getScope']>[0],
): string {
  const renames = new Map<number, { end: number; text: string }>();
  function visit({ variables, childScopes }: Scope.Scope, used: number): void {
    for (const { identifiers, references, name } of variables.filter(({ defs }) => defs.length > 0)) {
      const short = LETTERS[used] ?? `_${used}`;
      used++;
      for (const node of [...identifiers, ...references.map(({ identifier }) => identifier)] as Rule.Node[]) {
        const [start, end] = node.range!;
        renames.set(start, { end, text: isShorthand(node) ? `${name}:${short}` : short });
      }
    }
    for (const scope of childScopes) visit(scope, used);
  }
  visit(sourceCode.scopeManager.acquire(func)!, 0);

  let [at] = func.range!;
  let result = '';
  for (const [start, { end, text }] of [...renames].sort(([a], [b]) => a - b)) {
    result += sourceCode.text.slice(at, start) + text;
    at = end;
  }
  return result + sourceCode.text.slice(at, func.range![1]);
}
