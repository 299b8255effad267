import {
  checkpoint,
  compile,
  component,
  defer,
  despawn,
  hash,
  read,
  simdMemory,
  spatialIndex,
  write,
} from 'ordo-ecs';
import { describe, expect, it, vi } from 'vitest';
import { Tag, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';
import { RADII, SCENES, seededRandom } from '../../support/scenes.js';

const Found = component('Found', {
  radius: 'f64',
  ball: 'i32',
  box: 'i32',
  all: 'i32',
  nearest: 'entity',
  odd: 'entity',
});

/** Each number depends on which neighbours there are, and on their order. */
function search(_, position, found, { index }) {
  const digest = (neighbours) => {
    let mixed = 0;
    for (const { entity } of neighbours) mixed = (Math.imul(mixed, 31) + entity) | 0;
    return mixed;
  };
  const { radius } = found;
  const corner = { x: position.x + radius, y: position.y + radius, z: radius };
  found.ball = digest(index.within(position, radius));
  found.box = digest(index.inBox(position, corner));
  found.all = digest(index.within(corner, Infinity));
  found.nearest = index.nearest(corner)?.entity ?? 0;
  found.odd = index.nearest(position, radius, (other) => other.entity % 2 === 1)?.entity ?? 0;
}

inBothModes((setUp) => {
  describe.each(Object.entries(SCENES))('a scene that is %s', (_, coordinate) => {
    it.each([
      [['x', 'y'], 'f32'],
      [['x', 'y', 'z'], 'f64'],
    ])('gives compiled searches on %j what it gives plain ones', (axes, type) => {
      const Position = component('Position', Object.fromEntries(axes.map((axis) => [axis, type])));
      const random = seededRandom(axes.length);
      const { world } = setUp({ capacity: 1000, components: [Position, Found, Tag], memory: simdMemory() });
      const index = spatialIndex(world, { position: Position });
      const searchers = world.query(read(Position), write(Found));
      const compiled = compile(searchers, { index }, search);
      for (const size of [1, 9, 300, 70]) {
        world.clear();
        const all = range(size).map((at) => {
          const place = Object.fromEntries(axes.map((axis, each) => [axis, coordinate(random, at, each)]));
          const radius = RADII[at % RADII.length];
          return world.spawn(Position.with(place), Found.with({ radius }), ...(random() < 0.3 ? [Tag] : []));
        });
        index.update();
        for (const entity of all) if (random() < 0.1) world.destroy(entity);
        compiled.run();
        const results = () => searchers.toArray().map((entity) => ({ ...world.get(entity, Found) }));
        const got = results();
        searchers.each((...views) => search(...views, { index }));
        expect(got).toEqual(results());
      }
      expect(compiled.reason).toBeUndefined();
    });
  });

  const Position = component('Position', { x: 'f32', y: 'f32' });

  function crowd(count: number, memory) {
    const { world } = setUp({ capacity: count + 10, components: [Position, Found, Tag], memory });
    const random = seededRandom(count);
    for (let made = 0; made < count; made++) {
      const place = { x: random() * Math.sqrt(count), y: random() * Math.sqrt(count) };
      world.spawn(Position.with(place), Found, ...(random() < 0.3 ? [Tag] : []));
    }
    return { world, index: spatialIndex(world, { position: Position }) };
  }

  const count = (_, position, found, { index }) => {
    found.ball = 0;
    for (const other of index.within(position, 1)) found.ball += other.entity & 255;
  };

  it('throws index_stale as the callback does, and compiles again after an update', () => {
    const { world, index } = crowd(20, simdMemory());
    const query = world.query(read(Position), write(Found));
    const compiled = compile(query, { index }, count);
    const stale = expect.objectContaining({ event: 'index_stale' });
    expect(() => compiled.run()).toThrow(stale);
    index.update();
    compiled.run();
    checkpoint(world).restore();
    expect(() => compiled.run()).toThrow(stale);
    index.update();
    const each = vi.spyOn(query, 'each');
    compiled.run();
    expect([compiled.backend, each.mock.calls]).toEqual(['simd', []]);
  });

  it.each([200, 45_000])(
    'leaves a crowd of %i as the callbacks do, whatever order it takes them in',
    (size) => {
      const [fast, plain] = [simdMemory(), undefined].map((memory) => {
        const { world, index } = crowd(size, memory);
        const calls = [];
        const note = defer((entity) => calls.push(entity));
        const systems = [
          compile(world.query(read(Position), write(Found)), { index }, count),
          compile(world.transform(read(Position), despawn()), { index }, (entity, position, { index }) => {
            return index.nearest(position, 0.2, (other) => other.entity !== entity) !== undefined;
          }),
          compile(world.query(read(Position)), { index, note }, (_, position, { index, note }) => {
            for (const other of index.within(position, 0.25))
              if (other.position.x > position.x) note(other.entity);
          }),
        ];
        index.update();
        const results = systems.map((system) => system.run());
        // New entities show the order in which slots were freed.
        world.prefab(Tag).spawn(10);
        return { backends: systems.map(({ backend }) => backend), state: [results, calls, hash(world)] };
      });
      expect([fast.backends, plain.backends]).toEqual([Array(3).fill('simd'), Array(3).fill('scalar')]);
      expect(fast.state).toEqual(plain.state);
    },
  );
});
