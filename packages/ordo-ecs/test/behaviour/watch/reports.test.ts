import {
  anyOf,
  checkpoint,
  compile,
  component,
  ensure,
  has,
  insert,
  load,
  object,
  read,
  save,
  watch,
  without,
  write,
} from 'ordo-ecs';
import { describe, expect, it } from 'vitest';
import { makeWorld } from '../../support/world.js';
import { Hidden, Other, Position, at, poll, watched } from './scene.js';

describe('a poll', () => {
  it('reports everything as added at first, and then one write in a hundred alone', () => {
    const { world, entities, watcher, first } = watched(100);
    expect(first).toEqual(entities.map((entity, x) => ['added', entity, at(x)]));
    world.get(entities[63], Position).y = 5;
    expect(poll(watcher)).toEqual([['changed', entities[63], at(63, 5), at(63)]]);
    expect(poll(watcher)).toEqual([]);
  });

  it('is silent on the same value, on a move between matching archetypes, and on what came and went', () => {
    const { world, entities, watcher } = watched(3);
    world.get(entities[0], Position).x = 0;
    world.addComponent(entities[1], Other);
    world.removeComponent(entities[2], Position);
    world.addComponent(entities[2], Position, { x: 2 });
    world.destroy(world.spawn(Position));
    world.compact();
    expect(poll(watcher)).toEqual([]);
  });

  it.each(
    Object.entries({
      view: (world) => world.query(write(Position)).each((_, position) => void (position.x = 7)),
      column: (world) => world.query(write(Position)).eachChunk((_, position) => void (position.x[0] = 7)),
      ref: (world, entity) => (world.get(entity, Position).x = 7),
      field: (world, entity) => world.field(Position, 'x').set(entity, 7),
      addComponent: (world, entity) => world.addComponent(entity, Position, { x: 7 }),
      insert: (world) => world.transform(insert(Position)).each((_, position) => void (position.x = 7)),
      'a column that is declared read': (world) =>
        world.query(read(Position)).eachChunk((_, { x }) => void (x[0] = 7)),
      transformer: (world) =>
        world.transform(ensure(Position), ensure(Other)).each((_, position) => void (position.x = 7)),
      'compiled callback': (world) =>
        compile(world.query(write(Position)), (_, position) => void (position.x += 7)).run(),
    }),
  )('sees a write by %s, and its undoing by restore', (_, change) => {
    const {
      world,
      entities: [entity],
      watcher,
    } = watched(1);
    const point = checkpoint(world);
    // The second round follows a poll that had nothing to report.
    for (let round = 0; round < 2; round++) {
      change(world, entity);
      expect(poll(watcher)).toEqual([['changed', entity, at(7), at(0)]]);
      point.restore();
      expect([poll(watcher), poll(watcher)]).toEqual([[['changed', entity, at(0), at(7)]], []]);
    }
  });

  it('tells apart two entities that have one handle, after a restore or a load', () => {
    const { world, entities, watcher } = watched(1);
    const point = checkpoint(world);
    const archer = world.spawn(Position);
    poll(watcher);
    point.restore();
    expect(world.spawn(Position)).toBe(archer);
    const kinds = () => poll(watcher).map(([kind, entity]) => [kind, entity]);
    expect(kinds()).toEqual([
      ['removed', archer],
      ['added', archer],
    ]);
    load(world, save(world));
    const both = [...entities, archer];
    expect(kinds()).toEqual(['removed', 'added'].flatMap((kind) => both.map((entity) => [kind, entity])));
  });

  it('takes memory for its matches, not for the slots of the world', () => {
    const kinds = Array.from({ length: 100 }, (_, index) => component(`Kind${index}`, { n: 'f64' }));
    const { world } = makeWorld({ components: kinds });
    for (let index = 0; index < 20_000; index++) world.spawn(kinds[index % 100]);
    const bytes = () => (gc(), process.memoryUsage().arrayBuffers);
    const start = bytes();
    const watchers = kinds.map((Kind) => watch(world, read(Kind)));
    for (const watcher of watchers) watcher.poll({});
    // By slot, each of the 20,000 matches would take 2,400 bytes.
    expect((bytes() - start) / 20_000).toBeLessThan(600);
    expect(watchers.flatMap((watcher) => poll(watcher))).toEqual([]);
  });

  it('keeps what it has reported while its matches become many of the slots, and few again', () => {
    const Named = component('Named', { name: 'string', n: 'f64' });
    const { world } = makeWorld({ components: [Named] });
    const watcher = watch(world, read(Named));
    const empty = checkpoint(world);
    const named = [];
    const spawn = (count, gap) => {
      for (let made = 0; made < count; made++) {
        for (let skipped = 0; skipped < gap; skipped++) world.spawn();
        named.push(world.spawn(Named.with({ name: `e${named.length}`, n: named.length })));
      }
    };
    for (const [count, gap] of [
      [5, 50],
      [300, 0],
      [5, 2000],
      [3000, 0],
    ]) {
      spawn(count, gap);
      expect(poll(watcher)).toHaveLength(count);
      expect(poll(watcher)).toEqual([]);
      const changes = [];
      world.get(named[3], Named).n += count;
      watcher.poll({
        changed: (entity, now, before) => changes.push([entity, before.name, now.n - before.n]),
      });
      expect(changes).toEqual([[named[3], 'e3', count]]);
    }
    empty.restore();
    const gone = [];
    watcher.poll({ removed: (entity, { name }) => gone.push([entity, name]) });
    expect(gone).toEqual(named.map((entity, index) => [entity, `e${index}`]));
  });

  it('reports leaving and entering through a filter', () => {
    const { world, entities, watcher } = watched(2, { terms: [read(Position), without(Hidden)] });
    world.addComponent(entities[1], Hidden);
    world.get(entities[1], Position).x = 9;
    expect(poll(watcher)).toEqual([['removed', entities[1], at(1)]]);
    world.removeComponent(entities[1], Hidden);
    expect(poll(watcher)).toEqual([['added', entities[1], at(9)]]);
  });

  it('reports a reused slot with equal values as a removal and an addition', () => {
    const { world, entities, watcher } = watched(2);
    world.destroy(entities[1]);
    const heir = world.spawn(Position.with({ x: 1 }));
    expect(poll(watcher)).toEqual([
      ['removed', entities[1], at(1)],
      ['added', heir, at(1)],
    ]);
  });

  it('compares every field type as Object.is does', () => {
    const values = { a: 'f32', b: 'f64', c: 'i8', d: 'u16', e: 'u32', f: 'bool', g: 'string', h: 'entity' };
    const Wide = component('Wide', { ...values, i: object({ create: () => ({}) }) });
    const { world } = makeWorld({ components: [Wide] });
    const entity = world.spawn(Wide);
    const watcher = watch(world, read(Wide));
    poll(watcher);
    const changes = [
      { a: -0 },
      { b: -0 },
      { a: NaN },
      { b: NaN },
      { c: -1 },
      { d: 1 },
      { e: 2 ** 31 },
      { f: true },
      { g: 'x' },
      { h: entity },
      { i: {} },
    ];
    for (const change of changes) {
      world.addComponent(entity, Wide, change);
      expect(poll(watcher)).toMatchObject([['changed', entity, change, {}]]);
    }
    world.get(entity, Wide).i.inner = 1;
    world.query(write(Wide)).eachChunk((_, { a, b, f }) => {
      for (const column of [a, b, f])
        new Uint8Array(column.buffer, column.byteOffset, column.BYTES_PER_ELEMENT).fill(255);
    });
    expect(poll(watcher)).toEqual([]);
  });

  it('passes all new views and then all previous ones, and none for a tag or filter', () => {
    const { world, watcher } = watched(0, {
      terms: [read(Other), read(Hidden), has(Position), anyOf(Other), read(Position)],
    });
    const entity = world.spawn(Position, Hidden, Other);
    poll(watcher);
    world.get(entity, Other).n = 4;
    expect(poll(watcher)).toEqual([['changed', entity, { n: 4 }, at(0), { n: 0 }, at(0)]]);
  });

  it('without a required component covers bare entities too, in slot order', () => {
    const { world, watcher } = watched(0, { terms: [without(Hidden)] });
    const entities = [world.spawn(Other), world.spawn(), world.spawn(Position)];
    world.spawn(Hidden);
    expect(poll(watcher)).toEqual(entities.map((entity) => ['added', entity]));
    world.addComponent(entities[1], Hidden);
    expect(poll(watcher)).toEqual([['removed', entities[1]]]);
  });

  it('of one watcher leaves another alone', () => {
    const { world, entities, watcher } = watched(1);
    const second = watch(world, read(Position));
    poll(second);
    world.get(entities[0], Position).x = 1;
    poll(watcher);
    world.get(entities[0], Position).x = 2;
    expect(poll(second)).toEqual([['changed', entities[0], at(2), at(0)]]);
    expect(poll(watcher)).toEqual([['changed', entities[0], at(2), at(1)]]);
  });

  it('lets go of an object once its removal is reported', async () => {
    const Mesh = component('Mesh', { mesh: object({ create: () => ({}) }) });
    const { world } = makeWorld({ components: [Mesh] });
    const weak = new WeakRef(world.get(world.spawn(Mesh), Mesh).mesh);
    const watcher = watch(world, read(Mesh));
    watcher.poll({});
    world.clear();
    watcher.poll({});
    await new Promise((resolve) => setTimeout(resolve));
    gc();
    expect(weak.deref()).toBeUndefined();
    expect(poll(watcher)).toEqual([]);
  });
});
