import type { Branches } from '../graph/branches.js';
import { isSame, type Value } from '../graph/values.js';
import type { Node, Sequence } from '../ir/node.js';
import { operationOf } from '../operations/table.js';

/** More would cost the listing more than they are likely to save. */
const MAX_SIEVES = 2;

/** An integer of each member that must be, or must not be, a value of the searching row's. */
export interface Sieve {
  readonly sequence: Sequence;
  readonly isWanted: boolean;
  readonly value: Node;
}

/** Gives `accept`'s answer for a member, with `assumed` in place of its number in that sequence. */
type Ask = (member: Node, assumed?: Sieve) => Value;

function below(root: Node): Set<Node> {
  const nodes = new Set([root]);
  for (const { operands } of nodes) for (const operand of operands) nodes.add(operand);
  return nodes;
}

/**
 * Finds tests, such as `other.unit.team !== unit.team`, without which `accept` refuses a member. The listing makes
 * those for four members at once, so that a unit among friends need not look at each (strategy).
 */
export function sievesOf(branches: Branches, ask: Ask): Sieve[] {
  const { graph, values } = branches;
  const member = graph.node({ op: 'member' }, [graph.node({ op: 'entity' }), graph.number(branches.time++)]);
  const { result, writes } = branches.side(graph.true, () => ask(member));
  // It must be asked about every member if it does anything but answer.
  for (const [{ value }, written] of writes) if (!value || !written || !isSame(value, written)) return [];
  const accepts = values.toBoolean(result);

  const isOfRow = (value: Node) =>
    [...below(value)].every(
      (node) =>
        node.id < member.id || (node !== member && !operationOf(node).isCostly && node.op !== 'result'),
    );

  function sieveOf(test: Node, [own, value]: readonly Node[]): Sieve[] {
    if (own.op !== 'element' || own.operands[0] !== member) return [];
    // The value is computed before the search, so it cannot wait for a member, a loop or a branch of `accept`.
    if (!isOfRow(value)) return [];
    const sequence = own.data;
    if (sequence.storage[0] === 'f' || sequence.storage === 'u32') return [];
    if (graph.on(graph.pathWith(accepts), () => graph.decide(test)))
      return [{ sequence, isWanted: true, value }];
    const sieve = { sequence, isWanted: false, value };
    let isRefused = false;
    branches.side(graph.apply('eq', value, value), () => {
      isRefused = graph.decide(values.toBoolean(ask(member, sieve))) === false;
    });
    return isRefused ? [sieve] : [];
  }

  const tests = [...below(accepts)].filter(({ op }) => op === 'eq');
  const sieves = tests.flatMap((test) => [
    ...sieveOf(test, test.operands),
    ...sieveOf(test, [...test.operands].reverse()),
  ]);
  // Asking for a node again puts it on the current path.
  for (const { value } of sieves)
    for (const node of below(value)) if (node.id > member.id) graph.node(node, node.operands);
  return sieves.slice(0, MAX_SIEVES);
}
