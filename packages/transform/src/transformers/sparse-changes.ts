import type { AnyComponent } from '@ordo-ecs/archetype';
import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { ListCopier, SparseSet, Store, Table } from '@ordo-ecs/archetype/internal';
import type { PassChanges } from './changes.js';
import type { PickList } from './picks.js';

interface SparseGain {
  readonly set: SparseSet;
  /** Whether an entity that has the component keeps its values. */
  readonly keeps: boolean;
  readonly delivery: ListCopier | undefined;
}

/** What a transformer does to the sparse components of the entities that it accepts, in whatever archetype. */
export class SparseChanges {
  private readonly gains: readonly SparseGain[];
  private readonly losses: readonly SparseSet[];
  private readonly rows = new IntBuffer();

  constructor({ registry, edges }: Store, changes: PassChanges, staging: Table) {
    const lookUp = (components: readonly AnyComponent[]) =>
      registry.findAll(components).filter(({ sparse }) => sparse);
    this.gains = lookUp(changes.added).map((registration) => {
      const { component, sparse } = registration;
      const delivery = component.isTag
        ? undefined
        : edges.delivery(staging, sparse!.table, [registration], 'both');
      return { set: sparse!, keeps: !changes.inserted.includes(component), delivery };
    });
    this.losses = changes.despawns ? [] : lookUp(changes.removed).map(({ sparse }) => sparse!);
  }

  /** Call it before the entities move, while `picks` still holds their handles. */
  commit(picks: PickList): void {
    const { gains, losses } = this;
    if (gains.length + losses.length === 0) return;
    const { entities, pickedCount, base } = picks;
    const picked = picks.list();
    for (let index = 0; index < losses.length; index++)
      losses[index].removeMany(entities, picked, pickedCount);
    for (let index = 0; index < gains.length; index++) {
      const { set, keeps, delivery } = gains[index];
      const rows = this.rows.reserve(pickedCount);
      set.addMany(entities, picked, pickedCount, rows, keeps);
      delivery?.for(pickedCount)(picked, rows, pickedCount, base, 0);
      set.table.dropReferences(0, 1);
    }
  }
}
