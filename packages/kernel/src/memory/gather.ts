import type { Allocator, Table } from '@ordo-ecs/archetype/internal';
import { aligned, type SlabAllocator } from './slab-allocator.js';
import type { Slab } from './slab.js';

/** A home that is this many times as large as its use is left for a smaller one, unless it is small anyway. */
const WASTEFUL = 16;
const SMALL_BYTES = 2 ** 22;

const bufferOf = (table: Table) => table.entities.buffer;
const sum = (sizes: readonly number[]) => sizes.reduce((total, size) => total + aligned(size), 0);

function moveInto(
  allocator: SlabAllocator,
  slab: Slab,
  tables: readonly Table[],
  areas: readonly number[],
): boolean {
  const only: Allocator = {
    allocate: (byteLength) => allocator.allocateIn([slab], byteLength),
    free: (allocation) => allocator.free(allocation),
  };
  const move = (table: Table) =>
    bufferOf(table) === slab.buffer || table.resize(table.reserved, table.reserved, only);
  const grow = (byteLength: number, index: number) => {
    if (slab.area(index, byteLength) === undefined) allocator.version++;
    return slab.growArea(index, aligned(byteLength));
  };
  return slab.memory !== undefined && areas.every(grow) && tables.every(move);
}

/**
 * A WebAssembly function reaches one memory, so this brings tables together in one slab, with work areas of the given
 * sizes. It moves columns, so no loop of their world may be running. It gives `undefined` if there is no room.
 */
export function gather(
  allocator: SlabAllocator,
  all: readonly Table[],
  areas: readonly number[],
): Slab | undefined {
  const tables = all.filter(({ byteLength }) => byteLength > 0);
  const old = allocator.home ?? tables.map((table) => allocator.slabs.get(bufferOf(table))).find(Boolean);
  const outside = tables.filter((table) => bufferOf(table) !== old?.buffer);
  const bytes = (old?.bytesInUse ?? 0) + sum(outside.map(({ byteLength }) => byteLength)) + sum(areas);
  const size = old?.buffer.byteLength ?? 0;
  // Another callback may need far larger work areas than this one, so only a loss of columns is a reason to leave.
  const hasShrunk = old !== undefined && 2 * old.bytesInUse < old.peakBytes;
  const suits = bytes <= size && !(hasShrunk && size > Math.max(SMALL_BYTES, WASTEFUL * bytes));
  if (old && suits && moveInto(allocator, old, tables, areas)) return (allocator.home = old);

  const slab = allocator.addLargeSlab(bytes);
  const isHome = slab !== undefined && moveInto(allocator, slab, tables, areas);
  allocator.dropIfEmpty(isHome ? old : slab);
  return isHome ? (allocator.home = slab) : undefined;
}
