import { nameOf, type Node } from './node.js';
import type { Plan } from './plan.js';

function describeData({ op, data }: Node, refer: (node: Node) => string): string[] {
  if (op === 'load' || op === 'loadAt' || op === 'has') return [nameOf(data)];
  if (op === 'element' || op === 'length' || op === 'record') return [data.name];
  if (op === 'search') return [data.grid.name, data.shape];
  if (op === 'carried') return [refer(data.initial), 'then', refer(data.next)];
  return op === 'call' ? [data] : [];
}

/** A plan as text. Constants and inputs stand in place, and what a loop computes is indented. */
export function printPlan({ matches, effects, nodes }: Plan): string {
  const named = nodes.filter(({ op }) => op !== 'constant' && op !== 'input');
  function refer(node: Node): string {
    if (node.op === 'input') return node.data.name;
    if (node.op !== 'constant') return `%${named.indexOf(node)}`;
    return String(node.formula === undefined ? node.data : node.data === 1);
  }
  const lines = [
    ...named.map((node) => [
      '  '.repeat(node.loop?.depth ?? 0) + refer(node),
      '=',
      node.op,
      ...describeData(node, refer),
      ...node.operands.map(refer),
    ]),
    ...(matches.op === 'constant' ? [] : [['where', refer(matches)]]),
    ...effects.map((effect) => [
      effect.kind,
      ...('place' in effect ? [nameOf(effect.place)] : []),
      refer(effect.operands[0]),
    ]),
  ];
  return lines.map((words) => words.join(' ')).join('\n');
}
