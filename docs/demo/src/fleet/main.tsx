import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { respectReducedMotion } from '../shared/motion.js';
import { game, sync, world } from './session.js';
import { draw } from './view/draw.js';
import { Panel } from './view/panel.js';
import { listenToPointer } from './view/pointer.js';

const canvas = document.querySelector('canvas')!;
game.add('draw', draw(world, canvas), { phase: 'render' });
game.add('react', sync, { phase: 'render' });
listenToPointer(world, canvas);
respectReducedMotion(() => (game.paused = true));

createRoot(document.querySelector('aside')!).render(
  <StrictMode>
    <Panel />
  </StrictMode>,
);

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  game.update((now - (last ?? now)) / 1000);
  last = now;
  requestAnimationFrame(frame);
});
