import { writeFiles } from '@ordo-ecs/workspace';
import type { BrowserName } from './programs.js';

/** Firefox's preferences, with the server on `port` as its proxy. */
export const firefoxPreferences = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'dom.max_script_run_time': 0,
  // A spare process would start up while a page is being timed.
  'dom.ipc.processPrelaunch.enabled': false,
});

/**
 * The arguments that start a headless browser on a new profile. Its proxy is our own server, which forwards
 * nothing, so the browser's background traffic never leaves the machine.
 */
export const ARGUMENTS: Record<BrowserName, (profile: string, port: number) => string[]> = {
  chromium: (profile, port) => [
    '--headless',
    '--disable-gpu',
    '--disable-quic',
    '--no-first-run',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    // Without a debugging client, headless Chromium would otherwise treat its page as a hidden one.
    '--disable-renderer-backgrounding',
    `--proxy-server=127.0.0.1:${port}`,
    `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ],

  firefox(profile, port) {
    const lines = Object.entries(firefoxPreferences(port)).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});`,
    );
    writeFiles(profile, { 'user.js': lines.join('\n') });
    return ['--headless', '--no-remote', '--profile', profile];
  },
};
