import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';

/** Firefox lays out nothing taller than about 17 million pixels, so a longer list scrolls faster instead. */
const MAX_HEIGHT = 8_000_000;
const SPARE_LINES = 8;

/** Scrolls any number of lines of one height, and renders only those in view. */
export class Scroller {
  private readonly lineHeight = matchMedia('(pointer: coarse)').matches ? 44 : 26;
  private readonly refresh: () => void;
  private element: Element | undefined;
  private count = 0;

  constructor(refresh: () => void) {
    this.refresh = refresh;
  }

  render(count: number, renderLine: (line: number) => unknown) {
    this.count = count;
    const { lineHeight } = this;
    const { height, inView, scrolled, speed } = this.measure();
    const first = Math.max(Math.floor((scrolled * speed) / lineHeight) - SPARE_LINES, 0);
    const length = Math.min(Math.ceil(inView / lineHeight) + 2 * SPARE_LINES, count - first);
    const top = first * lineHeight - scrolled * (speed - 1);
    return html`<div class="scroller" tabindex="-1" ${ref(this.attach)} @scroll=${this.refresh}>
      <div .style=${`height: ${height}px`}>
        <div .style=${`top: ${top}px; --line: ${lineHeight}px`}>
          ${Array.from({ length }, (_, index) => renderLine(first + index))}
        </div>
      </div>
    </div>`;
  }

  /** Scrolls as little as will bring a line into view. */
  reveal(line: number): void {
    const { inView, scrolled, speed } = this.measure();
    const top = line * this.lineHeight;
    const wanted = Math.min(Math.max(scrolled * speed, top + this.lineHeight - inView), top);
    this.element?.scrollTo({ top: wanted / speed });
  }

  private readonly attach = (element: Element | undefined) => {
    this.element = element;
    this.refresh();
  };

  private measure() {
    const full = this.count * this.lineHeight;
    const height = Math.min(full, MAX_HEIGHT);
    const inView = this.element?.clientHeight ?? 0;
    const scrolled = Math.max(Math.min(this.element?.scrollTop ?? 0, height - inView), 0);
    return { height, inView, scrolled, speed: full > height ? (full - inView) / (height - inView) : 1 };
  }
}
