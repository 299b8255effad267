import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Term } from '@ordo-ecs/query';
import { Branches } from '../graph/branches.js';
import { neededBy, type Plan } from '../graph/plan.js';
import { BOOLEAN, type Thing, type Value } from '../graph/values.js';
import { Functions } from '../source/functions.js';
import { quote, Unsupported } from '../unsupported.js';
import { requireIndependentRows, Views } from './views.js';

/** A query or a transformer, as far as its callback can tell. */
export interface Signature {
  readonly terms: readonly Term[];
  /** The terms that pass an argument. */
  readonly passing: readonly Term[];
  /** Whether the callback's answer accepts or rejects the entity. */
  readonly picks: boolean;
  /** The components whose values belong to the pass. */
  readonly owned: readonly AnyComponent[];
  /** The field that an accessor of this world reads. */
  fieldOf(accessor: object): { readonly component: AnyComponent; readonly field: Field } | undefined;
}

export interface Trace {
  readonly plan: Plan;
  /** The inputs that the callback reads, as they were. */
  readonly used: ReadonlyMap<string, unknown>;
}

/** Reads a callback's source, and works out what it does to a row. It throws `Unsupported` if it cannot. */
export function trace(signature: Signature, inputs: object | undefined, callback: object): Trace {
  const branches = new Branches();
  const { graph, values } = branches;
  const functions = new Functions(branches);
  const views = new Views(branches);
  const used = new Map<string, unknown>();
  const fixed = new Map<unknown, Value>();

  function inputOf(key: string, value: unknown): Value {
    if (typeof value === 'number') return values.number(graph.node({ op: 'input', data: key }));
    if (typeof value === 'boolean')
      return values.boolean(graph.apply('truthy', graph.node({ op: 'input', data: key })));
    if (value == null || typeof value === 'string') return values.of(value);
    if (!fixed.has(value)) fixed.set(value, fixedInputOf(key, value));
    return fixed.get(value)!;
  }
  function fixedInputOf(key: string, value: object): Value {
    if (typeof value === 'function') return functions.read(`The helper ${quote(key)}`, value);
    const accessed = typeof value === 'object' && signature.fieldOf(value);
    if (accessed) return values.of(views.accessor(key, accessed.component, accessed.field));
    throw new Unsupported(
      `The input ${quote(key)} is not a number, a boolean, a function or a field accessor of this world`,
      'Pass the numbers that the callback needs one by one',
    );
  }
  const inputsObject: Thing = {
    kind: 'thing',
    label: 'the inputs',
    get(key) {
      const property = Object.getOwnPropertyDescriptor(inputs, key);
      if (property === undefined || !('value' in property)) {
        throw new Unsupported(
          `The callback reads ${quote(key)}, which is not a plain property of the inputs`,
          'Add it to them',
        );
      }
      used.set(key, property.value);
      return inputOf(key, property.value);
    },
  };

  const matches = views.matches(signature.terms);
  const [{ type: fn }] = functions.read('The callback', callback);
  const answer = (fn as Thing).call!([
    values.number(graph.node({ op: 'entity' })),
    ...signature.passing.map((term) => views.argumentOf(term)),
    ...(inputs ? [values.of(inputsObject)] : []),
  ]);
  if (signature.picks) branches.fail(graph.not(values.is(answer, (type) => type === BOOLEAN)));
  const { failures } = branches;
  if (failures.includes(undefined)) {
    throw new Unsupported(
      'The callback fails for every entity: it throws, assigns a value of the wrong type, or does not answer with a boolean',
      'Run it to see the error',
    );
  }

  const accepts = signature.picks ? values.toBoolean(answer) : undefined;
  const { writes, staged, filled } = views.changes(accepts ?? graph.true);
  const results = [
    ...writes.flatMap(({ value, before, present }) => [value, before, present]),
    ...[...staged, ...filled].map(({ value }) => value),
  ];
  const nodes = neededBy([matches, accepts ?? graph.true, ...results], failures);
  const plan = { matches, writes, accepts, staged, filled, failures, nodes };
  requireIndependentRows(plan, signature.owned);
  return { plan, used };
}
