export { schedule } from './schedule.js';
export type { Schedule, ScheduleOptions } from './schedule.js';
export type { Phase, System, SystemContext, SystemOptions, SystemStats } from './system.js';
