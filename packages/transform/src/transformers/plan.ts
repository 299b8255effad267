import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Failure, Result } from '@ordo-ecs/core';
import type { Term } from '@ordo-ecs/query';
import { Access, StopIfAsync, makeLoopCache, refuseAsync, refuseCallback } from '@ordo-ecs/query/internal';
import type {
  Binding,
  Callback,
  CallbackLoop,
  LoopCache,
  LoopContext,
  RecentLoops,
} from '@ordo-ecs/query/internal';
import { Changes } from './changes.js';
import { AcceptComplete, AcceptTrue } from './results.js';
import type { Picker } from './results.js';
import { Transaction } from './transaction.js';
import type { Transfer } from './transfer.js';

/** One way of running callbacks. Without a picker, every row that a callback returns from is accepted. */
export interface Visit {
  readonly sites: LoopCache;
  readonly picker: Picker | undefined;
}

/** What all transformers with one list of terms share. */
export class TransformPlan {
  readonly context: LoopContext;
  readonly access: Access;
  readonly transaction: Transaction;
  readonly each: Visit;
  readonly where: Visit;
  private readonly changes: Changes;
  private readonly required: readonly { component: AnyComponent; field: Field }[];

  constructor(context: LoopContext, terms: readonly Term[]) {
    const access = new Access(context.store, 'transform', terms);
    const changes = new Changes(terms, access.label);
    const objects = changes.added.flatMap((component) =>
      component.fields.filter(({ object }) => object).map((field) => ({ component, field })),
    );
    const visit = (picker: Picker | undefined) => ({
      sites: makeLoopCache(context, access, picker ?? new StopIfAsync()),
      picker,
    });
    this.context = context;
    this.access = access;
    this.changes = changes;
    this.transaction = new Transaction(context, access, changes);
    this.required = objects.filter(({ field }) => field.object!.required);
    this.each = visit(objects.length > 0 ? new AcceptComplete() : undefined);
    this.where = visit(new AcceptTrue(context.store.reporter, access.label, objects.length > 0));
  }

  run(): Result<number> {
    const { transaction } = this;
    const refusal = transaction.checkRegistered() ?? this.checkRequired() ?? transaction.open();
    if (refusal !== undefined) return refusal;
    const { steps, stepCount } = transaction;
    let accepted: number;
    try {
      for (let index = 0; index < stepCount; index++) steps[index].completeAll();
      for (let index = 0; index < stepCount; index++) steps[index].acceptFirst(steps[index].size);
    } finally {
      accepted = transaction.close();
    }
    return accepted;
  }

  visit({ sites, picker }: Visit, callback: Callback, recent: RecentLoops): Result<number> {
    const { transaction, access } = this;
    const { reporter } = this.context.store;
    const refusal =
      transaction.checkRegistered() ??
      (typeof callback === 'function'
        ? transaction.open()
        : refuseCallback(reporter, access.label, callback));
    if (refusal !== undefined) return refusal;
    let wasAsync = false;
    let accepted: number;
    try {
      const site = recent.find(sites, callback);
      for (let index = 0; index < transaction.stepCount && !wasAsync; index++) {
        wasAsync = this.visitStep(site, transaction.steps[index], picker, callback);
      }
    } finally {
      accepted = transaction.close();
    }
    return wasAsync ? refuseAsync(reporter, access.label) : accepted;
  }

  /** The site's views on a step of the open pass. */
  bind(site: CallbackLoop, step: Transfer): Binding {
    const binding = site.bind(this.transaction.archetypes)[step.index];
    binding.prepare(step.source.entities, step.staged.length > 0 ? step : undefined);
    return binding;
  }

  forget(): void {
    this.each.sites.forget();
    this.where.sites.forget();
    this.transaction.forget();
  }

  private visitStep(
    site: CallbackLoop,
    step: Transfer,
    picker: Picker | undefined,
    callback: Callback,
  ): boolean {
    const binding = this.bind(site, step);
    let finished = false;
    if (picker !== undefined) (picker.step = step).expectPicks();
    try {
      finished = binding.run(callback, 0, step.size, step) < 0;
    } finally {
      if (picker === undefined) step.acceptFirst(finished ? step.size : binding.rowsDone());
      else picker.step = undefined;
      binding.park();
    }
    return !finished;
  }

  /** `run` has no callback to set required fields, so it is refused if any match would need one. */
  private checkRequired(): Failure | undefined {
    const { required } = this;
    for (let index = 0; index < required.length; index++) {
      const archetypes = this.access.selection.archetypes();
      for (let match = 0; match < archetypes.length; match++) {
        const { count, members } = archetypes[match];
        if (count > 0 && this.changes.replaces(required[index].component, members))
          return this.refuseRun(index);
      }
    }
    return undefined;
  }

  private refuseRun(index: number): Failure {
    const { component, field } = this.required[index];
    const message = () =>
      `run() of ${this.access.label} cannot set the required ${component.name}.${field.name}. Use each(), and set it there.`;
    return this.context.store.reporter.misuse('transform_incomplete', message, { component: component.name });
  }
}
