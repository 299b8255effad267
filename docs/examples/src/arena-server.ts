// The server's process. It plays until both clients have joined, one has come back, and two seconds of ticks are up.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { replicator, type Peer } from 'ordo-ecs';
import { WebSocketServer, type WebSocket } from 'ws';
import { REPLICATED, createWorld, describe, step, tickOf } from './arena.js';

const TICKS = 120;
const CONNECTIONS = 3;
const MAX_BUFFERED_BYTES = 1 << 20;

const world = createWorld();
const sender = replicator(world, REPLICATED);
const peers = new Map<WebSocket, Peer>();
let connections = 0;

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket) => {
  connections++;
  peers.set(socket, sender.connect());
  socket.on('close', () => peers.delete(socket));
  socket.on('error', () => socket.terminate());
});
await once(server, 'listening');
process.send!((server.address() as AddressInfo).port);

while (tickOf(world) < TICKS || connections < CONNECTIONS) {
  step(world);
  for (const [socket, peer] of peers) {
    // A slow client loses nothing by a tick that is skipped: its next delta covers both.
    if (socket.bufferedAmount < MAX_BUFFERED_BYTES) socket.send(peer.delta());
  }
  await setTimeout(1000 / 60);
}

for (const [socket, peer] of peers) {
  socket.send(peer.delta());
  socket.close(1000);
}
server.close();
process.send!({ state: describe(world, (entity) => entity) }, () => process.disconnect());
