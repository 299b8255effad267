export { replica } from './client/replica.js';
export type { Replica } from './client/replica.js';
export type { Departure } from './client/turnover.js';
export type { Replicated } from './schema/schema.js';
export { sent } from './schema/sent.js';
export type { FieldName, Sent, SentOptions } from './schema/sent.js';
export { replicator } from './server/replicator.js';
export type { Peer, Replicator } from './server/replicator.js';
export type { ConnectOptions } from './server/rules.js';
