import { array, compile, component, despawn, replica, replicator, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { inBothModes } from '../../support/modes.js';

const Count = component('Count', { n: 'i32', cells: array('i32', 1) });
const bump = (_, count) => void count.n++;

const WRITES = {
  each: (world) => world.query(write(Count)).each(bump),
  eachChunk: (world) => world.query(write(Count)).eachChunk((_, { n }) => void n[0]++),
  transformer: (world) => world.transform(write(Count)).each(bump),
  'compiled query': (world) => compile(world.query(write(Count)), bump).run(),
  'compiled transformer': (world) =>
    compile(world.transform(write(Count), despawn()), (_, count) => ++count.n > 9).run(),
  ref: (world, entity) => bump(entity, world.get(entity, Count)),
  field: (world, entity) => world.field(Count, 'n').set(entity, 1),
  addComponent: (world, entity) => world.addComponent(entity, Count, { n: 1 }),
  "set() of a ref's array": (world, entity) => world.get(entity, Count).cells.set(0, 1),
  "copyFrom() of a ref's array": (world, entity) => world.get(entity, Count).cells.copyFrom([1]),
  "assigning a ref's array": (world, entity) => (world.get(entity, Count).cells = [1]),
  "set() of a field's array": (world, entity) => world.field(Count, 'cells').get(entity).set(0, 1),
};

inBothModes((setUp) => {
  test.each(Object.keys(WRITES))("a write by %s after one peer's delta is in the next peer's", (route) => {
    const [server, client] = [0, 1].map(() => setUp({ components: [Count] }).world);
    const entity = server.spawn(Count);
    const sender = replicator(server, [Count]);
    const [first, second, mirror] = [sender.connect(), sender.connect(), replica(client, [Count])];
    mirror.apply(second.delta());
    first.delta();
    first.delta();
    WRITES[route](server, entity);
    mirror.apply(second.delta());
    const { n, cells } = client.get(mirror.localOf(entity), Count);
    expect(n + cells.get(0)).toBe(1);
  });
});
