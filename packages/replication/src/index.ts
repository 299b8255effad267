export { replica } from './client/replica.js';
export type { Replica } from './client/replica.js';
export type { Replicated } from './schema.js';
export { replicator } from './server/replicator.js';
export type { ConnectOptions, Peer, Replicator } from './server/replicator.js';
