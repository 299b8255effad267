import type { AnyNode, Pattern } from 'acorn';
import type { Cell } from '../graph/branches.js';
import type { Source } from './parse.js';

export interface Variable {
  readonly cell: Cell;
  readonly isConstant: boolean;
}

/** The variables of one block or call. */
export class Scope {
  readonly source: Source;
  readonly variables = new Map<string, Variable>();
  readonly outer: Scope | undefined;

  constructor(source: Source, outer?: Scope) {
    this.source = source;
    this.outer = outer;
  }

  inner(): Scope {
    return new Scope(this.source, this);
  }

  find(name: string): Variable | undefined {
    return this.variables.get(name) ?? this.outer?.find(name);
  }
}

/** The names that a pattern binds. */
export function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return namesIn(pattern.left);
    case 'RestElement':
      return namesIn(pattern.argument);
    case 'ArrayPattern':
      return pattern.elements.flatMap(namesIn);
    case 'ObjectPattern':
      return pattern.properties.flatMap((part) => namesIn(part.type === 'Property' ? part.value : part));
    default:
      return [];
  }
}

/** The keys under which a statement holds others. */
const NESTED = ['body', 'consequent', 'alternate', 'cases', 'init', 'left', 'block', 'handler', 'finalizer'];

/** The names that `var` declares anywhere in a function's body, reached or not. */
export function varNamesIn(body: AnyNode): string[] {
  const names: string[] = [];
  const pending = [body];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === 'VariableDeclaration') {
      if (node.kind === 'var') names.push(...node.declarations.flatMap(({ id }) => namesIn(id)));
    } else if (/Statement$|^SwitchCase|^CatchClause/.test(node.type)) {
      const parts = node as unknown as Record<string, AnyNode | AnyNode[] | null | undefined>;
      for (const key of NESTED) if (parts[key]) pending.push(...[parts[key]].flat());
    }
  }
  return names;
}
