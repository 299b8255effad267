import { respectReducedMotion } from '../shared/motion.js';
import { createScreen } from '../shared/webgl.js';
import { DT, burn, move, reorder, replenish, world } from './galaxy.js';
import type { Engine } from './galaxy.js';
import { createHistory } from './history.js';
import { element, timed, updatePanel } from './panel.js';
import { createRenderer, scaleOf } from './renderer.js';

const canvas = element<HTMLCanvasElement>('canvas');
const slider = element<HTMLInputElement>('#rewind');
const button = element('#play');
const render = createScreen(canvas, (gl) => createRenderer(gl, canvas));
const history = createHistory(world);

let torch: { x: number; y: number } | undefined;
let playing = true;
let tick = 0;
let lag = 0;
let lastFrame = performance.now();

function slideToEnd(): void {
  slider.max = String(history.length() - 1);
  slider.value = slider.max;
}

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

function step(): void {
  const engine = element<HTMLInputElement>('[name=engine]:checked').value as Engine;
  timed('step', () => {
    timed(engine, move[engine]);
    burn(torch);
    replenish();
    timed('reorder', reorder);
  });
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

canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY }) => {
  const scale = scaleOf(canvas);
  torch = { x: (offsetX - canvas.clientWidth / 2) / scale, y: (canvas.clientHeight / 2 - offsetY) / scale };
};
canvas.onpointerleave = () => (torch = undefined);
button.onclick = () => setPlaying(!playing);
slider.onpointerdown = () => setPlaying(false);
slider.oninput = () => {
  const moment = slider.valueAsNumber;
  setPlaying(false); // This moves the slider to its end.
  slider.valueAsNumber = moment;
  tick = history.rewind(moment);
};

replenish();
history.record(tick);
setPlaying(true);
respectReducedMotion(() => setPlaying(false));
requestAnimationFrame(frame);
