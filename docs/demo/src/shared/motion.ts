/** Calls `pause` now if the visitor prefers reduced motion, and whenever they turn that setting on. */
export function respectReducedMotion(pause: () => void): void {
  const preference = matchMedia('(prefers-reduced-motion: reduce)');
  const check = () => preference.matches && pause();
  preference.addEventListener('change', check);
  check();
}
