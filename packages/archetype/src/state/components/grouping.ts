import type { Runs } from '@ordo-ecs/state';
import type { Registration } from '../../store/registry.js';

/** The entities that have exactly one set of table components. */
export interface Group {
  readonly registrations: readonly Registration[];
  /** Their places in the list of all, ascending, or `undefined` if they are all. */
  readonly places: Int32Array | undefined;
  readonly count: number;
}

/** A set of components, as another set and one more. */
interface SetNode {
  readonly parent: SetNode | undefined;
  readonly added: Registration | undefined;
  count: number;
}

/** Moves each member to a new child of its set, and counts them by the set that they leave. */
function moveMembers({ pairs }: Runs, nodeOf: Int32Array, nodeCount: number) {
  const children = new Int32Array(nodeCount);
  const moved = new Int32Array(nodeCount);
  const parents: number[] = [];
  for (let index = 0; index < pairs.length; index += 2) {
    for (let place = pairs[index], end = place + pairs[index + 1]; place < end; place++) {
      const node = nodeOf[place];
      if (moved[node]++ === 0) children[node] = nodeCount + parents.push(node) - 1;
      nodeOf[place] = children[node];
    }
  }
  return { parents, moved };
}

/**
 * Divides `count` entities by their table components, given the places of those that have each. It gives up with
 * `undefined` once there are more than `limit` groups, so a hostile file cannot make it build millions.
 */
export function groupEntities(
  count: number,
  components: readonly { readonly registration: Registration; readonly members: Runs }[],
  limit: number,
): Group[] | undefined {
  const tables = components.filter(({ registration }) => registration.sparse === undefined);
  const common = tables
    .filter(({ members }) => members.count === count)
    .map(({ registration }) => registration);
  if (common.length === tables.length)
    return count === 0 ? [] : [{ registrations: common, places: undefined, count }];
  const nodes: SetNode[] = [{ parent: undefined, added: undefined, count }];
  const nodeOf = new Int32Array(count);
  let inUse = 1;
  for (const { registration, members } of tables.filter(({ members }) => members.count < count)) {
    const { parents, moved } = moveMembers(members, nodeOf, nodes.length);
    for (const number of parents) {
      nodes.push({ parent: nodes[number], added: registration, count: moved[number] });
      if ((nodes[number].count -= moved[number]) > 0) inUse++;
    }
    if (inUse > limit) return undefined;
  }
  return listGroups(nodes, nodeOf, common);
}

function listGroups(nodes: readonly SetNode[], nodeOf: Int32Array, common: readonly Registration[]): Group[] {
  const all = new Int32Array(nodeOf.length);
  const next = new Int32Array(nodes.length);
  const groups: Group[] = [];
  let start = 0;
  nodes.forEach((node, number) => {
    if (node.count === 0) return;
    const registrations = [...common];
    for (let step = node; step.parent !== undefined; step = step.parent) registrations.push(step.added!);
    next[number] = start;
    groups.push({ registrations, places: all.subarray(start, (start += node.count)), count: node.count });
  });
  for (let place = 0; place < nodeOf.length; place++) all[next[nodeOf[place]]++] = place;
  return groups;
}
