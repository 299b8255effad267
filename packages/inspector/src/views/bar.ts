import { html } from 'lit-html';

/** A bar beside a figure in a table. The figure is there for screen readers. */
export const bar = (value: number, most: number) =>
  html`<div .style=${`width: ${most > 0 ? (100 * value) / most : 0}%`}></div>`;
