// Single systems on which compiling could lose to `each`, or that use one thing that compiles.
import { eventType, events, has, insert, math, read, remove, without, write, type Entity } from 'ordo-ecs';
import { fraction, mix, pick } from '../../harness/random.js';
import type { Simulation, Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { defineScene } from '../../libraries/scene.js';
import type { Way } from '../../libraries/ways.js';

const SCHEMAS = {
  Item: { x: 'f32', y: 'f32', result: 'f32', count: 'i32', state: 'i32', seed: 'u32' },
  Link: { target: 'entity' },
  Effect: { ticks: 'i32' },
} as const;

const Report = eventType('Report', { sender: 'entity', value: 'f32' });

type Functions = Pick<typeof math, 'sin' | 'cos' | 'atan2' | 'exp'>;
export type Kind = (size: Size, way: Way, functions: Functions) => Simulation;

/** `x` and `y` go from `least` up to `most`, and `count` from 1 to `period`. */
function setUp(size: Size, way: Way, { least = 0, most = 4096, period = 1 } = {}) {
  const place = (i: number, axis: number) => least + fraction(i, axis) * (most - least);
  const scene = defineScene(SCHEMAS, size, (i) => ({
    Item: {
      x: place(i, 1),
      y: place(i, 2),
      result: 0,
      count: 1 + pick(period, i, 3),
      state: 20,
      seed: mix(i) >>> 0,
    },
  }));
  const { world, components, digest } = stage(scene, { ...way.options(), sparse: ['Effect'] });
  return { world, ...components, items: world.query(write(components.Item)), digest };
}

const power: Kind = (size, way) => {
  const { items, digest } = setUp(size, way);
  return { step: way.each(items, {}, (_entity, item) => void (item.result = item.x ** 0.5)), digest };
};

const modulo: Kind = (size, way) => {
  const { items, digest } = setUp(size, way);
  return { step: way.each(items, {}, (_entity, item) => void (item.count = item.seed % 7)), digest };
};

const nobody: Kind = (size, way) => {
  const { world, Item, Link, digest } = setUp(size, way);
  world.transform(has(Item), insert(Link)).run();
  const inputs = { x: world.field(Item, 'x') };
  const step = way.each(
    world.query(write(Item), read(Link)),
    inputs,
    (_entity, item, link, { x } = inputs) => {
      item.result = x.get(link.target) ?? item.y;
    },
  );
  return { step, digest };
};

const cases: Kind = (size, way) => {
  const { items, digest } = setUp(size, way, { period: 100 });
  const step = way.each(items, {}, (_entity, item) => {
    // prettier-ignore
    switch (item.state) {
      case 0: item.count = (item.count + 3) & 255; break;
      case 1: item.count = (item.count ^ 5) & 1023; break;
      case 2: item.count = (item.count * 7) & 4095; break;
      case 3: item.count = (item.count - 9) & 255; break;
      case 4: item.count = (item.count + 11) & 1023; break;
      case 5: item.count = (item.count ^ 13) & 4095; break;
      case 6: item.count = (item.count * 15) & 255; break;
      case 7: item.count = (item.count - 17) & 1023; break;
      case 8: item.count = (item.count + 19) & 4095; break;
      case 9: item.count = (item.count ^ 21) & 255; break;
      case 10: item.count = (item.count * 23) & 1023; break;
      case 11: item.count = (item.count - 25) & 4095; break;
      case 12: item.count = (item.count + 27) & 255; break;
      case 13: item.count = (item.count ^ 29) & 1023; break;
      case 14: item.count = (item.count * 31) & 4095; break;
      case 15: item.count = (item.count - 33) & 255; break;
      case 16: item.count = (item.count + 35) & 1023; break;
      case 17: item.count = (item.count ^ 37) & 4095; break;
      case 18: item.count = (item.count * 39) & 255; break;
      case 19: item.count = (item.count - 41) & 1023; break;
      case 20: item.count = (item.count + 43) & 4095; break;
      case 21: item.count = (item.count ^ 45) & 255; break;
      case 22: item.count = (item.count * 47) & 1023; break;
      case 23: item.count = (item.count - 49) & 4095; break;
      case 24: item.count = (item.count + 51) & 255; break;
      case 25: item.count = (item.count ^ 53) & 1023; break;
      case 26: item.count = (item.count * 55) & 4095; break;
      case 27: item.count = (item.count - 57) & 255; break;
      case 28: item.count = (item.count + 59) & 1023; break;
      case 29: item.count = (item.count ^ 61) & 4095; break;
      case 30: item.count = (item.count * 63) & 255; break;
      case 31: item.count = (item.count - 65) & 1023; break;
    }
  });
  return { step, digest };
};

/** An entity has the effect for 10 steps in 30. */
const effects: Kind = (size, way) => {
  const { world, Item, Effect, digest } = setUp(size, way, { period: 30 });
  const begin = way.where(
    world.transform(write(Item), without(Effect), insert(Effect)),
    {},
    (_entity, item, effect) => {
      if (--item.count > 0) return false;
      item.count = 20;
      effect.ticks = 11;
      return true;
    },
  );
  const end = way.where(
    world.transform(write(Effect), remove(Effect)),
    {},
    (_entity, effect) => --effect.ticks === 0,
  );
  return { step: () => begin() + end(), digest };
};

type Item = Record<'x' | 'y' | 'result', number>;

function calling(
  callbackOf: (inputs: {
    math: Functions;
  }) => (entity: Entity, item: Item, inputs?: { math: Functions }) => void,
): Kind {
  return (size, way, math) => {
    const { items, digest } = setUp(size, way, { least: -10, most: 10 });
    const inputs = { math };
    return { step: way.each(items, inputs, callbackOf(inputs)), digest };
  };
}

const sin = calling(
  (inputs) =>
    (_entity, item, { math } = inputs) =>
      void (item.result = math.sin(item.x)),
);
const cos = calling(
  (inputs) =>
    (_entity, item, { math } = inputs) =>
      void (item.result = math.cos(item.x)),
);
const exp = calling(
  (inputs) =>
    (_entity, item, { math } = inputs) =>
      void (item.result = math.exp(item.x)),
);
const atan2 = calling(
  (inputs) =>
    (_entity, item, { math } = inputs) =>
      void (item.result = math.atan2(item.y, item.x)),
);

/** Each entity sends an event once in `period` steps. They are read off the clock. */
function reporting(period: number): Kind {
  return (size, way) => {
    const { world, items, digest } = setUp(size, way, { period });
    world.register(Report);
    const reports = events(world, Report);
    const reader = reports.reader();
    const inputs = {
      period,
      report: way.defer((sender: Entity, value: number) => reports.send({ sender, value })),
    };
    const step = way.each(items, inputs, (entity, item, { period, report } = inputs) => {
      item.result = item.x * 0.5 + item.y;
      if (--item.count > 0) return;
      item.count = period;
      report(entity, item.result);
    });
    const total = new Float64Array(1);
    const prepare = () => reader.read(({ value }) => void (total[0] += value));
    return {
      prepare,
      step,
      digest(into) {
        prepare();
        digest(into);
        into.tally('reported', total[0]);
      },
    };
  };
}

const tiles: Kind = (size, way) => {
  const { items, digest } = setUp(size, way);
  const inputs = { map: Uint8Array.from({ length: 256 * 256 }, (_, tile) => pick(8, tile, 1)) };
  const step = way.each(items, inputs, (_entity, item, { map } = inputs) => {
    item.count = map[(item.y >> 4) * 256 + (item.x >> 4)] ?? 0;
  });
  return { step, digest };
};

export const KINDS = {
  power,
  modulo,
  nobody,
  cases,
  effects,
  sin,
  cos,
  exp,
  atan2,
  defer_few: reporting(50),
  defer_all: reporting(1),
  tiles,
};
