import { setupError } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Recorded, recorded } from './expression.js';
import { type FieldNode, type Node, type Program, programOf } from './program.js';
import { Recording } from './recording.js';
import type { KernelType } from './types.js';
import { isKernelType, KERNEL_TYPES } from './value-types.js';

export type Body = (...views: object[]) => unknown;

export interface Parameter {
  readonly name: string;
  readonly type: KernelType;
}

type Members = Record<string | symbol, Recorded>;

/** Shows `members` to the body, and gives every misspelt or forbidden access an error of its own. */
function guarded(
  members: Members,
  recording: Recording,
  explainMissing: (name: string) => string,
  assign: (name: string, value: unknown) => Recorded,
): object {
  function check(name: string | symbol): string {
    recording.assertOpen();
    if (!(name in members)) throw setupError(explainMissing(String(name)));
    return name as string;
  }
  return new Proxy(members, {
    get: (_, name) => (typeof name === 'symbol' ? undefined : members[check(name)]),
    set(_, name, value) {
      members[name] = assign(check(name), value);
      return true;
    },
  });
}

function viewObject(
  { component, kind }: Term,
  view: number,
  recording: Recording,
  stores: Map<FieldNode, Node>,
): object {
  const members: Members = Object.create(null);
  const nodes = new Map<string, FieldNode>();
  for (const { name, type, index } of component.fields) {
    if (!isKernelType(type)) continue;
    const node: FieldNode = { kind: 'field', type, view, field: index, uniform: false };
    nodes.set(name, node);
    members[name] = recorded(node, recording);
  }
  const explainMissing = (name: string) =>
    component.fields.some((field) => field.name === name)
      ? `A kernel cannot use ${component.name}.${name}: it works on fields of type ${KERNEL_TYPES.join(', ')}. Change the field's type, or use query.each().`
      : `${component.name} has no field "${name}". The kernel can use: ${[...nodes.keys()].join(', ')}.`;

  return guarded(members, recording, explainMissing, (name, value) => {
    const place = `${component.name}.${name}`;
    if (kind !== 'write') {
      throw setupError(
        `The kernel assigns to ${place}, which it declared read. Use write(${component.name}).`,
      );
    }
    const field = nodes.get(name)!;
    const node = Recorded.consume(value, field.type, recording, place);
    if (node === field) stores.delete(field);
    else stores.set(field, node);
    return recorded(node, recording);
  });
}

function parameterObject(parameters: readonly Parameter[], recording: Recording): object {
  const members: Members = Object.create(null);
  parameters.forEach(({ name, type }, index) => {
    members[name] = recorded({ kind: 'parameter', type, index, uniform: true }, recording);
  });
  const explainMissing = (name: string) =>
    `The kernel has no parameter "${name}". Declare it before the body, as in { ${name}: 'f32' }. The body gets its views and then the parameters, with no entity first.`;
  return guarded(members, recording, explainMissing, (name) => {
    throw setupError(`The kernel assigns to its parameter "${name}". Use a variable of your own.`);
  });
}

/** Runs a kernel's body once, on expressions in place of values. */
export function record(terms: readonly Term[], parameters: readonly Parameter[], body: Body): Program {
  const recording = new Recording();
  const stores = new Map<FieldNode, Node>();
  const objects = terms.map((term, index) => viewObject(term, index, recording, stores));
  try {
    const result = body(...objects, parameterObject(parameters, recording));
    if (result instanceof Promise) {
      // The error below is the report; whatever the rest of the body throws would only repeat it.
      result.catch(() => {});
      throw setupError(
        "A kernel's body returned a promise. It must record everything at once: remove async.",
      );
    }
  } finally {
    recording.close();
  }
  recording.assertAllUsed();
  return programOf(stores);
}
