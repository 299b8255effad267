import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, Registration, Shape } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import { Lock } from '@ordo-ecs/query/internal';
import type { Access, LoopContext } from '@ordo-ecs/query/internal';
import type { Changes } from './changes.js';
import { Transfer } from './transfer.js';
import type { Destination } from './transfer.js';

/**
 * One pass of a transformer over storage. `open` does all that can be refused: it makes the targets and
 * reserves their rows. Nothing moves until `close`, which cannot be refused.
 */
export class Transaction {
  readonly hold: Lock;
  /** The matches when the pass opened. */
  archetypes: readonly Archetype[] = [];
  /** The first `stepCount` are the steps of the open pass, in visit order. */
  readonly steps: Transfer[] = [];
  stepCount = 0;
  private readonly context: LoopContext;
  private readonly access: Access;
  private readonly changes: Changes;
  private readonly known = new Map<Archetype, Transfer>();
  private readonly destinations = new Map<Archetype, Destination>();
  private isRegistered = false;

  constructor(context: LoopContext, access: Access, changes: Changes) {
    this.context = context;
    this.access = access;
    this.changes = changes;
    this.hold = new Lock(access.label, access.selection, access.reads);
    this.hold.owned = changes.owned;
  }

  checkRegistered(): Failure | undefined {
    return this.isRegistered ? undefined : this.findUnregistered();
  }

  open(): Failure | undefined {
    const refusal = this.context.guard.refuseNested(this.access.label) ?? this.listSteps() ?? this.reserve();
    if (refusal !== undefined) return refusal;
    const { steps, stepCount } = this;
    const { guard, store } = this.context;
    for (let index = 0; index < stepCount; index++) {
      const { source } = steps[index];
      if (source.id === 0) store.rows.listEmpty(store.rows.reserveList(source.count));
      else guard.observe(source);
    }
    for (let index = 0; index < stepCount; index++) steps[index].stage();
    guard.enter(this.hold);
    return undefined;
  }

  /** Commits the accepted entities, and returns how many there are. */
  close(): number {
    const { steps, stepCount } = this;
    let accepted = 0;
    this.context.guard.leave(this.hold);
    this.hold.close = undefined;
    for (let index = stepCount - 1; index >= 0; index--) {
      const step = steps[index];
      accepted += step.pickedCount;
      if (this.changes.despawns) step.destroy();
      // Entities that stay come first: arrivals may later shift their rows.
      else if (step.destination === undefined) step.commit();
    }
    for (let index = 0; index < stepCount; index++)
      if (steps[index].destination !== undefined) steps[index].commit();
    for (let index = 0; index < stepCount; index++) steps[index].unstage();
    this.context.store.rows.announce();
    return accepted;
  }

  /** Lets go of working memory. */
  forget(): void {
    this.known.clear();
    this.steps.length = 0;
  }

  private findUnregistered(): Failure | undefined {
    const { registry } = this.context.store;
    const unknown = [...this.changes.added, ...this.changes.removed].find((entry) => !registry.find(entry));
    this.isRegistered = unknown === undefined;
    return unknown && registry.refuse(unknown);
  }

  private listSteps(): Failure | undefined {
    const archetypes = (this.archetypes = this.access.selection.archetypes());
    let count = 0;
    for (let index = 0; index < archetypes.length; index++) {
      const source = archetypes[index];
      if (source.count === 0) continue;
      let step: Transfer | undefined = this.steps[count];
      if (step?.source !== source) step = this.known.get(source);
      if (step === undefined) {
        const refusal = this.makeSteps();
        if (refusal !== undefined) return refusal;
        step = this.known.get(source)!;
      }
      step.index = index;
      step.size = source.count;
      step.pickedCount = 0;
      if (step.destination !== undefined) step.destination.demand = 0;
      this.steps[count++] = step;
    }
    this.stepCount = count;
    return undefined;
  }

  /** Makes the step, and the target, of each non-empty source that has none yet. */
  private makeSteps(): Failure | undefined {
    const { changes, destinations, known } = this;
    const { store } = this.context;
    const { graph, registry } = store;
    const lookUp = (components: readonly AnyComponent[]) =>
      components.map((c) => registry.find(c) as Registration);
    const targetOf = (source: Archetype): Shape =>
      changes.despawns
        ? source
        : graph.shapeOf([...source.registrations, ...lookUp(changes.added)], lookUp(changes.removed));
    const sources = this.archetypes.filter((source) => source.count > 0 && !known.has(source));
    const shapes = sources.map(targetOf);
    const refusal = graph.checkBudgets(shapes);
    if (refusal !== undefined) return refusal;
    for (const [index, source] of sources.entries()) {
      const archetype = graph.obtain(shapes[index], shapes[index] === source ? 0 : source.count);
      if (isFailure(archetype)) return archetype;
      if (!destinations.has(archetype)) destinations.set(archetype, { archetype, demand: 0 });
      const destination = archetype === source ? undefined : destinations.get(archetype);
      known.set(source, new Transfer(store, changes, source, destination));
    }
    return undefined;
  }

  private reserve(): Failure | undefined {
    const { steps, stepCount, hold } = this;
    hold.lockNoTarget();
    for (let index = 0; index < stepCount; index++) {
      const { destination, size } = steps[index];
      if (destination === undefined) continue;
      hold.lockTarget(destination.archetype);
      // Every earlier source keeps its share of the spare rows, whether or not it stages anything.
      steps[index].base = destination.demand;
      destination.demand += size;
    }
    for (let index = 0; index < stepCount; index++) {
      const { destination } = steps[index];
      if (destination === undefined) continue;
      const { archetype, demand } = destination;
      const refusal = this.context.store.rows.reserve(archetype, archetype.count + demand);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }
}
