// A client's process. It takes the server's port, its own number and, to show a reconnection, the number of deltas after which to drop out.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { has } from 'ordo-ecs';
import { WebSocket } from 'ws';
import { Shown, createPlayer } from './arena-player.js';
import { describe } from './arena-report.js';

const [port, name, dropAfter] = process.argv.slice(2).map(Number);

const player = createPlayer();
const totals = { connections: 0, deltas: 0, bytes: 0 };
let tick = 0;

/** Plays until the connection ends, and returns whether the server ended it in good order. */
async function play(): Promise<boolean> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/${name}`);
  totals.connections++;
  socket.on('message', (bytes: Buffer) => {
    player.receive(bytes);
    totals.bytes += bytes.length;
    if (++totals.deltas === dropAfter) socket.terminate();
  });
  await once(socket, 'open');
  const timer = setInterval(() => {
    // To and fro, in place of a keyboard.
    const input = player.step({ x: tick++ % 60 < 30 ? 1 : -1, y: 0 });
    if (input !== undefined) socket.send(JSON.stringify(input));
  }, 1000 / 60);
  const [code] = await once(socket, 'close');
  clearInterval(timer);
  return code === 1000;
}

// The replica is kept. A new connection's first delta holds everything, and entities that are still there keep their handles.
while (!(await play())) await setTimeout(200);
const view = describe(player.world, player.world.query(has(Shown)).toArray(), player.mirror.remoteOf);
process.send!({ ...totals, ...player.totals, view }, () => process.disconnect());
