import { addComponents, addEntity, createWorld, query, removeEntity } from 'bitecs';
import {
  createObserverDeserializer,
  createObserverSerializer,
  createSoADeserializer,
  createSoASerializer,
  f32,
} from 'bitecs/serialization';
import type { Builder } from '../../harness/types.js';
import { moving } from '../motion.js';
import { digestClient, ticking } from './scene.js';

const BYTES_PER_ENTITY = 64;

function side(entities: number) {
  // Diff mode asks for an array's type at each value, and finds it sooner on one that is branded.
  const column = () => f32(new Float32Array(2 * entities + 1) as unknown as number[]);
  const components = [0, 1].map(() => ({ x: column(), y: column() }));
  return { world: createWorld(), components, Networked: {} };
}

export const build: Builder = (size) => {
  const { entities } = size;
  const [server, client] = [side(entities), side(entities)];
  const { world, components, Networked } = server;
  const [Position, Velocity] = components;
  const buffer = () => new ArrayBuffer(entities * BYTES_PER_ENTITY);
  const sendChanges = createObserverSerializer(world, Networked, components, { buffer: buffer() });
  const sendValues = createSoASerializer(components, { diff: true, buffer: buffer() });
  const takeChanges = createObserverDeserializer(client.world, client.Networked, client.components);
  const takeValues = createSoADeserializer(client.components, { diff: true });
  const localOf = new Map<number, number>();

  function spawn(x: number, y: number, vx: number, vy: number): number {
    const entity = addEntity(world);
    addComponents(world, entity, Networked, Position, Velocity);
    [Position.x[entity], Position.y[entity], Velocity.x[entity], Velocity.y[entity]] = [x, y, vx, vy];
    return entity;
  }
  const handles = Array.from({ length: entities }, (_, index) => {
    const { Position: at, Velocity: speed } = moving(index);
    return spawn(at.x, at.y, speed.x, speed.y);
  });
  let sent = 0;
  const step = () => {
    const [changes, values] = [sendChanges(), sendValues(query(world, [Networked]) as number[])];
    sent = changes.byteLength + values.byteLength;
    takeChanges(changes, localOf);
    takeValues(values, localOf);
  };
  step();
  const prepare = ticking(size, {
    move(index, x, y) {
      Position.x[handles[index]] = x;
      Position.y[handles[index]] = y;
    },
    respawn(index, value) {
      removeEntity(world, handles[index]);
      handles[index] = spawn(value, value, value, value);
    },
  });
  const digest = digestClient(
    size,
    () => query(client.world, [client.Networked]).length,
    (index) =>
      client.components.flatMap(({ x, y }) => [x, y].map((column) => column[localOf.get(handles[index])!])),
  );
  return { prepare, step, digest, output: () => sent };
};
