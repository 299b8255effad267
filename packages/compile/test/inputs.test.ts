import { array, enumOf, object } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { math } from '@ordo-ecs/math';
import { write } from '@ordo-ecs/query';
import { resource } from '@ordo-ecs/resource';
import { checkpoint } from '@ordo-ecs/snapshot';
import { transformSync } from 'esbuild';
import { afterEach, expect, it, vi } from 'vitest';
import { AWKWARD } from './grammar.js';
import { COMPONENTS, loggedWorld, Main, spyOnFallbacks } from './scene.js';
import * as scene from './scene.js';

afterEach(() => void vi.restoreAllMocks());

const Weather = resource('Weather', {
  wind: 'f32',
  wet: 'bool',
  mode: enumOf('flee', 'idle'),
  name: 'string',
  gusts: array('i16', 3),
  map: object({ opaque: true, create: () => ({ tiles: Uint8Array.of(4, 5, 6) }) }),
});

/** `check` runs the callback compiled and as it is, from the same state, and says whether programs had to be made. */
function system(inputsOf, body: string) {
  const { world } = loggedWorld({ components: [...COMPONENTS, Weather] });
  const modes = ['idle', 'chase', 'flee'];
  const entities = [...AWKWARD, 4, 5, 6].map((a, n) =>
    world.spawn(Main.with({ a, c: a, i: a, u: a, k: n - 3, m: n % 6, mode: modes[n % 3], on: n % 2 === 0 })),
  );
  const inputs = typeof inputsOf === 'function' ? inputsOf(world) : inputsOf;
  const callback = new Function(
    'entity',
    'main',
    'inputs',
    `const { ${Object.keys(inputs)} } = inputs; ${body}`,
  );
  const query = world.query(write(Main));
  const fallbacks = spyOnFallbacks(query, 'each');
  const compiled = compile(query, inputs, callback);
  const modules = vi.spyOn(WebAssembly, 'Module');
  const results = () =>
    entities.map((entity) => ({ ...world.get(entity, Main), list: [...world.get(entity, Main).list] }));
  function check(changes?) {
    const start = checkpoint(world);
    const [made, left] = [modules.mock.calls.length, fallbacks()];
    compiled.run(changes);
    expect([compiled.reason, fallbacks()]).toEqual([undefined, left]);
    const got = results();
    start.restore();
    query.each((entity, main) => callback(entity, main, inputs));
    expect(got).toEqual(results());
    start.restore();
    return modules.mock.calls.length > made ? 'compiled again' : 'reused';
  }
  return { world, inputs, compiled, check, fallbacks };
}

enum Kind {
  Scout,
  Tank,
  Medic,
  Sniper,
  Engineer,
}

class Point {
  constructor(
    public x: number,
    public _y: number,
  ) {}
  get y() {
    return this._y;
  }
  lengthSquared() {
    return this.x * this.x + this.y * this.y;
  }
}

const RULES = {
  speed: { idle: 0, chase: 2.5, flee: 4 },
  armour: { [Kind.Scout]: 1, [Kind.Tank]: 9, [Kind.Sniper]: 0.5 },
  kinds: [3, 1.5, 7, 2, -0].map((range, n) => ({
    range,
    flies: n > 2,
    gun: { heat: n },
    at: [n, 2 * n],
    reach(by) {
      return this.range * by;
    },
  })),
  costs: [1, 2.5, 4, 8, 16],
  names: ['flee', 'idle'],
  double(n) {
    return 2 * n;
  },
  quadruple(n) {
    return this.double(this.double(n)) + this.speed.flee;
  },
};

it.each([
  'main.c = RULES.speed.chase * main.a + (RULES.bonus ?? 1) + (RULES.nothing?.x ?? 2)',
  'main.c = RULES.speed[main.mode] ?? -1',
  'main.c = RULES.armour[main.c] ?? -1; main.on = main.m === Kind.Tank',
  'main.on = Kind[main.m] === "Medic"; main.mode = RULES.names[main.k] ?? "chase"',
  'const kind = RULES.kinds[main.k]; if (kind) main.c = kind.flies ? kind.range : kind.gun.heat + kind.reach(main.a)',
  'const [x, y] = RULES.kinds[main.m % 5 || (main.m > 9 ? 9 : 0)]?.at; main.j = x + y; for (const n of RULES.kinds[main.m & 3].at) main.j += n',
  'let best; for (let i = 0; i < RULES.kinds.length; i++) if (RULES.kinds[i].range < main.k) best = RULES.kinds[i]; main.c = best?.range ?? -1',
  'for (const { range } of RULES.kinds) main.c += range; for (const cost of RULES.costs) main.a += cost',
  'main.c = RULES.costs[main.c] ?? RULES.costs[1] * RULES.costs.length',
  'main.c = RULES.quadruple(main.a)',
  'main.c = point.x - point.y + point.lengthSquared()',
  'main.c = [1, 2.5, 4, 8][main.c] ?? -1; main.j = [main.i, 2, main.k][main.m % 3]',
  'const list = []; list[0] = 1; if (main.on) list[2] = main.a; main.c = list[main.m] ?? list.length',
  'const list = [0, 0, 0, 0]; for (let i = 0; i < main.m * 3; i++) list[i & 3] += i; main.j = list[main.k & 3]',
  'const own = {}; if (main.on) own.x = 2; own[main.mode] = 3; main.j = (own.x ?? 0) + (own.flee ?? 7)',
  'const list = new Uint8Array(3); list[main.k] = main.c; list[5] = 1; main.j = list[0] + list[2] + list.length',
  'main.list.set(main.m % 3, main.a); main.c = main.list.get(main.u % 3) + main.list.get(1)',
  'const old = main.list.get(0); if (main.on) main.list.set(main.m % 3, 5); main.list.set(0, old); main.list.set(2 - (main.m % 3), 6)',
  'main.list.set(1, 4); main.list.set(main.u % 3, 7); for (let i = 0; i < main.m; i++) main.list.set(i % 3, main.list.get((i + 1) % 3) + i)',
  'if (main.m > 9) throw new Error("never"); main.j = 1',
  'switch (main.c) { case Kind.Tank: main.j = 1; break; case -1: case 0.5: main.j = 2; default: main.j += 3; case 7: main.j += 4; break; case NaN: case 0: return; case 7: main.j = 9; break; case 2 ** 31: main.j = 5 } main.i++',
  'switch (main.mode) { case "a": case "b": case "flee": main.j = 1; break; case "c": case "d": main.j = 2; break; case "idle": main.j = 3 }',
  'main.list = [main.a, 2, main.i]; const [x, , z] = main.list; for (const n of main.list) main.list.set(1, n + main.list.get(1)); main.c = x + z',
  'const list = main.list.copyTo([]); list[1] = main.a; main.list.copyFrom(list); main.c = main.list.copyTo(new Int8Array(4))[1]',
  'switch (main.c) { case 2: main.j = 1; break; case 1: main.j = 7; break; case 3: case 4: main.j = -2; break; case 5: main.j = RULES.costs[2]; break; case 6: main.j = 9; break; default: main.j = 4 }',
  'function sum() { let all = 0; for (let i = 0; i < arguments.length; i++) all += arguments[i]; return all } main.c = sum(main.a, 2)',
])('reads `%s`', (body) => {
  system({ RULES, Kind, point: new Point(3, 4) }, body).check();
});

it('reads the exports of a module, as they are in each run', () => {
  const { code } = transformSync('export let rate = 1; export const raise = () => rate++;', {
    format: 'cjs',
  });
  const bundled = { exports: {} as any };
  new Function('module', code)(bundled);
  const { check } = system({ bundled: bundled.exports, scene }, 'main.j = bundled.rate + scene.MODES.length');
  check();
  bundled.exports.raise();
  expect(check()).toBe('reused');
});

it('follows objects that are changed or replaced, with the same programs', () => {
  const { inputs, check } = system(
    { rules: { wind: { x: 0.1 } }, to: new Point(1, 2) },
    'main.c = rules.wind.x + to.y',
  );
  check();
  inputs.rules.wind.x = 0.3;
  expect(check()).toBe('reused');
  inputs.rules.wind = { x: 0.7 };
  expect(check({ to: new Point(5, 6) })).toBe('reused');
  expect(check({ rules: { wind: { x: 0.9 } } })).toBe('reused');
});

it('compiles again for an input of another shape, unless that keeps happening', () => {
  const { inputs, check, compiled } = system(
    { target: null, rules: { next: (n) => n + 1, by: { 0: 1 } } },
    'main.c = rules.next(target?.x ?? main.a) + (rules.by[main.m] ?? 0)',
  );
  check();
  expect(check({ target: { x: 3 } })).toBe('compiled again');
  expect(
    check({
      target: {
        get x() {
          return 4;
        },
      },
    }),
  ).toBe('compiled again');
  inputs.rules.next = (n) => n * 10;
  expect(check()).toBe('compiled again');
  inputs.rules.by[4] = 2;
  expect(check()).toBe('compiled again');
  for (let run = 0; run < 8; run++) compiled.run({ target: run % 2 ? { x: 1 } : null });
  expect(compiled.reason).toMatch(/"target" keeps changing/);
});

it('compares strings that change, and compiles again only for one that is a key', () => {
  const compared = system(
    { order: 'none' },
    'main.j = main.mode === order ? 1 : order === "hold" ? 2 : order ? 3 : 4; if (order === "flee") main.mode = order',
  );
  for (const order of ['idle', 'flee', 'hold', 'other', '']) expect(compared.check({ order })).toBe('reused');
  const keyed = system({ order: 'idle', RULES }, 'main.c = RULES.speed[order] ?? -1');
  expect(['idle', 'flee', 'other'].map((order) => keyed.check({ order }))).toEqual([
    'reused',
    'compiled again',
    'compiled again',
  ]);
});

it('takes a string as it is when it rules out a branch that cannot compile', () => {
  const guarded = system(
    { use: 'a' },
    'if (use === "none") main.missing = 1; else main.j = use === "a" ? 1 : 2',
  );
  expect(['a', 'b'].map((use) => guarded.check({ use }))).toEqual(['reused', 'compiled again']);
});

it.each([
  Float32Array,
  Float64Array,
  Int8Array,
  Uint8ClampedArray,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Buffer,
  Array,
])('reads any element of %o', (Class: any) => {
  const { inputs, check } = system(
    { tiles: Class.from([1, -2.5, 300, 2 ** 31, 5, 6, 7, 8]) },
    `main.c = (tiles[main.c] ?? -1) + (tiles[main.i] ?? -2) * 3 + (tiles[main.u] ?? -3) * 7 + (tiles[tiles[main.k]] ?? 9);
       main.a = tiles[(main.a >> 1) * 2 ** 31 + main.m] + tiles.length + tiles[1];
       for (const tile of tiles) main.b += tile`,
  );
  check();
  inputs.tiles[3] = 2;
  inputs.tiles[1] = 3;
  check();
  expect(check({ tiles: Class.from(Array.from({ length: 300 }, (_, n) => n)) })).toBe('reused');
  check({ tiles: Class.from([]) });
});

it('reads a typed array whose buffer has gone', () => {
  const { inputs, check } = system({ tiles: Int32Array.of(1, 2) }, 'main.j = tiles[main.m] ?? -1');
  check();
  structuredClone(inputs.tiles.buffer, { transfer: [inputs.tiles.buffer] });
  check();
});

it('leaves a run to the callback while an array is too long to be worth copying', () => {
  const { compiled, check, fallbacks } = system(
    { tiles: new Float64Array(2 ** 18) },
    'main.c = tiles[main.m] ?? 1',
  );
  compiled.run();
  expect(fallbacks()).toBe(1);
  check({ tiles: Float64Array.of(1, 2, 3) });
});

it('reads a resource as it is in each run', () => {
  const { inputs, check } = system(
    (world) => ({ weather: world.resource(Weather), RULES }),
    `main.c = weather.wind + (weather.wet ? weather.gusts.get(1) + weather.gusts.get(main.m % 3) : RULES.speed[weather.mode]);
     main.on = main.mode === weather.mode || weather.name === 'storm';
     main.j = weather.map.tiles[main.m] ?? 0`,
  );
  Object.assign(inputs.weather, { wind: 0.1, gusts: [1, 2, 3], mode: 'idle' });
  check();
  Object.assign(inputs.weather, {
    wind: 0.3,
    wet: true,
    gusts: [4, 5, 6],
    name: 'storm',
    map: { tiles: Uint8Array.of(9) },
  });
  expect(check()).toBe('reused');
});

it.each(Object.keys(math))('gives the bits of math.%s', (name) => {
  const { check } = system(
    { math, alone: math[name], other: 0.5 },
    `main.c = math.${name}(main.c, other); main.b = alone(other, main.a) + alone(main.k / 7, main.i)`,
  );
  for (const other of AWKWARD) check({ other });
});

it.each([
  ['main.c = Math.sin(main.a)', 1],
  ['for (let i = 0; i < main.m; i++) main.c += main.list.get(i)', 1],
  ['main.c = main.a * main.b', 0],
])('does many rows of `%s` in whichever way is faster', (body, plainRuns) => {
  const { world, compiled, fallbacks } = system({}, body);
  world.query(write(Main)).each((_, main) => void (main.m = 2));
  world.prefab(Main).spawn(3000);
  const before = fallbacks();
  compiled.run();
  expect([compiled.backend, fallbacks() - before]).toEqual(['simd', plainRuns]);
});
