import { component, spatialIndex } from 'ordo-ecs';
import { describe, expect, it } from 'vitest';
import { Tag, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';
import { RADII, SCENES, bruteForce, seededRandom, squaredDistance } from '../../support/scenes.js';

const SHAPES = [
  { axes: ['x', 'y'], type: 'f32' },
  { axes: ['x', 'y'], type: 'f64' },
  { axes: ['x', 'y', 'z'], type: 'f32' },
  { axes: ['x', 'y', 'z'], type: 'f64' },
];
const SIZES = [0, 1, 9, 400, 70];
const QUERIES = Number(process.env.ORDO_TEST_SEARCHES ?? 12);

const handlesOf = (found) => Array.from(found, ({ entity }) => entity).sort((a, b) => a - b);

inBothModes((setUp, mode) => {
  describe.each(Object.entries(SCENES))('a scene that is %s', (_, coordinate) => {
    it.each(SHAPES)('agrees with brute force on $axes in $type', ({ axes, type }) => {
      const random = seededRandom(mode.length * axes.length);
      const choose = (choices) => choices[Math.floor(random() * choices.length)];
      const pointBy = (valueOf) =>
        Object.fromEntries(axes.map((axis, index) => [axis, valueOf(axis, index)]));
      const place = (index) => pointBy((_, axis) => coordinate(random, index, axis));
      const Position = component(
        'Position',
        pointBy(() => type),
      );
      const { world } = setUp({ capacity: 1000, components: [Position, Tag] });
      const indexes = [undefined, choose([0.01, 0.7, 4, 1e9])].map((cell) =>
        spatialIndex(world, { position: Position }, { cell }),
      );

      for (const size of SIZES) {
        world.clear();
        const all = range(size).map((index) => {
          const entity = world.spawn(Position.with(place(index)), ...(random() < 0.3 ? [Tag] : []));
          return { entity, position: { ...world.get(entity, Position) } };
        });
        for (const index of indexes) index.update();
        for (const { entity } of all) if (random() < 0.1) world.destroy(entity);
        const bySlot = (a, b) => (a.entity & 0xffff) - (b.entity & 0xffff);
        const naive = bruteForce(axes, all.filter(({ entity }) => world.isValid(entity)).sort(bySlot));
        const somewhere = () =>
          size > 0 && random() < 0.7 ? choose(all).position : place(choose(range(99)));
        const isOdd = ({ entity }) => entity % 2 === 1;

        for (let query = 0; query < QUERIES; query++) {
          const [point, other] = [somewhere(), somewhere()];
          const radius = query % 3 === 0 ? Math.sqrt(squaredDistance(axes, point, other)) : choose(RADII);
          const min = pointBy((axis) => Math.min(point[axis], other[axis]));
          const max = pointBy((axis) => point[axis] + choose(RADII));
          const answers = (index) => [
            handlesOf(index.within(point, radius)),
            handlesOf(index.inBox(min, point)),
            handlesOf(index.inBox(min, max)),
            index.nearest(other)?.position,
            index.nearest(point, radius)?.entity,
            index.nearest(point, radius, isOdd)?.entity,
          ];
          const expected = answers(naive);
          for (const index of indexes) expect(answers(index), `${size} members, ${query}`).toEqual(expected);
        }
        expect(indexes[0].size).toBe(size);
      }
    });
  });
});
