import { math } from '@ordo-ecs/math';
import { bindMath } from '@ordo-ecs/math/internal';
import type * as ast from 'acorn';
import type { Branches } from '../graph/branches.js';
import { indexIn, type Thing, thingOf, type Value } from '../graph/values.js';
import type { Node } from '../ir/node.js';
import { DEFER_IT } from '../ir/unsupported.js';
import { Expressions } from './expressions.js';
import { localArray } from './locals.js';
import { isNative, type Outside } from './outside.js';
import { Source } from './parse.js';
import { namesIn, Scope, varNamesIn } from './scope.js';
import { Statements } from './statements.js';

const CAVEATS = `In place of the world, pass accessors from world.field(). ${DEFER_IT}. If you did not write that name, your build added it: see docs/build-tools.md`;
const PASS_IT = `Pass it in the inputs, and take it from the callback's last argument. ${CAVEATS}`;
const PASS_TO_HELPER = `Pass it as an argument, or put both in one object of the inputs and reach it through this. ${CAVEATS}`;

/** Makes values of the user's functions. Each call of one is compiled in place. */
export class Functions {
  private readonly branches: Branches;
  private readonly expressions: Expressions;
  private math: Thing | undefined = undefined;

  constructor(branches: Branches, outside: Outside) {
    this.branches = branches;
    this.expressions = new Expressions(branches, outside, (node, scope) => this.close(node, scope));
  }

  /** It sees no variable from outside itself. What a loop passes after its views is not known, so it has no `arguments`. */
  readCallback(callback: object): Value {
    const source = new Source('The callback', Function.prototype.toString.call(callback), PASS_IT);
    return this.close(source.root, new Scope(source), false);
  }

  /** A function from the inputs. */
  read(subject: string, fn: object, captureAdvice = PASS_TO_HELPER): Value {
    const nameIn = (owner: object) =>
      Object.getOwnPropertyNames(owner).find((name) => Reflect.get(owner, name) === fn);
    const portable = nameIn(math);
    if (portable) return this.portable().get!(portable)!;
    const name = nameIn(Math);
    const known = name && isNative(fn, name) && this.expressions.globals.find(`Math.${name}`);
    return known || this.parse(subject, Function.prototype.toString.call(fn), captureAdvice);
  }

  parse(subject: string, text: string, captureAdvice?: string): Value {
    const source = new Source(subject, text, captureAdvice);
    return this.close(source.root, new Scope(source));
  }

  /** The math package's own text, with an operation for each of its two primitives. */
  private portable(): Thing {
    const { graph, values } = this.branches;
    const primitive = (op: 'exponent' | 'powerOfTwo') =>
      values.of({
        kind: 'thing',
        label: op,
        call: ([a]) => values.number(graph.apply(op, values.toNumber(a))),
      });
    const bind = () => thingOf(this.parse('A function of math', bindMath.source!));
    return (this.math ??= thingOf(bind().call!([primitive('exponent'), primitive('powerOfTwo')])));
  }

  private close(node: ast.Function, outer: Scope, hasArguments = true): Value {
    if (node.async || node.generator) {
      throw outer.source.refuse(node, 'is async or a generator', 'Make it a plain function');
    }
    const scope = outer.inner();
    const value = this.branches.values.of({
      kind: 'thing',
      label: 'a function',
      // One from outside the callback may first be met inside a loop.
      ...(outer.outer && { born: this.branches.time }),
      call: (values, self) => {
        const parameters = scope.inner();
        if (node.type === 'ArrowFunctionExpression') return this.call(node, parameters, values);
        this.declare(parameters, 'this', self);
        if (hasArguments)
          this.declare(parameters, 'arguments', this.argumentsOf(node, parameters, values), true);
        return this.call(node, parameters, values);
      },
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
    // With plain parameters, a `var` of the same name is the parameter itself.
    const areShared = params.every(({ type }) => type === 'Identifier');
    for (const name of varNamesIn(body)) {
      const parameter = parameters.variables.get(name);
      if (!parameter || !areShared) this.declare(scope, name, parameter?.cell.value ?? missing);
    }
    const rest = body.body.filter((node) => {
      if (node.type === 'FunctionDeclaration') this.declare(scope, node.id.name, this.close(node, scope));
      return node.type !== 'FunctionDeclaration';
    });
    return statements.run(rest, statements.declare(rest, scope));
  }

  /** Outside strict mode it follows the parameters, and the source cannot show the mode. So those must not have changed. */
  private argumentsOf({ params }: ast.Function, parameters: Scope, given: readonly Value[]): Value {
    const { branches } = this;
    const list = localArray(branches, given);
    const isKept = (pattern: ast.Pattern, index: number) =>
      pattern.type !== 'Identifier' || parameters.variables.get(pattern.name)!.cell.value === given[index];
    const areKept = () => params.slice(0, given.length).every(isKept);
    return branches.values.of({
      kind: 'thing',
      label: 'arguments',
      born: branches.time,
      get: (key) =>
        key === 'length' || (indexIn(key) !== undefined && areKept()) ? list.get!(key) : undefined,
      at: (index: Node) => (areKept() ? list.at!(index) : undefined),
    });
  }

  private declare(scope: Scope, name: string, value: Value | undefined, isConstant = false): void {
    scope.variables.set(name, { cell: this.branches.cell(value), isConstant });
  }
}
