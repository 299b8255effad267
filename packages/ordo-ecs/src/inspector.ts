export { mountInspector } from '@ordo-ecs/inspector';
export type { InspectorOptions } from '@ordo-ecs/inspector';
