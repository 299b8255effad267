import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Store } from '@ordo-ecs/archetype/internal';
import { membersOf } from '@ordo-ecs/spatial/internal';
import type { Clause } from '@ordo-ecs/query/internal';
import type { Term } from '@ordo-ecs/query';
import type { Grid, Input } from '../ir/node.js';
import { Branches } from '../graph/branches.js';
import { type Plan, planOf } from '../ir/plan.js';
import { BOOLEAN, type Thing, type Value } from '../graph/values.js';
import { Functions } from '../source/functions.js';
import { Outside } from '../source/outside.js';
import { quote, Unsupported } from '../ir/unsupported.js';
import { Neighbours } from './neighbours.js';
import { requireIndependentRows, TermArguments } from './terms.js';

/** A query or a transformer, as far as its callback can tell. */
export interface Signature {
  readonly store: Store;
  readonly clauses: readonly Clause[];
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
  readonly outside: Outside;
  /** The spatial indexes that it names. */
  readonly grids: readonly Grid[];
}

/**
 * Reads a callback's source, and works out what it does to a row. It throws `Unsupported` if it cannot. Unrolling may
 * make so many copies of a loop's body.
 */
export function trace(
  signature: Signature,
  inputs: object | undefined,
  callback: object,
  unrolling: number,
): Trace {
  const branches = new Branches(unrolling);
  const { graph, values } = branches;
  const outside = new Outside();
  const functions = new Functions(branches, outside);
  const views = new TermArguments(branches);
  const grids: Grid[] = [];
  const fixed = new Map<unknown, Value>();

  function inputOf(input: Input): Value {
    const { key, original: value } = input;
    if (typeof value === 'number') return values.number(graph.node({ op: 'input', data: input }));
    if (typeof value === 'boolean')
      return values.boolean(graph.apply('truthy', graph.node({ op: 'input', data: input })));
    if (value == null || typeof value === 'string') return values.of(value);
    if (!fixed.has(value)) fixed.set(value, fixedInputOf(key, value));
    return fixed.get(value)!;
  }
  function fixedInputOf(key: string, value: object): Value {
    if (typeof value === 'function') return functions.read(`The helper ${quote(key)}`, value);
    const members = membersOf(value);
    if (members?.store === signature.store) {
      const { index, copy } = new Neighbours(branches, functions, views.fields, key, members);
      grids.push(copy);
      return values.of(index);
    }
    const accessed = typeof value === 'object' && signature.fieldOf(value);
    if (accessed) return values.of(views.accessor(key, accessed.component, accessed.field));
    throw new Unsupported(
      `The input ${quote(key)} is not a number, a boolean, a function or a field accessor or spatial index of this world`,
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
      return inputOf(outside.read(key, inputs!, key));
    },
  };

  const matches = views.matches(signature.clauses);
  const [{ type: fn }] = functions.read('The callback', callback);
  const answer = (fn as Thing).call!([
    values.number(graph.node({ op: 'entity' })),
    ...signature.passing.map((term) => views.argumentOf(term)),
    ...(inputs ? [values.of(inputsObject)] : []),
  ]);
  if (signature.picks) branches.fail(graph.not(values.is(answer, (type) => type === BOOLEAN)));
  const fails = branches.failures();
  if (fails === graph.true) {
    throw new Unsupported(
      'The callback fails for every entity: it throws, assigns a value of the wrong type, or does not answer with a boolean',
      'Run it to see the error',
    );
  }

  const accepts = signature.picks ? values.toBoolean(answer) : undefined;
  const effects = views.effects(accepts ?? graph.true);
  if (accepts) effects.push({ kind: 'accept', operands: [accepts] });
  if (fails !== graph.false) effects.push({ kind: 'fail', operands: [fails] });
  const plan = planOf(matches, effects);
  requireIndependentRows(plan, signature.owned);
  return { plan, outside, grids };
}
