import { array, component, enumOf, has, object, relation, spatialIndex, without, write } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { Tag, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';
import { SCENES, seededRandom } from '../../support/scenes.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Health = component('Health', { points: 'i16' });
const ORIGIN = { x: 0, y: 0 };
/** Enough for an index to have given up frozen neighbours. */
const MANY = 2500;

const xsOf = (found) => Array.from(found, ({ position }) => position.x).sort((a, b) => a - b);

inBothModes((setUp) => {
  function line(count, options) {
    const { world } = setUp({ capacity: 3 * MANY, components: [Position, Health, Tag] });
    const entities = range(count).map((x) => world.spawn(Position.with({ x }), Health.with({ points: x })));
    const index = spatialIndex(world, { position: Position, health: Health }, options);
    expect(index.update()).toEqual({ ok: true });
    return { world, entities, index };
  }

  it('has the entities that have every part and match its terms', () => {
    const { world, entities, index } = line(4, { where: [without(Tag)] });
    world.addComponent(entities[0], Tag);
    world.removeComponent(entities[1], Health);
    world.spawn(Position.with({ x: NaN }), Health);
    expect([index.size, xsOf(index.within(ORIGIN, 9))]).toEqual([4, [0, 1, 2, 3]]);
    index.update();
    expect([index.size, xsOf(index.within(ORIGIN, Infinity))]).toEqual([3, [2, 3]]);
  });

  it('takes its coordinates from the axes, and a point from any object', () => {
    const Place = component('Place', { x: 'i16', y: 'f64', z: 'u8' }, { storage: 'sparse' });
    const { world } = setUp({ components: [Place] });
    const high = world.spawn(Place.with({ x: -3, y: 100, z: 4 }));
    const [ground, space] = [{ axes: ['x', 'z'] }, {}].map((options) =>
      spatialIndex(world, { position: Place }, options),
    );
    for (const index of [ground, space]) index.update();
    expect(ground.nearest({ x: 0, z: 0 }, 5).entity).toBe(high);
    expect(space.nearest({ x: 0, y: 0, z: 0 }, 5)).toBeUndefined();
    expect(space.nearest(world.get(high, Place), 0).entity).toBe(high);
  });

  it.each([3, MANY])('shows every kind of field of %i members', (count) => {
    const Unit = component('Unit', {
      team: enumOf('red', 'blue'),
      'is up"': 'bool',
      name: 'string',
      bag: object(),
      id: 'u32',
    });
    const Tint = component('Tint', { rgb: array('u8', 3) }, { storage: 'sparse' });
    const ChildOf = relation('ChildOf', { weight: 'f64' });
    const { world } = setUp({ capacity: MANY + 1, components: [Position, Unit, Tint, ChildOf, Tag] });
    const target = world.spawn();
    const expected = range(count).map((x) => {
      const unit = {
        team: x % 2 ? 'red' : 'blue',
        'is up"': x % 3 === 0,
        name: `n${x}`,
        bag: [x],
        id: 2 ** 32 - 1 - x,
      };
      const link = { target, weight: x / 7 };
      const parts = [Unit.with(unit), Tint.with({ rgb: [1, 2, x % 256] }), ChildOf.with(link), Tag];
      return {
        entity: world.spawn(Position.with({ x }), ...parts),
        position: { x, y: 0 },
        unit,
        link,
        tag: {},
      };
    });
    const index = spatialIndex(world, { position: Position, unit: Unit, link: ChildOf, tag: Tag });
    const tinted = spatialIndex(world, { position: Position, tint: Tint });
    index.update();
    tinted.update();
    const found = [...index.within(ORIGIN, Infinity)].sort((a, b) => a.entity - b.entity);
    expect(found).toEqual(expected);
    expect(found[1].unit.bag).toBe(world.get(found[1].entity, Unit).bag);

    const { rgb } = tinted.nearest({ x: 2, y: 0 }).tint;
    world.destroy(expected[0].entity);
    tinted.update();
    expect([rgb.get(2), [...rgb]]).toEqual([2, [1, 2, 2]]);
  });

  it.each([3, MANY])('keeps the values of %i neighbours past later updates', (count) => {
    const { world, entities, index } = line(count);
    const kept = [...index.within(ORIGIN, Infinity)];
    const copies = structuredClone(kept);
    world.destroy(entities[0]);
    for (const x of range(2 * count)) world.spawn(Position.with({ x: -x }), Health);
    index.update();
    expect(kept).toEqual(copies);
    expect(xsOf(index.within(ORIGIN, 1))).toEqual([-1, -0, 1]);
  });

  it('lets no assignment change the copy, and refuses one at first', () => {
    const { world } = setUp({ specialise: 'auto', capacity: MANY, components: [Position] });
    for (const x of range(MANY)) world.spawn(Position.with({ x }));
    const index = spatialIndex(world, { position: Position });
    index.update();
    expect(() => (index.nearest(ORIGIN).position.x = 1)).toThrow(TypeError);
    for (const { position } of index.within(ORIGIN, Infinity)) Reflect.set(position, 'x', -1);
    expect(xsOf(index.within(ORIGIN, Infinity))).toEqual(range(MANY));
  });

  it('searches the copy while a loop writes the same components', () => {
    const { world, index } = line(3);
    world.query(write(Position), has(Health)).each((entity, position) => {
      position.x = 10 * index.nearest(position, 5, (other) => other.entity !== entity).position.x;
    });
    index.update();
    expect(xsOf(index.within(ORIGIN, Infinity))).toEqual([0, 10, 10]);
  });

  it('nests searches, leaves them early, interleaves them and repeats them', () => {
    const { index } = line(300);
    const near = index.within({ x: 100, y: 0 }, 80);
    const sums = Array.from(near, ({ position }) => {
      const [first] = index.inBox(position, { x: 999, y: 0 });
      const hasBothSides = (other) => xsOf(index.within(other.position, 1)).length === 3;
      return index.nearest(position, 0, hasBothSides).position.x + +(first.position.x >= position.x);
    });
    expect(sums.sort((a, b) => a - b)).toEqual(range(161).map((x) => x + 21));

    const [left, right] = [near, index.within(ORIGIN, 2)].map((found) => found[Symbol.iterator]());
    const steps = range(5).map(() => [left.next(), right.next()]);
    expect(steps.map(([{ value }]) => value)).toEqual([...near].slice(0, 5));
    expect(steps.map(([, { done, value }]) => [done, value?.position.x]).slice(2)).toEqual([
      [false, 2],
      [true, undefined],
      [true, undefined],
    ]);
  });

  it('skips members that die during a search, even if their slots are taken again', () => {
    const { world, entities, index } = line(6);
    const seen = [];
    for (const { position } of index.within(ORIGIN, Infinity)) {
      seen.push(position.x);
      world.destroy(entities[position.x ^ 1]);
      world.spawn(Position, Health);
    }
    expect(seen.map((x) => x >> 1).sort()).toEqual([0, 1, 2]);
    expect(xsOf(index.inBox(ORIGIN, { x: 9, y: 0 }))).toEqual(seen.sort());
  });

  it('stops looking for the nearest once nothing further off can win', () => {
    const { index } = line(MANY);
    const asked = [];
    const found = index.nearest(
      { x: 1000.4, y: 0 },
      Infinity,
      ({ position }) => asked.push(position.x) && position.x > 1003,
    );
    expect(found.position.x).toBe(1004);
    expect(asked.length).toBeLessThan(40);
    expect(new Set(asked).size).toBe(asked.length);
    expect(index.nearest({ x: -1e300, y: 5 }, Infinity, () => false)).toBeUndefined();
  });

  it.each(['uniform', 'in many tight clusters', 'lattice'])(
    'gives one order on a scene that is %s, whatever the history',
    (scene) => {
      const random = seededRandom(7);
      const places = range(900).map((index) => ({
        x: SCENES[scene](random, index, 0),
        y: SCENES[scene](random, index, 1),
      }));
      const orders = [false, true].map((isWinding) => {
        const { world } = setUp({ capacity: 9000, components: [Position, Health, Tag] });
        const index = spatialIndex(world, { position: Position });
        const entities = places.map(() => world.spawn());
        if (isWinding) {
          const crowd = range(8000).map((x) => world.spawn(Position.with({ x, y: x })));
          index.update();
          for (const entity of crowd) world.destroy(entity);
          for (const entity of entities)
            if (random() < 0.5) world.addComponent(entity, random() < 0.5 ? Tag : Health);
        }
        for (const at of range(900)) {
          const turn = isWinding ? (at * 7) % 900 : at;
          world.addComponent(entities[turn], Position, places[turn]);
        }
        index.update();
        return [0.3, 4, 30, Infinity].map((radius) =>
          Array.from(index.within(places[5], radius), ({ entity }) => entity),
        );
      });
      expect(orders[0][3]).toHaveLength(900);
      expect(orders[1]).toEqual(orders[0]);
    },
  );
});
