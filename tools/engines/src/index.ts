export { withBrowser, type Call } from './browser.js';
export { firefoxPreferences } from './launch.js';
export { findBrowser, installRuntime, versionOf, type BrowserName, type RuntimeName } from './programs.js';
