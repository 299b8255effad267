import { World, compile, component, hash, math, write, type SimdMemory } from 'ordo-ecs';

// prettier-ignore
const Sample = component('Sample', {
  x: 'f64', y: 'f64', sin: 'f64', cos: 'f64', tan: 'f64', asin: 'f64', acos: 'f64', atan: 'f64',
  atan2: 'f64', exp: 'f64', log: 'f64', pow: 'f64', hypot: 'f64', random: 'f64',
});

const SPECIAL = [0, 5e-324, 0.5, 1, 3, 1e300, Infinity, NaN].flatMap((value) => [value, -value]);
const SCALES = [1e-310, 1e-6, 1, 10, 750, 1e6, 1e200];

/** The hash of every bit that each function of `math` gives, for special values and numbers of many sizes, in SIMD where that is allowed. */
export function hashMath(memory: SimdMemory): string {
  const world = new World({ components: [Sample], memory });
  const pick = (index: number, axis: number) =>
    (2 * math.random(index, axis) - 1) * SCALES[Math.floor(math.random(index, axis, 1) * SCALES.length)];
  for (const x of SPECIAL) for (const y of SPECIAL) world.spawn(Sample.with({ x, y }));
  for (let index = 0; index < 10_000; index++)
    world.spawn(Sample.with({ x: pick(index, 0), y: pick(index, 1) }));
  const fill = compile(world.query(write(Sample)), { math }, (entity, sample, { math }) => {
    const { x, y } = sample;
    sample.sin = math.sin(x);
    sample.cos = math.cos(x);
    sample.tan = math.tan(x);
    sample.asin = math.asin(x);
    sample.acos = math.acos(x);
    sample.atan = math.atan(x);
    sample.atan2 = math.atan2(y, x);
    sample.exp = math.exp(x);
    sample.log = math.log(x);
    sample.pow = math.pow(x, y);
    sample.hypot = math.hypot(x, y);
    sample.random = math.random(entity, x, y);
  });
  fill.run();
  return hash(world);
}
