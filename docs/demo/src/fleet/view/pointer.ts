import { events } from 'ordo-ecs';
import type { World } from 'ordo-ecs';
import { SLACK, placeOf } from '../../shared/pointer.js';
import { Gesture } from '../game/components.js';
import { ARENA_HEIGHT, ARENA_WIDTH } from '../game/rules.js';
import { scaleOf } from './painter.js';

/** The beacon is kept this many of the arena's units from the edge, so that all of it shows. */
const MARGIN = 30;

function keepWithin(value: number, span: number): number {
  const limit = span / 2 - MARGIN;
  return Math.min(Math.max(value, -limit), limit);
}

/** Turns the taps and drags of the first finger, or of the main button, into events in the arena's units. */
export function listenToPointer(world: World, canvas: HTMLCanvasElement): void {
  const gestures = events(world, Gesture);
  let press: PointerEvent | undefined;
  let isDragging = false;

  function drag(event: PointerEvent): void {
    const scale = scaleOf(canvas);
    const { x, y } = placeOf(event, canvas, scale);
    gestures.send({
      kind: 'drag',
      x: keepWithin(x, Math.min(canvas.clientWidth / scale, ARENA_WIDTH)),
      y: keepWithin(y, Math.min(canvas.clientHeight / scale, ARENA_HEIGHT)),
    });
  }

  canvas.onpointerdown = (event) => {
    // On a Mac, a click with Control is a right click.
    if (press || event.button !== 0 || event.ctrlKey) return;
    canvas.setPointerCapture(event.pointerId);
    press = event;
    isDragging = false;
  };
  canvas.onpointermove = (event) => {
    if (event.pointerId !== press?.pointerId) return;
    isDragging ||= Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > SLACK;
    if (isDragging) drag(event);
  };
  canvas.onpointerup = canvas.onpointercancel = (event) => {
    if (event.pointerId !== press?.pointerId) return;
    press = undefined;
    if (isDragging || event.type === 'pointercancel') return;
    gestures.send({ kind: 'tap', ...placeOf(event, canvas, scaleOf(canvas)) });
  };
}
