import { findBrowser } from '@ordo-ecs/engines';
import { chromium, type Browser } from 'playwright-core';

export function launchChromium(): Promise<Browser> {
  const executablePath = findBrowser('chromium');
  // Without a GPU, WebGL needs the software renderer. Playwright itself turns off background networking.
  return chromium.launch({ executablePath, args: ['--enable-unsafe-swiftshader', '--disable-quic'] });
}
