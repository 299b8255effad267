import type { Part } from '@ordo-ecs/archetype';
import { compositionOf, payloadOf } from '@ordo-ecs/archetype/internal';
import { write } from '@ordo-ecs/query';
import type { Queries, Term, ViewsOf } from '@ordo-ecs/query';
import { QUERY_KINDS, TermCache, requireTerms } from '@ordo-ecs/query/internal';
import type { LoopContext, QueryLayer } from '@ordo-ecs/query/internal';
import { CommandBuffer } from './commands.js';
import { BatchLoop } from './prefabs/batch-loop.js';
import { BatchSpawner } from './prefabs/batch-spawner.js';
import type { BatchSource } from './prefabs/batch-spawner.js';
import { Prefab } from './prefabs/prefab.js';
import type { NeedsCallback, PartViews } from './prefabs/prefab.js';
import { TransformPlan } from './transformers/plan.js';
import { CHANGE_KINDS } from './transformers/terms.js';
import type { TransformTerm } from './transformers/terms.js';
import { QueryTransformer } from './transformers/transformer.js';

/** The transformers, prefabs and command buffers of one store, under the guard of its `Queries`. */
export class Transforms {
  private readonly context: LoopContext;
  private readonly kinds = [...QUERY_KINDS, ...CHANGE_KINDS];
  private readonly plans = new TermCache<TransformPlan>();
  private readonly batches = new TermCache<BatchLoop>();

  constructor(queries: Queries) {
    this.context = queries as QueryLayer;
  }

  transform<const T extends readonly TransformTerm[]>(...terms: T): QueryTransformer<ViewsOf<T>> {
    requireTerms('transform', terms, this.kinds);
    return new QueryTransformer(this.plans.obtain(terms, () => new TransformPlan(this.context, terms)));
  }

  prefab<const P extends readonly Part[]>(...parts: P): Prefab<PartViews<P>, NeedsCallback<P>> {
    const { context } = this;
    const loopOf = (terms: readonly Term[]) =>
      this.batches.obtain(terms, () => new BatchLoop(context, terms));
    const source = compositionOf(parts) as BatchSource | undefined;
    if (source !== undefined) return new Prefab(source.spawner(context, loopOf));
    const payloads = parts.map(payloadOf);
    const loop = loopOf(payloads.map(({ component }) => write(component)));
    return new Prefab(new BatchSpawner(context, loop, payloads));
  }

  commands(): CommandBuffer {
    return new CommandBuffer(this.context);
  }

  /** Lets go of working memory, and of the columns that cached views lock. Call it after `compact()`. */
  forget(): void {
    for (const plan of [...this.plans.values(), ...this.batches.values()]) plan.forget();
  }
}
