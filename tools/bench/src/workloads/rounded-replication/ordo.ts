import { World, component, replica, replicator, sent, unwrap, type Entity } from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { VECTOR } from '../motion.js';
import { STEP, swarm } from './scene.js';

const Position = component('Position', VECTOR);
const Team = component('Team', { id: 'u8' });
const LIST = [sent(Position, { step: STEP })];
const TEAMS = 10;

function setUp(size: Size) {
  const [world, client] = [0, 1].map(() => new World({ components: [Position, Team] }));
  const { at, advance, digest } = swarm(size);
  const handles = Array.from({ length: size.entities }, (_, index) =>
    world.spawn(Position.with(at(index)), Team.with({ id: index % TEAMS })),
  );
  const mirror = replica(client, LIST);
  const seen = (index: number) => {
    const local = mirror.localOf(handles[index]);
    return local ? client.get(local, Position) : undefined;
  };
  const move = () => advance((index, position) => world.addComponent(handles[index], Position, position));
  return { world, sender: replicator(world, LIST), mirror, move, digest: digest(seen) };
}

export const delta: Builder = (size) => {
  const { sender, mirror, move, digest } = setUp(size);
  const peer = sender.connect();
  let length = 0;
  const step = () => {
    const bytes = peer.delta();
    length = bytes.length;
    unwrap(mirror.apply(bytes));
  };
  step();
  return { prepare: move, step, digest, output: () => length };
};

type Sees = (world: World, team: number) => ((entity: Entity) => boolean) | undefined;

/** Times the server alone. The last client applies its deltas, off the clock. */
function serving(clients: number, sees: Sees, isMoving = true): Builder {
  return (size) => {
    const { world, sender, mirror, move, digest } = setUp(size);
    const peers = Array.from({ length: clients }, (_, at) =>
      sender.connect({ visible: sees(world, at % TEAMS) }),
    );
    let last: Uint8Array | undefined;
    function deliver(): void {
      if (last !== undefined) unwrap(mirror.apply(last));
      last = undefined;
    }
    const step = () => {
      for (const peer of peers) last = peer.delta();
    };
    step();
    return {
      prepare: () => (deliver(), isMoving && move()),
      step,
      digest: (into) => (deliver(), digest(into)),
    };
  };
}

export const everything = serving(1, () => undefined);
export const idle = serving(1, () => undefined, false);

export const tenths = serving(32, (world, own) => {
  const team = world.field(Team, 'id');
  return (entity) => team.get(entity) === own;
});

export const tenthsByGet = serving(32, (world, own) => (entity) => world.get(entity, Team)!.id === own);
