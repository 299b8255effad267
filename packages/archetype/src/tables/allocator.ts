export interface Allocation {
  readonly buffer: ArrayBuffer;
  /** A multiple of 32. */
  readonly byteOffset: number;
}

/** Where columns live. An allocation need not be zeroed, and must never invalidate another. */
export interface Allocator {
  /** Returns `undefined` when there is no memory left. */
  allocate(byteLength: number): Allocation | undefined;
  free(allocation: Allocation): void;
}

/** Ordinary memory: an `ArrayBuffer` for each allocation, left to the garbage collector. */
export class HeapAllocator implements Allocator {
  allocate(byteLength: number): Allocation | undefined {
    try {
      return { buffer: new ArrayBuffer(byteLength), byteOffset: 0 };
    } catch {
      return undefined;
    }
  }

  free(): void {}
}
