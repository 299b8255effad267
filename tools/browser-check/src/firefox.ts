import { findBrowser, firefoxPreferences } from '@ordo-ecs/engines';
import { launch, type Browser } from 'puppeteer-core';

/**
 * Playwright needs a Firefox of its own, and Puppeteer drives a stock one. The proxy is a local server that
 * forwards nothing, so that no background traffic leaves the machine.
 */
export function launchFirefox(proxyPort: number): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: findBrowser('firefox'),
    extraPrefsFirefox: firefoxPreferences(proxyPort),
  });
}
