import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';
import type { Context } from './context.js';

/** Firefox lays out nothing taller than about 17 million pixels, so a longer list scrolls faster instead. */
const MAX_HEIGHT = 8_000_000;
const SPARE_LINES = 8;

/** Scrolls any number of lines of one height, and renders only those in view. */
export class Scroller {
  private readonly lineHeight: number;
  private readonly refresh: () => void;
  private element: Element | undefined;
  /** How far the lines are scrolled. It outlives the element, which goes with its tab. */
  private offset = 0;
  /** Whether the element is to be scrolled to `offset`, instead of being asked for it. */
  private isMoving = false;
  private wanted = -1;

  constructor({ window, refresh }: Context) {
    this.lineHeight = window.matchMedia('(pointer: coarse)').matches ? 44 : 26;
    this.refresh = refresh;
  }

  render(count: number, renderLine: (line: number) => unknown) {
    const { lineHeight, element } = this;
    const inView = element?.clientHeight ?? 0;
    const full = count * lineHeight;
    const height = Math.min(full, MAX_HEIGHT);
    const speed = full > height ? (full - inView) / (height - inView) : 1;
    if (element && inView > 0) this.place(element, full, speed);
    const first = Math.max(Math.floor(this.offset / lineHeight) - SPARE_LINES, 0);
    const length = Math.min(Math.ceil(inView / lineHeight) + 2 * SPARE_LINES, count - first);
    const top = first * lineHeight - this.offset * (1 - 1 / speed);
    return html`<div class="scroller" tabindex="-1" ${ref(this.attach)} @scroll=${this.refresh}>
      <div .style=${`height: ${height}px`}>
        <div .style=${`top: ${top}px; --line: ${lineHeight}px`}>
          ${Array.from({ length }, (_, index) => renderLine(first + index))}
        </div>
      </div>
    </div>`;
  }

  /** The lines that are wholly in view. */
  linesInView(): { first: number; length: number } {
    const length = Math.floor((this.element?.clientHeight ?? 0) / this.lineHeight);
    return { first: Math.ceil(this.offset / this.lineHeight), length: Math.max(length, 1) };
  }

  /** Makes the next render scroll as little as will bring a line into view. Line -1 is no line. */
  reveal(line: number): void {
    this.wanted = line;
  }

  /** Makes the next render start from the top. */
  rewind(): void {
    this.offset = 0;
    this.isMoving = true;
  }

  private readonly attach = (element: Element | undefined) => {
    this.element = element;
    this.isMoving = true;
    this.refresh();
  };

  private place(element: Element, full: number, speed: number): void {
    const inView = element.clientHeight;
    let offset = this.isMoving ? this.offset : element.scrollTop * speed;
    if (this.wanted >= 0) {
      const top = this.wanted * this.lineHeight;
      offset = Math.min(Math.max(offset, top + this.lineHeight - inView), top);
    }
    this.offset = Math.max(Math.min(offset, full - inView), 0);
    // The element can scroll that far only once this render has given it its height.
    if (this.isMoving || this.wanted >= 0) queueMicrotask(() => (element.scrollTop = this.offset / speed));
    this.isMoving = false;
    this.wanted = -1;
  }
}
