export { events } from './channel.js';
export type { Channel } from './channel.js';
export { eventType } from './event-type.js';
export type { EventType, EventTypeOptions } from './event-type.js';
export type { EventReader } from './reader.js';
