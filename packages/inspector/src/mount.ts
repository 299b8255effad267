import { requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { Schedule } from '@ordo-ecs/schedule';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';
import { render } from 'lit-html';
import { STYLES } from './styles.js';
import { Panel } from './views/panel.js';

export interface InspectorOptions {
  /** Adds the systems' times, and buttons that pause and step. */
  schedule?: Schedule | undefined;
  /** Moves the keyboard's focus into the panel, as when a button opens it. Default: false. */
  focus?: boolean | undefined;
}

const REFRESH_MS = 100;

/** Adds a live view of a world to the end of `element`, and returns a function that removes it. */
export function mountInspector(element: Element, world: World, options: InspectorOptions = {}): () => void {
  requireOption(element?.nodeType === 1, 'The first argument of mountInspector()', element, 'an element');
  const { ownerDocument: document } = element;
  const window = document.defaultView!;
  requireOption(
    window !== null,
    'The first argument of mountInspector()',
    element,
    'in a document that has a window',
  );
  internalsOf(world);
  requireKnownKeys('The options of mountInspector()', options, ['schedule', 'focus']);
  const { schedule, focus = false } = options;
  const isSchedule = schedule === undefined || typeof schedule?.tick === 'function';
  requireOption(isSchedule, 'schedule', schedule, 'what schedule(world) returns');
  requireOption(typeof focus === 'boolean', 'focus', focus, 'true or false');

  const host = document.createElement('ordo-inspector');
  const shadow = host.attachShadow({ mode: 'open' });
  // Unlike a style element, a constructed sheet is allowed by a strict Content Security Policy.
  const sheet = new window.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  shadow.adoptedStyleSheets = [sheet];
  // What is typed here must not steer the game. A key that is let go still reaches it, so none stays held.
  host.addEventListener('keydown', (event) => event.stopPropagation());

  let isVisible = false;
  let timer = 0;
  let frame = 0;

  function refresh(): void {
    stop();
    const hadFocus = shadow.activeElement !== null;
    render(panel.render(), shadow);
    // When the control that had the focus goes, the next keys must not fall to the game.
    if (hadFocus && shadow.activeElement === null) panel.focus();
    if (isVisible && panel.isOpen) timer = window.setTimeout(requestRefresh, REFRESH_MS);
  }

  /** It waits for an animation frame, of which a hidden tab gets none. */
  function requestRefresh(): void {
    if (isVisible) frame ||= window.requestAnimationFrame(refresh);
  }

  function stop(): void {
    window.clearTimeout(timer);
    window.cancelAnimationFrame(frame);
    frame = 0;
  }

  const panel = new Panel({ world, window, refresh: requestRefresh }, schedule);
  const observer = new window.IntersectionObserver((entries) => {
    isVisible = entries.at(-1)!.isIntersecting;
    stop();
    requestRefresh();
  });
  element.append(host);
  observer.observe(host);
  refresh();
  const opener = document.activeElement as HTMLElement | null;
  if (focus) panel.focus();

  return () => {
    if (shadow.activeElement !== null) opener?.focus();
    isVisible = false;
    observer.disconnect();
    stop();
    host.remove();
  };
}
