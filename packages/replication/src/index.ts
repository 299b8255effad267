export { replica } from './client/replica.js';
export type { Replica } from './client/replica.js';
export type { Replicated } from './schema/schema.js';
export { replicator } from './server/replicator.js';
export type { Peer, Replicator } from './server/replicator.js';
export type { ConnectOptions } from './server/rules.js';
