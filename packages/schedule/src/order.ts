import { setupError } from '@ordo-ecs/core';
import { PHASES } from './system.js';
import type { ScheduledSystem } from './system.js';

/** A system among its constraints. */
interface SystemNode {
  readonly system: ScheduledSystem;
  /** Its place in the order of adding. */
  readonly rank: number;
  readonly earlier: SystemNode[];
  readonly later: SystemNode[];
  /** How many of `earlier` have no place yet. */
  waiting: number;
}

function link(systems: ReadonlyMap<string, ScheduledSystem>): SystemNode[] {
  const nodes = Array.from(systems.values(), (system, rank): SystemNode => ({
    system,
    rank,
    earlier: [],
    later: [],
    waiting: 0,
  }));
  const byName = new Map(nodes.map((node) => [node.system.name, node]));
  for (const node of nodes) {
    const { system } = node;
    for (const side of ['before', 'after'] as const) {
      for (const name of system[side]) {
        const claim = `System ${system.label} is to run ${side} ${JSON.stringify(name)}`;
        const other = byName.get(name);
        if (other === undefined) {
          throw setupError(`${claim}, but no system has that name. Add it, or drop the constraint.`);
        }
        const [first, second] = side === 'before' ? [node, other] : [other, node];
        const [early, late] = [first.system.phase, second.system.phase];
        if (PHASES.indexOf(early) > PHASES.indexOf(late)) {
          throw setupError(
            `${claim}, but the phase '${late}' comes before '${early}'. Change a phase, or drop the constraint.`,
          );
        }
        // The phases see to a constraint between them, which must not move a system within its own.
        if (early !== late) continue;
        first.later.push(second);
        second.waiting = second.earlier.push(first);
      }
    }
  }
  return nodes;
}

/** Every waiting system waits for another, so following them from any one leads into a cycle. */
function cycleError(nodes: readonly SystemNode[]): Error {
  const isWaiting = ({ waiting }: SystemNode) => waiting > 0;
  const path = new Set<SystemNode>();
  let node = nodes.find(isWaiting)!;
  for (; !path.has(node); node = node.earlier.find(isWaiting)!) path.add(node);
  const walked = [...path];
  const labels = [...walked.slice(walked.indexOf(node)), node].map(({ system }) => system.label);
  return setupError(`These systems form a cycle: ${labels.join(' after ')}. Drop one of the constraints.`);
}

/** The systems of each phase, in running order: the next is always the first added whose constraints are met. */
export function sortSystems(systems: ReadonlyMap<string, ScheduledSystem>): ScheduledSystem[][] {
  const nodes = link(systems);
  // The last added come first, so that the next system is popped.
  const ready = nodes.filter(({ waiting }) => waiting === 0).reverse();
  const order: ScheduledSystem[] = [];
  for (let node; (node = ready.pop());) {
    order.push(node.system);
    for (const later of node.later) {
      if (--later.waiting > 0) continue;
      let place = ready.length;
      while (place > 0 && ready[place - 1].rank < later.rank) place--;
      ready.splice(place, 0, later);
    }
  }
  if (order.length < nodes.length) throw cycleError(nodes);
  return PHASES.map((phase) => order.filter((system) => system.phase === phase));
}
