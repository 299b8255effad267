// A client's process. It takes the server's port and, to show a reconnection, the number of deltas after which to drop out.
import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { replica, unwrap } from 'ordo-ecs';
import { WebSocket } from 'ws';
import { REPLICATED, createWorld, describe } from './arena.js';

const [port, dropAfter] = process.argv.slice(2).map(Number);

const world = createWorld();
const mirror = replica(world, REPLICATED);
const totals = { connections: 0, deltas: 0, bytes: 0 };

/** Follows the server until the connection ends, and returns whether the server ended it in good order. */
async function follow(): Promise<boolean> {
  const socket = new WebSocket(`ws://127.0.0.1:${port}`);
  totals.connections++;
  socket.on('message', (bytes: Buffer) => {
    unwrap(mirror.apply(bytes));
    totals.bytes += bytes.length;
    if (++totals.deltas === dropAfter) socket.terminate();
  });
  const [code] = await once(socket, 'close');
  return code === 1000;
}

// The replica is kept. A new connection's first delta holds everything, and entities that are still there keep their handles.
while (!(await follow())) await setTimeout(200);
process.send!({ ...totals, state: describe(world, mirror.remoteOf) }, () => process.disconnect());
