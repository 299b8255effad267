export { resource } from './resource.js';
export type { ResourceOptions } from './resource.js';
