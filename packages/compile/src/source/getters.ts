import type { AnyNode } from 'acorn';
import { Source } from './parse.js';

/** A property, be it the object's own or inherited. It calls no getter. */
export function propertyOf(object: object | null, key: string): PropertyDescriptor | undefined {
  return object === null
    ? undefined
    : (Object.getOwnPropertyDescriptor(object, key) ?? propertyOf(Object.getPrototypeOf(object), key));
}

const isModule = (object: object) =>
  Object.hasOwn(object, '__esModule') || propertyOf(object, Symbol.toStringTag as never)?.value === 'Module';

function resultOf(node: AnyNode | null | undefined): AnyNode | null | undefined {
  if (node?.type === 'BlockStatement') return node.body.length === 1 ? resultOf(node.body[0]) : node;
  // Vitest's modules guard against a variable that is not yet declared.
  if (node?.type === 'TryStatement' && !node.finalizer) return resultOf(node.block);
  return node?.type === 'ReturnStatement' ? node.argument : node;
}

/**
 * Whether a getter only returns a variable, as those that bundlers make for a module's exports do. There it may also
 * pass on another module's export. Such a getter is read as a plain property is.
 */
export function isPassive(subject: string, getter: object, owner: object): boolean {
  const result = resultOf(new Source(subject, Function.prototype.toString.call(getter)).root.body);
  const parts =
    result?.type === 'MemberExpression' && isModule(owner) ? [result.object, result.property] : [result];
  return parts.every((part) => part?.type === 'Identifier' || part?.type === 'Literal');
}
