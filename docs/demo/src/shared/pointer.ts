/** A press that moves further than this many pixels is a drag. */
export const SLACK = 8;

/** Where a pointer is, from the canvas's centre and with y upwards, in units of `scale` pixels. */
export function placeOf({ offsetX, offsetY }: PointerEvent, canvas: HTMLCanvasElement, scale: number) {
  return { x: (offsetX - canvas.clientWidth / 2) / scale, y: (canvas.clientHeight / 2 - offsetY) / scale };
}
