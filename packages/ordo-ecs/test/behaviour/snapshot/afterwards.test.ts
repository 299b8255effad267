import { checkpoint, compile, insert, load, read, save, without, write } from 'ordo-ecs';
import { describe, expect, it } from 'vitest';
import { expectSound } from '../../support/world.js';
import { Frozen, Position, Small, busyWorld, contents, emptyWorld, nextHandles } from './scene.js';

const WAYS_BACK = {
  restore: (world) => checkpoint(world).restore,
  load(world) {
    const bytes = save(world);
    return () => load(world, bytes);
  },
};

describe.each(Object.entries(WAYS_BACK))('after %s', (_, remember) => {
  it('queries, transformers, prefabs, field access and compiled callbacks keep working', () => {
    const play = (detour) => {
      const { world, entities } = busyWorld();
      const query = world.query(write(Position));
      const freeze = world.transform(read(Small), without(Frozen), insert(Frozen));
      const prefab = world.prefab(Position);
      const x = world.field(Position, 'x');
      const double = compile(query, (_, position) => {
        position.x *= 2;
      });
      const step = (count) => {
        prefab.spawn(count);
        query.each((_, position) => void position.x++);
        freeze.run();
        double.run();
        x.set(entities[7], x.get(entities[8]));
      };
      if (detour) {
        const goBack = remember(world);
        step(200);
        world.clear();
        world.compact();
        expect(goBack().ok).toBe(true);
      }
      step(3);
      expectSound(world);
      expect(x.get(entities[7])).toBe(18);
      return contents(world);
    };
    expect(play(true)).toEqual(play(false));
  });

  it('refs are dead and queued commands are dropped', () => {
    const { world, entities } = busyWorld();
    const goBack = remember(world);
    const ref = world.get(entities[1], Position);
    const commands = world.commands();
    commands.destroy(entities[1]);
    goBack();
    commands.flush();
    expect(() => ref.x).toThrow(expect.objectContaining({ event: 'dead_view' }));
    expect(world.get(entities[1], Position).x).toBe(1);
  });

  it('worn-out slots still come last, in their order', () => {
    const wornWorld = () => {
      const { world } = emptyWorld({ capacity: 6, slotBits: 22 });
      const kept = world.spawn(Position);
      for (let turn = 0; turn < 3 * 1023 + 5; turn++) world.destroy(world.spawn());
      world.destroy(kept);
      return world;
    };
    const world = wornWorld();
    const goBack = remember(world);
    const expected = nextHandles(world);
    expect(expected.map((entity) => world.slotOf(entity))).toEqual([0, 4, 5, 1, 2, 3]);
    goBack();
    const twin = wornWorld();
    for (const one of [world, twin]) for (let turn = 0; turn < 1023; turn++) one.destroy(one.spawn());
    expect(nextHandles(world)).toEqual(nextHandles(twin));
    goBack();
    expect(nextHandles(world)).toEqual(expected);
  });
});
