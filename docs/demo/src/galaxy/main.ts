import { respectReducedMotion } from '../shared/motion.js';
import { placeOf } from '../shared/pointer.js';
import { createScreen } from '../shared/webgl.js';
import { DT, burn, move, reorder, replenish, world } from './galaxy.js';
import type { Engine } from './galaxy.js';
import { createHistory } from './history.js';
import { element, timed, updatePanel } from './panel.js';
import { createRenderer, scaleOf } from './renderer.js';
import { createSlider } from './slider.js';

/** How often an engine is run to time it in a pause. */
const TRIALS = 15;

const canvas = element<HTMLCanvasElement>('canvas');
const slider = createSlider(element<HTMLInputElement>('#rewind'), () => setPlaying(false), rewind);
const button = element('#play');
const render = createScreen(canvas, (gl) => createRenderer(gl, canvas));
const history = createHistory(world);

let torch: { x: number; y: number } | undefined;
/** Where the pointer was pressed. It lasts until the next step, however short the tap. */
let spark: typeof torch;
let playing = true;
let tick = 0;
let lag = 0;
let lastFrame = performance.now();

const slideTo = (moment: number) => slider.show(moment, history.length() - 1);
const slideToEnd = () => slideTo(history.length() - 1);
const chosenEngine = () => element<HTMLInputElement>('[name=engine]:checked').value as Engine;

function setPlaying(value: boolean): void {
  if (playing && !value) {
    history.keep(tick);
    slideToEnd();
  }
  playing = value;
  button.textContent = playing ? 'Pause' : 'Play';
  element('#hint').textContent = playing
    ? 'Move the pointer to set them alight.'
    : 'Press Play, and set them alight with the pointer.';
}

function rewind(moment: number): void {
  setPlaying(false);
  slideTo(moment);
  tick = history.rewind(moment);
}

/** No step times the engine in a pause, so it is run by itself, and the stars are put back. */
function tryEngine(): void {
  if (playing) return;
  const engine = chosenEngine();
  for (let trial = 0; trial < TRIALS; trial++) timed(engine, move[engine]);
  history.rewind(slider.value());
}

function step(): void {
  const engine = chosenEngine();
  timed('step', () => {
    timed(engine, move[engine]);
    burn(torch ?? spark);
    replenish();
    timed('reorder', reorder);
  });
  spark = undefined;
  history.record(++tick);
  slideToEnd();
}

function frame(now: number): void {
  // A slow machine runs in slow motion rather than falling ever further behind.
  if (playing) lag = Math.min(lag + (now - lastFrame) / 1000, 4 * DT);
  lastFrame = now;
  for (; lag >= DT; lag -= DT) step();
  render();
  updatePanel(tick);
  requestAnimationFrame(frame);
}

canvas.onpointermove = (event) => (torch = placeOf(event, canvas, scaleOf(canvas)));
canvas.onpointerdown = (event) => {
  torch = placeOf(event, canvas, scaleOf(canvas));
  if (playing) spark = torch;
};
canvas.onpointerleave = () => (torch = undefined);
button.onclick = () => setPlaying(!playing);
element('fieldset').onchange = tryEngine;

replenish();
history.record(tick);
setPlaying(true);
respectReducedMotion(() => setPlaying(false));
tryEngine();
requestAnimationFrame(frame);
