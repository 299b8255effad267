import type * as ast from 'acorn';
import type { Branches } from '../graph/branches.js';
import { isNullish, isVariants, NUMBER, type Value } from '../graph/values.js';
import type { Node } from '../ir/node.js';
import type { Outside } from './outside.js';

/** Fewer cases are as quickly tested in turn. */
const FEWEST_CASES = 6;
/** Each clause that falls through is copied for each one before it. */
const MOST_FALLING = 4;

/** A `switch` as a number, and the clause at which each of its values enters. */
export interface CaseTable {
  readonly number: Node;
  readonly entries: ReadonlyMap<number, number>;
}

function fallsThrough(last: ast.Statement | undefined): boolean {
  if (last?.type === 'BlockStatement') return fallsThrough(last.body.at(-1));
  return last !== undefined && !/^(Break|Continue|Return|Throw)/.test(last.type);
}

/** Undefined unless a `switch` is long, and its labels are all constants, or inputs such as a TypeScript enum's members. */
export function tableOf(
  branches: Branches,
  outside: Outside,
  subject: Value,
  cases: readonly ast.SwitchCase[],
  evaluate: (test: ast.Expression) => Value,
): CaseTable | undefined {
  const { graph, values } = branches;
  const [first, ...others] = subject.filter(({ type }) => !isNullish(type));
  const type = first?.type;
  const falling = cases.filter(({ consequent }) => fallsThrough(consequent.at(-1)));
  if (cases.length < FEWEST_CASES || falling.length > MOST_FALLING || others.length > 0) return undefined;
  if (type !== NUMBER && !isVariants(type)) return undefined;

  const labels: [clause: number, key: Node][] = [];
  for (const [clause, { test }] of cases.entries()) {
    if (!test) continue;
    const { result, writes } = branches.side(graph.true, () => evaluate(test));
    const [label] = result;
    if (writes.size > 0 || result.length !== 1) return undefined;
    if (isVariants(type) && typeof label.type === 'string')
      labels.push([clause, values.indexAmong(type.names, label)]);
    else if (type === NUMBER && label.type === NUMBER) labels.push([clause, label.node!]);
    else return undefined;
  }
  if (!labels.every(([, { op }]) => op === 'constant' || op === 'input')) return undefined;

  const entries = new Map<number, number>();
  for (const [clause, label] of labels) {
    const key = (label.op === 'input' ? outside.pin(label.data) : label.data) as number;
    if (!entries.has(key) && !Number.isNaN(key)) entries.set(key, clause);
  }
  // No label has this value.
  const none = graph.number(type === NUMBER ? NaN : -2);
  return { number: values.fold(subject, (each) => each.node ?? none, none), entries };
}
