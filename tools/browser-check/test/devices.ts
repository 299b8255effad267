export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const SHORT_PHONE = { ...PHONE, viewport: { width: 844, height: 300 } };

/** Returns what touches Chromium's screen as real fingers do, so that the browser may take them for a scroll. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
}

export async function swipe(page, { x, y }, right, down) {
  const touch = await fingersOn(page);
  await touch('touchStart', { x, y });
  // It comes to rest before it lifts, so nothing is flung.
  for (const part of [0.1, 0.5, 1, 1]) await touch('touchMove', { x: x + right * part, y: y + down * part });
  await touch('touchEnd');
}
