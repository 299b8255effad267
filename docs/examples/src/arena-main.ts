// Runs a server and two clients as processes of their own, over WebSocket on this machine, and compares what they see.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';

/** Ends every process, should one of them fail and leave the others waiting. */
const signal = AbortSignal.timeout(30_000);

function start(module: string, ...parameters: number[]) {
  const child = fork(new URL(module, import.meta.url), parameters.map(String), { signal });
  process.on('exit', () => child.kill());
  child.on('exit', (code) => code !== 0 && process.exit(1));
  return async () => (await once(child, 'message'))[0];
}

const fromServer = start('arena-server.js');
const port = await fromServer();
const clients = [start('arena-client.js', port, 1), start('arena-client.js', port, 2, 10)];
const [server, ...reports] = await Promise.all([fromServer, ...clients].map((next) => next()));

console.log(`The server ends with ${server.entities} entities.`);
reports.forEach(({ connections, deltas, bytes, explosions, view }, index) => {
  const agrees = isDeepStrictEqual(view, server.views[index + 1]);
  console.log(
    `Client ${index + 1} ${agrees ? 'agrees' : 'DISAGREES'} on ${view.length} ships in sight. Connections: ${connections}, deltas: ${deltas}, bytes: ${bytes}, explosions: ${explosions}.`,
  );
  if (!agrees) process.exitCode = 1;
});
