import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Node, Place } from '../ir/node.js';
import { type Plan, writtenPlaces } from '../ir/plan.js';
import { quote, Unsupported } from '../ir/unsupported.js';
import type { Signature } from './signature.js';

/** Whether a node is the look-up of a `via` term on a relation. */
function isTargetUnder(
  relation: AnyComponent | undefined,
  { data: isAccessor, operands: [handle] }: Node,
): boolean {
  return !isAccessor && handle.op === 'load' && handle.data.owner.component === relation;
}

/**
 * Throws if a row would read, by handle, what the loop changes or holds, as the result would depend on the order.
 * A row may read what its parent has written, if parents come first: then it returns their relation.
 */
export function checkDependence(plan: Plan, { owned, hierarchy }: Signature): AnyComponent | undefined {
  const written = writtenPlaces(plan);
  let inherits = false;
  for (const node of plan.nodes) {
    if (node.op !== 'load' && node.op !== 'loadAt' && node.op !== 'has') continue;
    const located = node.operands[Number(node.op === 'loadAt')] as Node | undefined;
    if (located === undefined) continue;
    const { component } = node.op === 'has' ? node.data : node.data.owner;
    const isRead = ({ owner, field, element }: Place) =>
      node.op !== 'has' &&
      owner === node.data.owner &&
      field === node.data.field &&
      (node.op === 'loadAt' || element === node.data.element);
    if (!owned.includes(component) && !written.some(isRead)) continue;
    if (owned.includes(component) || !isTargetUnder(hierarchy, located)) {
      throw new Unsupported(
        `The callback reads another entity's ${quote(component.name)} while the loop changes it, so the order of rows matters`,
        'Write the result to another field, or read a parent through via() with parentsFirst()',
      );
    }
    inherits = true;
  }
  return inherits ? hierarchy : undefined;
}
