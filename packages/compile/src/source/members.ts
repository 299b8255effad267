import type * as ast from 'acorn';
import type { Branches } from '../graph/branches.js';
import { BOOLEAN, isNullish, isText, isThing, isVariants, labelOf, NUMBER } from '../graph/values.js';
import type { Thing, Value } from '../graph/values.js';
import type { Node } from '../ir/node.js';
import { LEAVE_IT, quote } from '../ir/unsupported.js';
import type { Scope } from './scope.js';

/** A name, or a number that is known only to the run. */
type Key = string | Node;

const describe = (key: Key) => (typeof key === 'string' ? quote(key) : 'a computed index');

/** Uses objects and functions at one place in the source. On `undefined` or `null`, JavaScript would throw. */
export class MemberAccess {
  private readonly branches: Branches;
  private readonly node: ast.AnyNode;
  private readonly scope: Scope;

  constructor(branches: Branches, node: ast.AnyNode, scope: Scope) {
    this.branches = branches;
    this.node = node;
    this.scope = scope;
  }

  get(owner: Value, keys: Value): Value {
    return this.forEach(keys, (key) =>
      this.use(owner, `reads ${describe(key)} of`, (thing, which) => this.member(thing, key, which)),
    );
  }

  set(owner: Value, keys: Value, value: Value): void {
    this.forEach(keys, (key) =>
      this.use(owner, `assigns to ${describe(key)} of`, (thing) =>
        typeof key !== 'string' ? thing.setAt?.(key, value) : thing.set?.(key, value) ? [] : undefined,
      ),
    );
  }

  /** `list` evaluates the arguments, and `call` calls a member with them. */
  invoke(owner: Value, keys: Value, list: () => Value[], call: (fn: Value, self: Value) => Value): Value {
    const { values } = this.branches;
    return this.forEach(keys, (key) =>
      this.use(owner, `calls ${describe(key)} of`, (thing, which) => {
        if (thing.invoke) return typeof key === 'string' ? thing.invoke(key, list()) : undefined;
        const member = this.member(thing, key, which);
        return member && call(member, values.of(thing, which));
      }),
    );
  }

  /** Acts on the array or the search that a pattern or a loop goes through. */
  iterate(value: Value, action: (thing: Thing) => Value | undefined): Value {
    const advice = 'Go through an array or a search, or use a loop with an index';
    return this.use(
      value,
      'goes through',
      (thing) => {
        const array = thing.iterated?.();
        return array ? this.iterate(array, action) : (thing.items ?? thing.list) && action(thing);
      },
      advice,
    );
  }

  /** `action` gives `undefined` for what cannot be compiled. */
  use(
    value: Value,
    verb: string,
    action: (thing: Thing, which: Node | undefined) => Value | undefined,
    advice?: string,
  ): Value {
    const { branches } = this;
    return branches.split(branches.values.narrow(value), ({ type, node: which }) => {
      if (isNullish(type)) return branches.fail();
      if (!isThing(type))
        throw this.scope.source.refuse(this.node, `${verb} ${labelOf(type)}`, advice ?? LEAVE_IT);
      const result =
        action(type, which) ?? (type.cases && this.use(type.cases(which!), verb, action, advice));
      if (result) return result;
      throw this.scope.source.refuse(this.node, `${verb} ${type.label}`, advice ?? type.advice ?? LEAVE_IT);
    });
  }

  private member(thing: Thing, key: Key, which: Node | undefined): Value | undefined {
    return typeof key === 'string' ? thing.get?.(key, which) : thing.at?.(key);
  }

  /** Takes a branch for each key that a value can be. */
  private forEach(keys: Value, action: (key: Key) => Value): Value {
    const { branches } = this;
    return branches.split(branches.values.narrow(keys), ({ type, node }) => {
      if (type === NUMBER) return action(node!.op === 'constant' ? String(node!.data) : node!);
      if (isVariants(type))
        return branches.choices.among(node!, type.names.length, (at) => action(type.names[at]));
      if (type !== BOOLEAN && !isThing(type)) return action(isText(type) ? type.pin() : String(type));
      throw this.scope.source.refuse(this.node, `uses ${labelOf(type)} as a key`, 'Use a number or a string');
    });
  }
}
