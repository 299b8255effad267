import { setupError } from '@ordo-ecs/core';
import { PHASES } from './system.js';
import type { ScheduledSystem } from './system.js';

/** For each system, those that must run before it. */
type Predecessors = Map<ScheduledSystem, ScheduledSystem[]>;

function findPredecessors(systems: ReadonlyMap<string, ScheduledSystem>): Predecessors {
  const predecessors: Predecessors = new Map([...systems.values()].map((system) => [system, []]));
  for (const system of systems.values()) {
    for (const side of ['before', 'after'] as const) {
      for (const name of system[side]) {
        const claim = `System ${system.label} is to run ${side} ${JSON.stringify(name)}`;
        const other = systems.get(name);
        if (other === undefined) {
          throw setupError(`${claim}, but no system has that name. Add it, or drop the constraint.`);
        }
        const [first, second] = side === 'before' ? [system, other] : [other, system];
        if (PHASES.indexOf(first.phase) > PHASES.indexOf(second.phase)) {
          throw setupError(
            `${claim}, but the phase '${second.phase}' comes before '${first.phase}'. Change a phase, or drop the constraint.`,
          );
        }
        predecessors.get(second)!.push(first);
      }
    }
  }
  return predecessors;
}

/** Every waiting system waits for another, so following them from any one leads into a cycle. */
function cycleError(waiting: ReadonlySet<ScheduledSystem>, predecessors: Predecessors): Error {
  const path = new Set<ScheduledSystem>();
  let [system] = waiting;
  while (!path.has(system)) {
    path.add(system);
    system = predecessors.get(system)!.find((other) => waiting.has(other))!;
  }
  const walked = [...path];
  const labels = [...walked.slice(walked.indexOf(system)), system].map(({ label }) => label);
  return setupError(`These systems form a cycle: ${labels.join(' after ')}. Drop one of the constraints.`);
}

/** The systems of each phase, in running order: the next is always the first added whose constraints are met. */
export function sortSystems(systems: ReadonlyMap<string, ScheduledSystem>): ScheduledSystem[][] {
  const predecessors = findPredecessors(systems);
  return PHASES.map((phase) => {
    const waiting = new Set([...systems.values()].filter((system) => system.phase === phase));
    const takeNext = () => {
      for (const system of waiting) {
        if (predecessors.get(system)!.some((other) => waiting.has(other))) continue;
        waiting.delete(system);
        return system;
      }
      throw cycleError(waiting, predecessors);
    };
    return Array.from({ length: waiting.size }, takeNext);
  });
}
