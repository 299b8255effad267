import type * as ast from 'acorn';
import type { Branches, Cell } from '../graph/branches.js';
import { isNullish, NUMBER, type Thing, type Type, type Value, type ValueMaker } from '../graph/values.js';
import { KEEP_RESULT, LEAVE_IT } from '../ir/unsupported.js';
import { Globals } from './globals.js';
import { localArray, localObject } from './locals.js';
import { MemberAccess } from './members.js';
import { binary, unary } from './operators.js';
import type { Outside } from './outside.js';
import { refuseSyntax } from './parse.js';
import type { Scope } from './scope.js';

/** A variable or a property. */
interface Reference {
  get(): Value;
  set(value: Value): void;
}

/** What the rest of an optional chain gives, once a link has met `undefined` or `null`. */
const SKIPPED: Thing = { kind: 'thing', label: 'undefined' };

export type MakeFunction = (node: ast.Function, scope: Scope) => Value;

/** Evaluates expressions on values that stand for every row. */
export class Expressions {
  readonly globals: Globals;
  readonly outside: Outside;
  private readonly branches: Branches;
  private readonly values: ValueMaker;
  private readonly makeFunction: MakeFunction;

  constructor(branches: Branches, outside: Outside, makeFunction: MakeFunction) {
    this.branches = branches;
    this.values = branches.values;
    this.outside = outside;
    this.makeFunction = makeFunction;
    this.globals = new Globals(branches, outside);
  }

  evaluate(node: ast.AnyNode, scope: Scope): Value {
    const value = this.branches.step(() => this.compute(node, scope));
    if (value) return value;
    if ('operator' in node) throw scope.source.refuse(node, `uses the operator ${node.operator}`, LEAVE_IT);
    throw refuseSyntax(scope.source, node);
  }

  /** Gives a value to the variables or properties of a pattern. A declaration may set a constant. */
  bind(pattern: ast.Pattern, value: Value, scope: Scope, isDeclaration: boolean): void {
    const values = this.values;
    const bind = (target: ast.Pattern, take: () => Value) => {
      // A property's owner is evaluated before the value that it gets.
      const reference = target.type === 'MemberExpression' ? this.reference(target, scope) : undefined;
      if (reference) reference.set(take());
      else this.branches.step(() => this.bind(target, take(), scope, isDeclaration));
    };
    if (pattern.type === 'Identifier' && isDeclaration) {
      this.branches.write(scope.find(pattern.name)!.cell, value);
    } else if (pattern.type === 'AssignmentPattern') {
      const isMissing = values.is(value, (type) => type === undefined);
      const given = this.branches.branch(
        isMissing,
        () => this.evaluate(pattern.right, scope),
        () => values.narrow(value),
      );
      this.bind(pattern.left, given, scope, isDeclaration);
    } else if (pattern.type === 'ObjectPattern') {
      this.branches.fail(values.is(value, isNullish));
      for (const part of pattern.properties) {
        if (part.type !== 'Property') throw refuseSyntax(scope.source, part);
        const key = this.key(part.key, part.computed, scope);
        bind(part.value, () => this.members(part, scope).get(value, key));
      }
    } else if (pattern.type === 'ArrayPattern') {
      const members = this.members(pattern, scope);
      const array = members.iterate(value, (thing) => thing.items && values.of(thing));
      pattern.elements.forEach(
        (element, index) => element && bind(element, () => members.get(array, values.number(index))),
      );
    } else {
      this.reference(pattern, scope).set(value);
    }
  }

  private compute(node: ast.AnyNode, scope: Scope): Value | undefined {
    const values = this.values;
    const evaluate = (part: ast.AnyNode) => this.evaluate(part, scope);
    switch (node.type) {
      case 'Literal':
        if (typeof node.value === 'number') return values.number(node.value);
        if (typeof node.value === 'boolean') return values.boolean(node.value);
        return node.regex || node.bigint ? undefined : values.of(node.value as string | null);
      case 'TemplateLiteral':
        return node.expressions.length === 0 ? values.of(node.quasis[0].value.cooked) : undefined;
      case 'Identifier':
        return this.variable(node, scope).get();
      case 'ThisExpression':
        return this.self(node, scope);
      case 'MemberExpression':
        return this.link(evaluate(node.object), node.optional, (owner) =>
          this.members(node, scope).get(owner, this.key(node.property, node.computed, scope)),
        );
      case 'ChainExpression':
        return values.replace(evaluate(node.expression), SKIPPED, values.undefined);
      case 'CallExpression':
        return this.call(node, scope);
      case 'NewExpression': {
        const [maker, list] = [evaluate(node.callee), node.arguments.map(evaluate)];
        return this.members(node, scope).use(maker, 'uses new with', (thing) => thing.construct?.(list));
      }
      case 'UnaryExpression':
        return unary(values, node.operator, evaluate(node.argument));
      case 'BinaryExpression':
        return binary(values, node.operator, evaluate(node.left), evaluate(node.right));
      case 'LogicalExpression':
        return this.logical(node.operator, evaluate(node.left), () => evaluate(node.right));
      case 'ConditionalExpression': {
        const condition = values.toBoolean(evaluate(node.test));
        return this.branches.branch(
          condition,
          () => evaluate(node.consequent),
          () => evaluate(node.alternate),
        );
      }
      case 'SequenceExpression':
        return node.expressions.map(evaluate).at(-1);
      case 'AssignmentExpression':
        return this.assign(node, scope);
      case 'UpdateExpression': {
        const reference = this.reference(node.argument, scope);
        const before = unary(values, '+', reference.get())!;
        const after = binary(values, node.operator[0], before, values.number(1))!;
        reference.set(after);
        return node.prefix ? after : before;
      }
      case 'ArrowFunctionExpression':
      case 'FunctionExpression':
        return this.makeFunction(node, scope);
      case 'ArrayExpression':
      case 'ObjectExpression':
        return this.literal(node, scope);
      default:
        return undefined;
    }
  }

  private logical(operator: string, left: Value, right: () => Value): Value {
    const values = this.values;
    const kept = () => values.narrow(left);
    if (operator === '??') return this.branches.branch(values.is(left, isNullish), right, kept);
    const condition = values.toBoolean(left);
    return operator === '&&'
      ? this.branches.branch(condition, right, kept)
      : this.branches.branch(condition, kept, right);
  }

  private assign({ operator, left, right }: ast.AssignmentExpression, scope: Scope): Value {
    const evaluate = () => this.evaluate(right, scope);
    if (left.type === 'ObjectPattern' || left.type === 'ArrayPattern') {
      const value = evaluate();
      this.bind(left, value, scope, false);
      return value;
    }
    const reference = this.reference(left, scope);
    const set = (value: Value) => (reference.set(value), value);
    const op = operator.slice(0, -1);
    if (op === '') return set(evaluate());
    if (op === '&&' || op === '||' || op === '??')
      return this.logical(op, reference.get(), () => set(evaluate()));
    return set(binary(this.values, op, reference.get(), evaluate())!);
  }

  /** What an assignment is to. */
  private reference(node: ast.AnyNode, scope: Scope): Reference {
    let root = node;
    while (root.type === 'MemberExpression') root = root.object;
    // This comes first, as passing such a variable in the inputs would not help.
    if (root.type === 'Identifier' && !scope.find(root.name))
      throw scope.source.refuse(node, 'assigns to a variable from outside itself', KEEP_RESULT);
    if (node.type === 'Identifier') return this.variable(node, scope);
    if (node.type !== 'MemberExpression') throw refuseSyntax(scope.source, node);
    const owner = this.evaluate(node.object, scope);
    const key = this.key(node.property, node.computed, scope);
    const members = this.members(node, scope);
    return { get: () => members.get(owner, key), set: (value) => members.set(owner, key, value) };
  }

  private self(node: ast.ThisExpression, scope: Scope): Value {
    const cell = scope.find('this')?.cell;
    if (cell?.value) return this.branches.read(cell);
    throw scope.source.refuse(
      node,
      'uses this outside a call of a method',
      'Call it on its object, or pass the object as an argument',
    );
  }

  private variable(node: ast.Identifier, scope: Scope): Reference {
    const { source } = scope;
    const variable = scope.find(node.name);
    const cell = (verb: string): Cell => {
      if (!variable)
        throw source.refuse(node, `${verb} a variable from outside itself`, source.captureAdvice);
      if (variable.cell.value) return variable.cell;
      throw source.refuse(node, `${verb} a variable that may not be declared yet`, 'Declare it earlier');
    };
    return {
      get: () => (variable ? undefined : this.globals.find(node.name)) ?? this.branches.read(cell('reads')),
      set: (value) => {
        if (variable?.isConstant) throw source.refuse(node, 'assigns to a constant', 'Declare it with let');
        this.branches.write(cell('assigns to'), value);
      },
    };
  }

  private key(node: ast.AnyNode, isComputed: boolean, scope: Scope): Value {
    return !isComputed && node.type === 'Identifier' ? this.values.of(node.name) : this.evaluate(node, scope);
  }

  private members(node: ast.AnyNode, scope: Scope): MemberAccess {
    return new MemberAccess(this.branches, node, scope);
  }

  /** Follows one link of a chain, in the rows where no `?.` has cut it short. */
  private link(value: Value, isOptional: boolean, follow: (value: Value) => Value): Value {
    const values = this.values;
    const stops = (type: Type) => type === SKIPPED || (isOptional && isNullish(type));
    return this.branches.branch(
      values.is(value, stops),
      () => values.of(SKIPPED),
      () => follow(values.narrow(value)),
    );
  }

  private call(node: ast.CallExpression, scope: Scope): Value {
    const { callee } = node;
    const list = () => node.arguments.map((argument) => this.evaluate(argument, scope));
    const members = this.members(node, scope);
    const call = (value: Value, self?: Value) =>
      this.link(value, node.optional, (fn) => {
        const values = list();
        return members.use(fn, 'calls', (thing) => thing.call?.(values, self));
      });
    if (callee.type !== 'MemberExpression') return call(this.evaluate(callee, scope));
    return this.link(this.evaluate(callee.object, scope), callee.optional, (owner) =>
      members.invoke(owner, this.key(callee.property, callee.computed, scope), list, call),
    );
  }

  private literal(node: ast.ArrayExpression | ast.ObjectExpression, scope: Scope): Value {
    const { branches, values } = this;
    if (node.type === 'ArrayExpression') {
      const items = node.elements.map((part) => (part ? this.evaluate(part, scope) : values.undefined));
      return values.of(localArray(branches, items));
    }
    const entries = node.properties.map((part) => {
      if (part.type !== 'Property') throw refuseSyntax(scope.source, part);
      const [first, ...rest] = this.key(part.key, part.computed, scope);
      const key =
        first?.type === NUMBER && first.node!.op === 'constant' ? String(first.node!.data) : first?.type;
      if (typeof key !== 'string' || rest.length > 0 || part.kind !== 'init' || key === '__proto__')
        throw scope.source.refuse(
          part,
          'has a computed key, an accessor or a prototype in an object',
          LEAVE_IT,
        );
      return [key, this.evaluate(part.value, scope)] as const;
    });
    return values.of(localObject(branches, entries));
  }
}
