import { checkpoint, component, has, load, read, save, spatialIndex, take, write } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { A, Tag } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';

const Position = component('Position', { x: 'f32', y: 'f32', z: 'f32', name: 'string' });
const ORIGIN = { x: 0, y: 0, z: 0 };
const SEARCHES = [
  (index) => index.within(ORIGIN, 1),
  (index) => index.inBox(ORIGIN, ORIGIN),
  (index) => index.nearest(ORIGIN),
];

inBothModes((setUp) => {
  function scene() {
    const given = setUp({ components: [Position, A, Tag] });
    given.world.prefab(Position, A).spawn(2);
    return { ...given, index: spatialIndex(given.world, { position: Position, a: A }) };
  }

  it.each([
    [undefined, {}, 'one named position'],
    [Position, {}, 'one named position'],
    [{ place: Position }, {}, 'one named position'],
    [{ position: Position, entity: A }, {}, 'named entity'],
    [{ position: Position, a: read(A) }, {}, 'The part a'],
    [{ position: A }, {}, 'A has no numeric field "x"'],
    [{ position: Position }, { axes: ['x', 'w'] }, 'no numeric field "w"'],
    [{ position: Position }, { axes: ['x', 'name'] }, 'no numeric field "name"'],
    [{ position: Position }, { axes: ['x'] }, 'two or three'],
    [{ position: Position }, { axes: ['x', 'x'] }, 'different'],
    [{ position: Position }, { cell: 0 }, 'cell must be'],
    [{ position: Position }, { cell: Infinity }, 'cell must be'],
    [{ position: Position }, { cellSize: 1 }, 'cellSize'],
    [{ position: Position }, { where: has(Tag) }, 'where must be an array'],
    [{ position: Position }, { where: [read(A)] }, 'read(A)'],
    [{ position: Position }, { where: [Tag] }, 'bare component Tag'],
    [{ position: Position }, null, 'an object'],
  ])('refuses bad set-up %#', (parts, options, words) => {
    expectThrow('invalid_setup', () => spatialIndex(setUp().world, parts, options), words);
  });

  it('refuses a search whose point, radius or test is wrong, which then finds nothing', () => {
    const { index, reports } = scene();
    index.update();
    const refused = [
      [() => [...index.within(undefined, 1)][0], 'the numbers x, y, z, but got undefined'],
      [() => [...index.within(65536, 1)][0], 'but got 65536'],
      [() => [...index.within({ x: 0, y: 0 }, 1)][0], 'its z is undefined'],
      [() => [...index.within(ORIGIN)][0], 'radius, but got undefined'],
      [() => [...index.inBox({ ...ORIGIN, y: '0' }, ORIGIN)][0], 'its y is "0"'],
      [() => [...index.inBox(ORIGIN, null)][0], 'but got null'],
      [() => index.nearest(ORIGIN, () => true), 'radius, but got a function'],
      [() => index.nearest(ORIGIN, 1, true), 'accept, but got true'],
    ];
    for (const [search, words] of refused) expect(reports('invalid_value', search, words)).toBeUndefined();
  });

  it.each(SEARCHES)('throws for search %# before an update, and after a restore or a load', (search) => {
    const { world, index } = scene();
    expect(index.size).toBe(0);
    expectThrow('index_stale', () => search(index), 'spatialIndex({ position, a })', 'first update');
    for (const replace of [() => checkpoint(world).restore(), () => load(world, save(world))]) {
      index.update();
      replace();
      expectThrow('index_stale', () => search(index), 'restore or load');
    }
    index.update();
    expect(search(index)).toBeDefined();
  });

  it('throws if the copy changes under a search', () => {
    const { world, index } = scene();
    for (const change of [() => index.update(), () => checkpoint(world).restore()]) {
      index.update();
      expectThrow('index_stale', () => Array.from(index.within(ORIGIN, 1), change));
      index.update();
      expectThrow('index_stale', () => index.nearest(ORIGIN, 1, change));
    }
  });

  it('updates inside a loop, but not from what an open pass owns', () => {
    const { world, index } = scene();
    world.query(write(A)).each((_, view) => {
      view.a = 5;
      expect(index.update()).toEqual(OK);
    });
    world.transform(take(A)).each(() => {
      expectThrow('archetype_poisoned', () => index.update(), 'reads A');
      expect(Array.from(index.within(ORIGIN, 0), ({ a }) => a.a)).toEqual([5, 5]);
    });
  });
});
