import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Grid } from '../ir/node.js';
import { Branches } from '../graph/branches.js';
import { type Plan, planOf } from '../ir/plan.js';
import { BOOLEAN, type Thing } from '../graph/values.js';
import { Functions } from '../source/functions.js';
import { Outside } from '../source/outside.js';
import { Unsupported } from '../ir/unsupported.js';
import { checkDependence } from './dependence.js';
import { Inputs } from './inputs.js';
import type { Signature } from './signature.js';
import { TermArguments } from './terms.js';

export interface Trace {
  readonly plan: Plan;
  readonly outside: Outside;
  /** The spatial indexes that it names. */
  readonly grids: readonly Grid[];
  /** The relation under which a row reads what its parent has written. */
  readonly hierarchy: AnyComponent | undefined;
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
  pinsStrings: boolean,
): Trace {
  const branches = new Branches(unrolling);
  const { graph, values } = branches;
  const outside = new Outside();
  outside.pinsStrings = pinsStrings;
  const functions = new Functions(branches, outside);
  const views = new TermArguments(branches);
  const given = new Inputs(branches, outside, functions, views, signature);

  const matches = views.matches(signature.clauses);
  const [{ type: fn }] = functions.readCallback(callback);
  const answer = (fn as Thing).call!([
    values.number(graph.node({ op: 'entity' })),
    ...signature.passing.map((term) => views.argumentOf(term)),
    ...(inputs ? [given.root(inputs)] : []),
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
  effects.push(...given.calls.effects());
  if (accepts) effects.push({ kind: 'accept', operands: [accepts] });
  if (fails !== graph.false) effects.push({ kind: 'fail', operands: [fails] });
  const plan = planOf(matches, effects);
  return { plan, outside, grids: given.grids, hierarchy: checkDependence(plan, signature) };
}
