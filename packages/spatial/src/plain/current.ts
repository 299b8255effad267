import type { IndexMembers } from '../members/members.js';
import { NeighbourMaker } from './neighbours.js';

/** What plain searches read. It changes only when the copy grows, and when neighbours get code of their own. */
export interface Current {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  /** The same as `ys` in two dimensions. */
  readonly zs: Float64Array;
  readonly starts: Int32Array;
  readonly entities: Int32Array;
  readonly neighbourOf: (member: number) => unknown;
}

/**
 * Keeps an index's `Current`. To V8 a field that is assigned twice is never a constant again, but an inherited one is
 * for as long as the prototype stays. So the values are inherited, and a change replaces the prototype (`boids`).
 */
export class CurrentKeeper {
  readonly current: Current = Object.create({});
  private readonly members: IndexMembers;
  private readonly neighbours: NeighbourMaker;

  constructor(members: IndexMembers) {
    this.members = members;
    this.neighbours = new NeighbourMaker(members, () => this.rebind());
    this.rebind();
  }

  /** Called after each update. */
  refresh(): void {
    this.neighbours.forget();
    if (this.current.entities !== this.members.table.entities) this.rebind();
  }

  private rebind(): void {
    const { grid, table } = this.members;
    const [xs, ys, zs = ys] = grid.coordinates;
    const { starts } = grid;
    const values: Current = {
      xs,
      ys,
      zs,
      starts,
      entities: table.entities,
      neighbourOf: this.neighbours.reader(),
    };
    Object.setPrototypeOf(this.current, values);
  }
}
