import { World, replica, replicator, unwrap } from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { setUp } from '../move/ordo.js';
import { digestClient, ticking } from './scene.js';

function connect(size: Size) {
  const { world, Position, Velocity, handles } = setUp(size);
  const list = [Position, Velocity];
  const client = new World({ capacity: world.capacity, slotBits: 22, components: list });
  const [sender, mirror] = [replicator(world, list), replica(client, list)];
  const peer = sender.connect();
  unwrap(mirror.apply(peer.delta()));
  const prepare = ticking(size, {
    move: (index, x, y) => world.addComponent(handles[index], Position, { x, y }),
    respawn(index, x) {
      world.destroy(handles[index]);
      handles[index] = world.spawn(Position.with({ x, y: x }), Velocity.with({ x, y: x }));
    },
  });
  const digest = digestClient(
    size,
    () => client.stats().inUse,
    (index) => list.flatMap((member) => Object.values(client.get(mirror.localOf(handles[index])!, member)!)),
  );
  return { sender, peer, mirror, prepare, digest };
}

export const delta: Builder = (size) => {
  const { peer, mirror, prepare, digest } = connect(size);
  let sent = 0;
  const step = () => {
    const bytes = peer.delta();
    sent = bytes.length;
    unwrap(mirror.apply(bytes));
  };
  return { prepare, step, digest, output: () => sent };
};

/** Times the server alone. The last client of all applies its deltas, off the clock. */
function serving(clients: number): Builder {
  return (size) => {
    const { sender, peer, mirror, prepare, digest } = connect(size);
    const others = Array.from({ length: clients - 1 }, () => sender.connect());
    const unsent: Uint8Array[] = [];
    const deliver = () => unsent.splice(0).forEach((bytes) => unwrap(mirror.apply(bytes)));
    return {
      prepare: () => (deliver(), prepare()),
      step() {
        for (const other of others) other.delta();
        unsent.push(peer.delta());
      },
      digest: (into) => (deliver(), digest(into)),
    };
  };
}

export const oneClient = serving(1);
export const manyClients = serving(32);
