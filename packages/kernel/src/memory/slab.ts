import type { Allocation } from '@ordo-ecs/archetype';

export const PAGE_BYTES = 65_536;

/** The start of every slab is never handed out: a running loop finds its parameters there, and then the caller's area. */
export const SCRATCH_BYTES = 4096;
/** The area of each further thread follows. */
export const AREA_BYTES = 768;

export const scratchBytesFor = (threads: number): number => SCRATCH_BYTES + (threads - 1) * AREA_BYTES;

interface Gap {
  start: number;
  end: number;
}

/** A buffer that is divided into allocations. It never grows, because growing would detach their views. */
export class Slab {
  /** Undefined where the engine has no WebAssembly, or no address space left for it. */
  readonly memory: WebAssembly.Memory | undefined;
  readonly buffer: ArrayBuffer;
  readonly words: Int32Array<ArrayBuffer>;
  readonly pages: number;
  /** The size of allocation that it was made for. */
  readonly sizeClass: number;
  /** By columns. Work areas are not counted, as they do not keep the slab alive. */
  bytesInUse = 0;
  /** The most that it has had in use when a column was freed. */
  peakBytes = 0;
  /** Memory that compiled callbacks use during a run. */
  private readonly areas: Gap[] = [];
  /** In ascending order, and no two touch. */
  private readonly gaps: Gap[];
  private readonly lengths = new Map<number, number>();

  /** It is shared memory if it is for several threads. Throws a RangeError when there is no memory of either kind. */
  constructor(pages: number, sizeClass: number, threads: number) {
    this.pages = pages;
    this.sizeClass = sizeClass;
    try {
      this.memory = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: threads > 1 });
    } catch {
      this.memory = undefined;
    }
    this.buffer = this.memory?.buffer ?? new ArrayBuffer(pages * PAGE_BYTES);
    this.words = new Int32Array(this.buffer);
    this.gaps = [{ start: scratchBytesFor(threads), end: this.buffer.byteLength }];
  }

  allocate(byteLength: number): Allocation | undefined {
    const index = this.gaps.findIndex(({ start, end }) => end - start >= byteLength);
    if (index < 0) return undefined;
    const gap = this.gaps[index];
    const byteOffset = gap.start;
    gap.start += byteLength;
    if (gap.start === gap.end) this.gaps.splice(index, 1);
    this.lengths.set(byteOffset, byteLength);
    this.bytesInUse += byteLength;
    return { buffer: this.buffer, byteOffset };
  }

  /** The address of so many bytes that nothing uses, for work during which nothing is allocated. */
  spare(byteLength: number): number | undefined {
    if (byteLength <= SCRATCH_BYTES) return 0;
    const gaps = this.gaps;
    for (let index = 0; index < gaps.length; index++) {
      if (gaps[index].end - gaps[index].start >= byteLength) return gaps[index].start;
    }
    return undefined;
  }

  /** The address of a work area of at least this size, if there is one. Its contents may be anything. */
  area(index: number, byteLength: number): number | undefined {
    const area = this.areas[index];
    return area !== undefined && area.end - area.start >= byteLength ? area.start : undefined;
  }

  /** Makes a work area large enough, which may move it. */
  growArea(index: number, byteLength: number): boolean {
    if (this.area(index, byteLength) !== undefined) return true;
    const start = this.allocate(byteLength)?.byteOffset;
    if (start === undefined) return false;
    const old = this.areas[index];
    this.areas[index] = { start, end: start + byteLength };
    this.bytesInUse -= byteLength - (old ? old.end - old.start : 0);
    if (old) this.free(old.start, false);
    return true;
  }

  free(start: number, isColumn = true): void {
    const byteLength = this.lengths.get(start);
    if (byteLength === undefined) return;
    this.lengths.delete(start);
    if (isColumn) this.peakBytes = Math.max(this.peakBytes, this.bytesInUse);
    this.bytesInUse -= byteLength;

    const gaps = this.gaps;
    const freed = { start, end: start + byteLength };
    let index = gaps.findIndex((gap) => gap.start > start);
    if (index < 0) index = gaps.length;
    if (gaps[index]?.start === freed.end) freed.end = gaps.splice(index, 1)[0].end;
    if (gaps[index - 1]?.end === start) gaps[index - 1].end = freed.end;
    else gaps.splice(index, 0, freed);
  }
}
