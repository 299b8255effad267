import type { Specialiser } from './specialiser.js';
import { share } from './template.js';
import type { Copy } from './template.js';
import { COPIED_ROWS } from './thresholds.js';

/** Something that holds arrays which it does not own. */
export interface Dependent {
  /** Called when the arrays have been replaced. */
  forget(): void;
}

export interface ArrayOwner {
  readonly dependents: Set<Dependent>;
}

/** Loops that are closed over the arrays of some owners: shared code at first, and private copies once hot. */
export class Tiered<Loops> implements Dependent {
  private readonly specialiser: Specialiser;
  private readonly owners: readonly ArrayOwner[];
  private readonly bind: (copy: Copy) => Loops;
  private hot: Loops | undefined = undefined;
  private cold: Loops | undefined = undefined;
  private rowsUntilHot = 0;

  constructor(specialiser: Specialiser, owners: readonly ArrayOwner[], bind: (copy: Copy) => Loops) {
    this.specialiser = specialiser;
    this.owners = owners;
    this.bind = bind;
  }

  /** The loops, for a job of this many rows. */
  for(rows: number): Loops {
    const { hot } = this;
    if (hot !== undefined) return hot;
    // Callers inline all that runs often while it is cold, so the rest is in a method of its own.
    return (this.rowsUntilHot -= rows) > 0 ? this.cold! : this.rebind();
  }

  /** Lets go of the arrays. The owners let go of this too, until it is next used. */
  forget(): void {
    this.hot = this.cold = undefined;
    this.rowsUntilHot = 0;
    for (const { dependents } of this.owners) dependents.delete(this);
  }

  private rebind(): Loops {
    const { specialiser } = this;
    if (this.cold === undefined) this.rowsUntilHot += specialiser.threshold(COPIED_ROWS);
    const isHot = this.rowsUntilHot <= 0;
    const loops = this.bind(isHot ? specialiser.copy : share);
    for (const { dependents } of this.owners) dependents.add(this);
    return isHot ? (this.hot = loops) : (this.cold = loops);
  }
}
