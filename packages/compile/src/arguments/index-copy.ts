import { IntBuffer, type TypedColumn } from '@ordo-ecs/archetype/internal';
import type { CellLayout, IndexMembers } from '@ordo-ecs/spatial/internal';
import type { Grid, Sequence, Storage } from '../ir/node.js';

const INTEGERS: readonly (keyof CellLayout)[] = ['strideY', 'strideZ', 'size'];
// prettier-ignore
const FLOATS: readonly (keyof CellLayout)[] = ['scaleX', 'scaleY', 'scaleZ', 'minX', 'minY', 'minZ', 'maxX', 'maxY', 'maxZ', 'height'];

/** The arrays of a spatial index that programs read. */
export class IndexCopy implements Grid {
  readonly name: string;
  readonly layout: CellLayout;
  readonly coordinates: readonly Sequence[];
  readonly starts: Sequence;
  readonly handles: Sequence;
  /** The members that a search of any radius can find. */
  readonly living: Sequence;
  private readonly members: IndexMembers;
  private readonly integers = new Int32Array(INTEGERS.length);
  private readonly floats = new Float64Array(FLOATS.length);
  private readonly settings: readonly Sequence[];
  private readonly list = new IntBuffer();
  private listed = 0;
  private listVersion = -1;

  constructor(name: string, members: IndexMembers) {
    const { grid, table, setup } = members;
    const sequence = (part: string, storage: Storage, array: () => TypedColumn, length: () => number) => ({
      name: `${name}.${part}`,
      storage,
      array,
      length,
    });
    this.name = name;
    this.layout = grid.layout;
    this.members = members;
    this.coordinates = setup.axes.map((axis, index) =>
      sequence(
        axis.name,
        'f64',
        () => grid.coordinates[index] as TypedColumn,
        () => members.count,
      ),
    );
    this.starts = sequence(
      'starts',
      'i32',
      () => grid.starts,
      () => grid.layout.size + 1,
    );
    this.handles = sequence(
      'entity',
      'i32',
      () => table.entities,
      () => members.count,
    );
    this.living = sequence(
      'living',
      'i32',
      () => this.list.data,
      () => this.listLiving(),
    );
    this.settings = [
      sequence(
        'integers',
        'i32',
        () => this.integers,
        () => INTEGERS.length,
      ),
      sequence(
        'floats',
        'f64',
        () => this.floats,
        () => FLOATS.length,
      ),
    ];
  }

  /** Where a number of the layout is. */
  setting(key: keyof CellLayout): [Sequence, number] {
    return INTEGERS.includes(key)
      ? [this.settings[0], INTEGERS.indexOf(key)]
      : [this.settings[1], FLOATS.indexOf(key)];
  }

  prepare(): boolean {
    const { members, integers, floats } = this;
    if (members.epoch !== members.store.pool.epoch) return false;
    members.sweepDead();
    // By name, in the order of the lists above, because a read by key would box each number.
    const { layout } = this;
    integers[0] = layout.strideY;
    integers[1] = layout.strideZ;
    integers[2] = layout.size;
    floats[0] = layout.scaleX;
    floats[1] = layout.scaleY;
    floats[2] = layout.scaleZ;
    floats[3] = layout.minX;
    floats[4] = layout.minY;
    floats[5] = layout.minZ;
    floats[6] = layout.maxX;
    floats[7] = layout.maxY;
    floats[8] = layout.maxZ;
    floats[9] = layout.height;
    return true;
  }

  private listLiving(): number {
    const { grid, version } = this.members;
    if (version === this.listVersion) return this.listed;
    const xs = grid.coordinates[0];
    const placed = grid.starts[grid.layout.size];
    const list = this.list.reserve(placed);
    let count = 0;
    for (let member = 0; member < placed; member++) if (!Number.isNaN(xs[member])) list[count++] = member;
    this.listVersion = version;
    return (this.listed = count);
  }
}
