import { SLACK } from '../shared/pointer.js';

/**
 * Calls `hold` when the visitor takes hold of a slider, and `seek` with each value that they give it. The browser moves
 * the thumb for a finger that may only be scrolling, so that move is taken back until the finger shows its intent.
 */
export function createSlider(slider: HTMLInputElement, hold: () => void, seek: (value: number) => void) {
  let shown = 0;
  let finger: { press: PointerEvent; value?: number } | undefined;

  function accept(): void {
    const value = finger?.value;
    finger = undefined;
    hold();
    if (value !== undefined) seek(Math.min(value, Number(slider.max)));
  }

  slider.onpointerdown = (press) => {
    finger = { press };
    if (press.pointerType !== 'touch') accept();
  };
  slider.onpointermove = ({ clientX, clientY }) => {
    if (!finger) return;
    const across = Math.abs(clientY - finger.press.clientY);
    if (Math.abs(clientX - finger.press.clientX) > Math.max(across, SLACK)) accept();
  };
  slider.onpointerup = ({ clientY }) => {
    if (finger && Math.abs(clientY - finger.press.clientY) <= SLACK) accept();
  };
  // Unlike pointer events, touch events go on after the browser has begun to scroll.
  for (const end of ['touchend', 'touchcancel']) slider.addEventListener(end, () => (finger = undefined));
  slider.oninput = () => {
    if (!finger) return seek(slider.valueAsNumber);
    finger.value = slider.valueAsNumber;
    slider.valueAsNumber = shown;
  };

  return {
    value: () => shown,
    show(value: number, max: number): void {
      slider.max = String(max);
      slider.valueAsNumber = shown = value;
    },
  };
}
