import { events } from 'ordo-ecs';
import type { World } from 'ordo-ecs';
import { Gesture } from '../game/components.js';
import { scaleOf } from './painter.js';

/** A press that moves further than this many pixels is a drag. */
const SLACK = 8;

/** Turns the pointer's taps and drags into events, in the arena's units. */
export function listenToPointer(world: World, canvas: HTMLCanvasElement): void {
  const gestures = events(world, Gesture);
  let press: PointerEvent | undefined;
  let isDragging = false;

  function send(kind: 'tap' | 'drag', { offsetX, offsetY }: PointerEvent): void {
    const scale = scaleOf(canvas);
    gestures.send({
      kind,
      x: (offsetX - canvas.clientWidth / 2) / scale,
      y: (canvas.clientHeight / 2 - offsetY) / scale,
    });
  }

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    press = event;
    isDragging = false;
  };
  canvas.onpointermove = (event) => {
    if (!press) return;
    isDragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (isDragging) send('drag', event);
  };
  canvas.onpointerup = (event) => {
    if (press && !isDragging) send('tap', event);
  };
  canvas.onlostpointercapture = () => (press = undefined);
}
