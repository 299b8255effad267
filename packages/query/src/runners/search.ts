import type { Entity } from '@ordo-ecs/entity';
import type { Binding } from '../iteration/binding.js';
import type { Callback } from '../iteration/loop.js';
import type { Matcher } from '../matching/matcher.js';

/** About how many steps of `rowAfter` cost as much as settling one row. */
const STEPS_PER_SETTLED_ROW = 4;
/** A scan often stops at once, so it filters this many rows first, and then twice as many each time. */
const FIRST_ROWS = 16;

/** Calls back for the matches in one archetype, in slot order, and gives the entity that stopped the scan. */
export function search(matcher: Matcher, binding: Binding, callback: Callback): Entity | undefined {
  const { archetype } = binding;
  if (!matcher.usesRows(archetype))
    return matcher.select(archetype) ? visit(matcher, binding, callback) : undefined;
  const { entities, count } = archetype;
  let found: Entity | undefined;
  let start = 0;
  if (!archetype.isSettled) {
    // Rows are put in order only when finding them one by one has cost as much.
    const { slotMask } = matcher.store.pool;
    let slot = -1;
    while (!archetype.isSettled && archetype.searchSteps < STEPS_PER_SETTLED_ROW * count) {
      const row = archetype.rowAfter(slot);
      if (row < 0) return undefined;
      slot = entities[row] & slotMask;
      if (matcher.selectRows(archetype, row, row + 1)) found = visit(matcher, binding, callback);
      if (found !== undefined) return found;
    }
    matcher.store.observe(archetype);
    start = archetype.searchAbove(slot);
  }
  let size = matcher.selection.filter === undefined ? count : FIRST_ROWS;
  for (; start < count && found === undefined; start += size, size *= 2) {
    if (matcher.selectRows(archetype, start, Math.min(start + size, count)))
      found = visit(matcher, binding, callback);
  }
  return found;
}

/** Calls back for what the matcher has selected, and gives the entity that stopped it. */
function visit(matcher: Matcher, binding: Binding, callback: Callback): Entity | undefined {
  const { entities, start, end } = matcher;
  const only = entities[start];
  binding.prepare(entities);
  const index = binding.run(callback, start, end);
  // The callback may have settled a disturbed archetype, in which rows are visited one at a time.
  return index < 0 ? undefined : ((index === start ? only : entities[index]) as Entity);
}
