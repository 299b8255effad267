import { html } from 'lit-html';
import { ref } from 'lit-html/directives/ref.js';

/** Called when the user is done with a box: with what they typed, or with nothing if they dropped it. */
type Finish = (box: HTMLTextAreaElement, typed: string | undefined) => void;

const EDITED = 'data-edited';

/**
 * Shows the world's value, unless the user has typed in the box or put a caret in it. The box itself is asked,
 * so no event that fails to come can leave it frozen.
 */
function follow(box: HTMLTextAreaElement, text: string): void {
  const hasFocus = box.matches(':focus');
  const hasCaret = hasFocus && box.selectionEnd - box.selectionStart < box.value.length;
  if (hasCaret || box.hasAttribute(EDITED) || box.value === text) return;
  box.value = text;
  if (hasFocus) box.select();
}

/** Enter or leaving the box applies its text, and Escape drops it. A text area, unlike an input, keeps line breaks. */
export function textBox(label: string, text: string, finish: Finish) {
  const on = (handle: (box: HTMLTextAreaElement, event: KeyboardEvent) => void) => (event: KeyboardEvent) =>
    handle(event.target as HTMLTextAreaElement, event);
  const apply = (box: HTMLTextAreaElement) => {
    if (!box.hasAttribute(EDITED)) return;
    box.removeAttribute(EDITED);
    finish(box, box.value);
  };
  const drop = (box: HTMLTextAreaElement) => {
    box.removeAttribute(EDITED);
    finish(box, undefined);
  };
  const onKey = (box: HTMLTextAreaElement, event: KeyboardEvent) => {
    const applies = event.key === 'Enter' && !event.shiftKey;
    if (event.isComposing || !(applies || event.key === 'Escape')) return;
    event.preventDefault();
    (applies ? apply : drop)(box);
    box.select();
  };
  return html`<textarea
    rows="1"
    spellcheck="false"
    autocapitalize="off"
    aria-label=${label}
    ${ref((box) => box && follow(box as HTMLTextAreaElement, text.replace(/\r\n?/g, '\n')))}
    @focus=${on((box) => box.select())}
    @input=${on((box) => box.setAttribute(EDITED, ''))}
    @keydown=${on(onKey)}
    @blur=${on(apply)}
  ></textarea>`;
}
