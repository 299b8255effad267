import { IntBuffer } from '@ordo-ecs/archetype/internal';
import type { RelationLinks } from '@ordo-ecs/archetype/internal';
import type { Entity, EntityPool } from '@ordo-ecs/entity';
import { requireAnswer } from './rules.js';
import type { Rules } from './rules.js';

const UNASKED = 0;
const SHOWN = 1;
const HIDDEN = 2;

/** Finds out which entities a client may see. */
export class Sight {
  private readonly pool: EntityPool;
  private readonly rows = new IntBuffer();
  /** By slot, for `hideWith`. */
  private verdicts: Uint8Array | undefined = undefined;

  constructor(pool: EntityPool) {
    this.pool = pool;
  }

  /** The places of the visible ones among some entities, for a client that has `visible`. */
  select(handles: Int32Array, { visible, ask, hideWith }: Rules): Int32Array {
    const rows = this.rows.reserve(handles.length);
    const shown = rows.slice(0, ask!.for(handles.length)(handles, rows));
    if (hideWith.length === 0) return shown;
    const { slotMask, capacity, used } = this.pool;
    const verdicts = (this.verdicts ??= new Uint8Array(capacity)).fill(UNASKED, 0, used);
    for (let row = 0; row < handles.length; row++) verdicts[handles[row] & slotMask] = HIDDEN;
    for (const row of shown) verdicts[handles[row] & slotMask] = SHOWN;
    this.hideSources(
      Array.from(shown, (row) => handles[row] as Entity),
      visible!,
      hideWith,
    );
    return shown.filter((row) => verdicts[handles[row] & slotMask] === SHOWN);
  }

  /** Goes up from the entities that are shown, and then down from those under a hidden one. So cycles need no care. */
  private hideSources(
    shown: Entity[],
    visible: (entity: Entity) => boolean,
    relations: readonly RelationLinks[],
  ): void {
    const { slotMask } = this.pool;
    const verdicts = this.verdicts!;
    const hidden: Entity[] = [];
    // Both loops also visit the entities that they add.
    for (const entity of shown) {
      for (const links of relations) {
        const target = links.targetOf(entity);
        if (target === 0) continue;
        if (verdicts[target & slotMask] === UNASKED) {
          const isShown = requireAnswer('visible', visible(target));
          verdicts[target & slotMask] = isShown ? SHOWN : HIDDEN;
          if (isShown) shown.push(target);
        }
        if (verdicts[target & slotMask] === HIDDEN) hidden.push(entity);
      }
    }
    for (const entity of hidden) {
      if (verdicts[entity & slotMask] !== SHOWN) continue;
      verdicts[entity & slotMask] = HIDDEN;
      for (const links of relations) for (const source of links.sourcesOf(entity)) hidden.push(source);
    }
  }
}
