// Inner loops over packed columns, for oecs and for Ordo's eachChunk.

export type Readable = Readonly<Record<number, number>>;
export type Writable = Record<number, number>;

export function moveRows(
  count: number,
  x: Writable,
  y: Writable,
  vx: Readable,
  vy: Readable,
  dt: number,
): void {
  for (let i = 0; i < count; i++) {
    x[i] += vx[i] * dt;
    y[i] += vy[i] * dt;
  }
}

export function doubleRows(count: number, values: Writable): void {
  for (let i = 0; i < count; i++) values[i] <<= 1;
}
