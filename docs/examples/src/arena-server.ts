// The server's process. It plays until both clients have joined, one has come back, and two seconds of ticks are up.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { WebSocketServer, type WebSocket } from 'ws';
import { createGame } from './arena-game.js';
import { describe } from './arena-report.js';
import { TICKS_PER_DELTA } from './arena.js';

const TICKS = 120;
const CONNECTIONS = 3;
const MAX_BUFFERED_BYTES = 1 << 20;

const game = createGame();
const seats = new Map<WebSocket, ReturnType<typeof game.join> & { name: string }>();
let connections = 0;

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, { url }) => {
  const seat = { ...game.join(), name: url!.slice(1) };
  connections++;
  seats.set(socket, seat);
  socket.on('message', (message) => {
    try {
      seat.receive(JSON.parse(String(message)));
    } catch {
      socket.terminate();
    }
  });
  socket.on('close', () => {
    seat.leave();
    seats.delete(socket);
  });
  socket.on('error', () => socket.terminate());
});
await once(server, 'listening');
process.send!((server.address() as AddressInfo).port);

for (let tick = 0; tick < TICKS || connections < CONNECTIONS; tick++) {
  game.step();
  for (const [socket, seat] of tick % TICKS_PER_DELTA === 0 ? seats : []) {
    // A slow client loses nothing by a delta that is skipped: its next one covers both.
    if (socket.bufferedAmount < MAX_BUFFERED_BYTES) socket.send(seat.delta());
  }
  await setTimeout(1000 / 60);
}

game.step();
const views: Record<string, string[]> = {};
for (const [socket, { name, ship, inSight, delta }] of seats) {
  views[name] = describe(
    game.world,
    [...inSight].filter((other) => other !== ship),
  );
  socket.send(delta());
  socket.close(1000);
}
server.close();
process.send!({ entities: game.world.stats().inUse, views }, () => process.disconnect());
