import type * as ast from 'acorn';
import type { Branches } from '../graph/branches.js';
import type { Value } from '../graph/values.js';
import { Expressions } from './expressions.js';
import type { Outside } from './outside.js';
import { Source } from './parse.js';
import { namesIn, Scope, varNamesIn } from './scope.js';
import { Statements } from './statements.js';

/** Makes values of the user's functions. Each call of one is compiled in place. */
export class Functions {
  private readonly branches: Branches;
  private readonly expressions: Expressions;

  constructor(branches: Branches, outside: Outside) {
    this.branches = branches;
    this.expressions = new Expressions(branches, outside, (node, scope) => this.close(node, scope));
  }

  /** The callback, or a helper from the inputs. It sees no variable from outside itself. */
  read(subject: string, fn: object): Value {
    const builtIn = Object.getOwnPropertyNames(Math).find((name) => Reflect.get(Math, name) === fn);
    const known = builtIn && this.expressions.globals.find(`Math.${builtIn}`);
    if (known) return known;
    return this.parse(subject, Function.prototype.toString.call(fn));
  }

  parse(subject: string, text: string): Value {
    const source = new Source(subject, text);
    return this.close(source.root, new Scope(source));
  }

  private close(node: ast.Function, outer: Scope): Value {
    if (node.async || node.generator) {
      throw outer.source.refuse(node, 'is async or a generator', 'Make it a plain function');
    }
    const scope = outer.inner();
    const value = this.branches.values.of({
      kind: 'thing',
      label: 'a function',
      // One from outside the callback may first be met inside a loop.
      ...(outer.outer && { born: this.branches.time }),
      call: (values) => this.call(node, scope.inner(), values),
    });
    if (node.id && node.type === 'FunctionExpression') this.declare(scope, node.id.name, value, true);
    return value;
  }

  private call({ params, body }: ast.Function, parameters: Scope, values: readonly Value[]): Value {
    const branches = this.branches;
    const missing = branches.values.undefined;
    for (const name of params.flatMap(namesIn)) this.declare(parameters, name, undefined);
    params.forEach((pattern, index) =>
      this.expressions.bind(pattern, values[index] ?? missing, parameters, true),
    );
    if (body.type !== 'BlockStatement') return this.expressions.evaluate(body, parameters);

    // Finding its variables takes time for all of the body, reached or not.
    branches.spend((body.end - body.start) >> 5);
    const scope = parameters.inner();
    const statements = new Statements(branches, this.expressions);
    for (const name of varNamesIn(body))
      this.declare(scope, name, parameters.variables.get(name)?.cell.value ?? missing);
    const rest = body.body.filter((node) => {
      if (node.type === 'FunctionDeclaration') this.declare(scope, node.id.name, this.close(node, scope));
      return node.type !== 'FunctionDeclaration';
    });
    return statements.run(rest, statements.declare(rest, scope));
  }

  private declare(scope: Scope, name: string, value: Value | undefined, isConstant = false): void {
    scope.variables.set(name, { cell: this.branches.cell(value), isConstant });
  }
}
