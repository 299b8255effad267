import type { Allocation } from '@ordo-ecs/archetype';
import type { Archetype, Shifter, ShiftingAllocator } from '@ordo-ecs/archetype/internal';
import { finalizer } from '@ordo-ecs/core';
import { RunShifter } from './run-shifter.js';
import { PAGE_BYTES, scratchBytesFor, Slab } from './slab.js';

const ALIGNMENT = 32;

// Each WebAssembly memory takes gigabytes of address space for its guard regions, so slabs should be few.
const FIRST_SLAB_PAGES = 4;
const GROWTH = 4;
const LARGEST_SHARED_SLAB_PAGES = 1024;

/** Under 64 KiB, under 1 MiB, under 16 MiB, and so on. */
const sizeClassOf = (byteLength: number) => Math.max(0, Math.floor(Math.log2(byteLength) / 4) - 3);

export const aligned = (byteLength: number): number =>
  Math.max(1, Math.ceil(byteLength / ALIGNMENT)) * ALIGNMENT;

const pagesIn = (slabs: Iterable<Slab>) => [...slabs].reduce((sum, { pages }) => sum + pages, 0);

/** Keeps allocations of like size together, so that a small one does not hold on to a large slab. */
export class SlabAllocator implements ShiftingAllocator {
  readonly slabs = new Map<ArrayBufferLike, Slab>();
  /** The slab that compiled callbacks run in, once one has. New columns go there if they fit. */
  home: Slab | undefined = undefined;
  /** Goes up whenever an address may have changed. */
  version = 0;
  /** How many threads may run a program at once, each with an area of its own. */
  readonly areas: number;
  private readonly maxPages: number;
  private readonly shifter = new RunShifter();
  /** A world is never closed, so its columns are freed when it has been collected. */
  private readonly dropped = finalizer<Allocation>((allocation) => this.free(allocation));

  constructor(maxPages: number, areas: number) {
    this.areas = areas;
    this.maxPages = maxPages;
  }

  allocate(byteLength: number): Allocation | undefined {
    const padded = aligned(byteLength);
    const alike = [...this.slabs.values()].filter(({ sizeClass }) => sizeClass === sizeClassOf(padded));
    return (
      this.allocateIn([this.home, ...alike], padded) ??
      this.allocateIn([this.addSlab(padded, pagesIn(alike))], padded) ??
      this.allocateIn(this.slabs.values(), padded)
    );
  }

  /** Allocates in the first of these slabs that has room. */
  allocateIn(slabs: Iterable<Slab | undefined>, byteLength: number): Allocation | undefined {
    for (const slab of slabs) {
      const allocation = slab?.allocate(aligned(byteLength));
      if (allocation === undefined) continue;
      this.dropped.register(allocation, { ...allocation }, allocation);
      this.version++;
      return allocation;
    }
    return undefined;
  }

  free(allocation: Allocation): void {
    const slab = this.slabs.get(allocation.buffer);
    this.dropped.unregister(allocation);
    slab?.free(allocation.byteOffset);
    this.version++;
    this.dropIfEmpty(slab);
  }

  shifterFor(archetype: Archetype, rowOf: Int32Array, slotMask: number): Shifter | undefined {
    const slab = this.slabs.get(archetype.entities.buffer);
    return slab !== undefined && this.shifter.open(slab, archetype, rowOf, slotMask)
      ? this.shifter
      : undefined;
  }

  dropIfEmpty(slab: Slab | undefined): void {
    if (slab?.bytesInUse !== 0) return;
    this.slabs.delete(slab.buffer);
    if (slab === this.home) this.home = undefined;
  }

  /** A slab with room for twice as much. Under a limit it takes at most half of what is left. */
  addLargeSlab(byteLength: number): Slab | undefined {
    const needed = this.pagesFor(byteLength);
    const most = Math.floor((this.maxPages - pagesIn(this.slabs.values())) / 2);
    return needed > most ? undefined : this.firstPossible([Math.min(2 * needed, most), needed], -1);
  }

  stats() {
    const slabs = [...this.slabs.values()];
    const bytesInUse = slabs.reduce((sum, slab) => sum + slab.bytesInUse, 0);
    return { slabs: slabs.length, bytesReserved: pagesIn(slabs) * PAGE_BYTES, bytesInUse };
  }

  private pagesFor(byteLength: number): number {
    return Math.ceil((scratchBytesFor(this.areas) + byteLength) / PAGE_BYTES);
  }

  private addSlab(byteLength: number, pagesInClass: number): Slab | undefined {
    const needed = this.pagesFor(byteLength);
    const room = this.maxPages - pagesIn(this.slabs.values());
    if (needed > room) return undefined;
    // Under a limit, spare room takes at most half of what is left, so that the other size classes find some.
    const ample = Math.min(pagesInClass * GROWTH || FIRST_SLAB_PAGES, LARGEST_SHARED_SLAB_PAGES, room / 2);
    return this.firstPossible([Math.max(needed, Math.ceil(ample)), needed], sizeClassOf(byteLength));
  }

  private firstPossible(sizes: readonly number[], sizeClass: number): Slab | undefined {
    for (const pages of new Set(sizes)) {
      try {
        const slab = new Slab(pages, sizeClass, this.areas);
        this.slabs.set(slab.buffer, slab);
        return slab;
      } catch {
        // The engine has no room for this size.
      }
    }
    return undefined;
  }
}
