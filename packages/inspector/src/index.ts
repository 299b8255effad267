export { mountInspector } from './mount.js';
export type { InspectorOptions } from './mount.js';
