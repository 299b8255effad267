import { getHeapSpaceStatistics } from 'node:v8';
import { component } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { simdMemory } from '@ordo-ecs/kernel';
import { has, optional, read, without, write } from '@ordo-ecs/query';
import { checkpoint, hash } from '@ordo-ecs/snapshot';
import { spatialIndex } from '@ordo-ecs/spatial';
import { despawn, insert, remove } from '@ordo-ecs/transform';
import { internalsOf } from '@ordo-ecs/world';
import { describe, expect, it, vi } from 'vitest';
import {
  contentsOf,
  Extra,
  Far,
  Flag,
  loggedWorld,
  Main,
  MODES,
  Other,
  randomWorld,
  Rare,
  spyOnFallbacks,
  Tag,
} from './scene.js';

function outcomeOf(action) {
  try {
    return action();
  } catch (error) {
    return `${error.name} ${error.event}`;
  }
}

/** Runs a callback both ways on equal worlds. Returns the outcome, and whether the callback itself had to run. */
function compare(
  terms,
  callback,
  { options = {}, arrange = (_scene) => {}, inputsOf = (_world) => ({}) } = {},
) {
  const picks = terms.some(({ kind }) => ['insert', 'despawn', 'remove'].includes(kind));
  const method = picks ? 'where' : 'each';
  const [fast, plain] = [0, 1].map(() => {
    const scene = randomWorld(3, options);
    arrange(scene);
    return {
      ...scene,
      loop: scene.world[picks ? 'transform' : 'query'](...terms),
      inputs: inputsOf(scene.world),
    };
  });
  const fallbacks = spyOnFallbacks(fast.loop, method);
  const compiled = compile(fast.loop, fast.inputs, callback);
  expect(compiled.reason).toBeUndefined();
  const outcome = outcomeOf(() => compiled.run());
  expect(outcome).toEqual(
    outcomeOf(() => plain.loop[method]((...views) => callback(...views, plain.inputs))),
  );
  expect(contentsOf(fast.world, fast.handles)).toEqual(contentsOf(plain.world, plain.handles));
  expect(hash(fast.world)).toBe(hash(plain.world));
  return { outcome, fellBack: fallbacks() > 0, ...fast };
}

describe.each(MODES)('in %s mode', (mode) => {
  const options = { mode };
  const misuse = (event) => (mode === 'debug' ? `EcsError ${event}` : expect.objectContaining({ event }));

  it.each([
    [
      'reads a missing component',
      [write(Main), optional(read(Tag)), optional(read(Other))],
      (_, main, tag, other) => void (main.i += tag ? other.n : 1),
    ],
    [
      'assigns undefined',
      [write(Main), optional(read(Other))],
      (_, main, other) => void (main.i++, (main.a = other?.x)),
    ],
    ['assigns a number to a bool', [write(Main)], (_, main) => void (main.i++, (main.on = main.on || 1))],
    ['assigns an unknown variant', [write(Main)], (_, main) => void (main.mode = main.on ? 'flee' : 'fly')],
    ['indexes past an array', [write(Rare)], (_, rare) => void (rare.a = rare.on ? 1 : rare.list.get(3))],
    ['answers with a number', [write(Main), despawn()], (_, main) => (main.i++, main.on || 0)],
  ])('fails at the same entity as a callback that %s', (_, terms, callback) => {
    expect(compare(terms, callback, { options }).fellBack).toBe(true);
  });

  it('stays in SIMD when no row takes the path that fails', () => {
    const callback = (_, rare, other) => void (rare.i += rare.m > 255 ? other.n : 1);
    expect(compare([write(Rare), optional(read(Other))], callback, { options }).fellBack).toBe(false);
  });

  it.each([
    ['archetype_budget', [read(Main), insert(Tag), remove(Other, Extra)], { maxArchetypes: 15 }],
    ['component_unregistered', [write(Main), insert(component('Unknown'))], {}],
  ])('is refused with %s as where() is, even if it would accept nothing', (event, terms, more) => {
    const arrange = ({ world, handles }) => {
      if (!more.maxArchetypes) return;
      world.clear();
      const tags = Array.from({ length: 15 }, (_, n) => component(`Tag${n}`));
      for (const tag of tags) world.register(tag);
      for (const tag of tags) handles.push(world.spawn(Main, tag));
    };
    const { outcome } = compare(terms, () => false, { options: { mode, ...more }, arrange });
    expect(outcome).toEqual(
      event === 'archetype_budget' ? expect.objectContaining({ event }) : misuse(event),
    );
  });

  it('cannot run inside a loop', () => {
    const { world, handles } = randomWorld(1, options);
    const before = contentsOf(world, handles);
    const systems = [
      compile(world.query(write(Main)), (_, main) => void main.i++),
      compile(world.transform(write(Main), despawn()), (_, main) => main.i++ > 0),
      compile(world.transform(write(Main), insert(Tag)), (_, main) => main.i++ > 0),
    ];
    const outcomes = [];
    world
      .query(has(Other))
      .scan(() => outcomes.push(...systems.map((system) => outcomeOf(() => system.run()))) > 0);
    expect(outcomes).toEqual(Array(3).fill(misuse('iteration_nested')));
    expect(contentsOf(world, handles)).toEqual(before);
  });

  it.each([
    [null],
    [5],
    [{ step: '2' }],
    [{ step: undefined }],
    [{ step: 2, on: 1 }],
    [{ step: 2, setp: 2 }],
    [{ twice: () => 0 }],
    [{ toString: 1 }],
  ])('refuses the changes %o, and makes none of them', (changes) => {
    const { world } = loggedWorld(options);
    const entity = world.spawn(Main);
    const inputs = { step: 1, on: true, twice: (n) => 2 * n };
    const before = { ...inputs };
    const system = compile(world.query(write(Main)), inputs, (_, main, { step }) => void (main.i += step));
    expect(outcomeOf(() => system.run(changes))).toEqual(misuse('invalid_value'));
    expect([inputs, world.get(entity, Main).i]).toEqual([before, 0]);
  });
});

it.each([
  [[{}, () => {}], /takes a query or a transformer/],
  [['query', 5, () => {}], /inputs of compile/],
  [['query', {}], /must be a function/],
])('refuses the arguments %o', ([loop, ...rest], message) => {
  const query = loggedWorld().world.query(read(Main));
  expect(() => compile(loop === 'query' ? query : loop, ...rest)).toThrow(message);
});

it('sees inputs that are assigned directly, and compiles again only a few times', () => {
  const { world } = loggedWorld();
  const entity = world.spawn(Main);
  const inputs = { time: 0 };
  const system = compile(
    world.query(write(Main)),
    inputs,
    (_, main, { time }) => void (main.c = main.i + time * 3),
  );
  const modules = vi.spyOn(WebAssembly, 'Module');
  for (const time of [...Array.from({ length: 200 }, (_, n) => (n % 2 ? -1 : 1) * 1.3 ** n), 0, 1, -0, NaN]) {
    inputs.time = time;
    system.run();
    expect(world.get(entity, Main).c).toBe(0 + time * 3);
  }
  expect(modules.mock.calls.length).toBeLessThanOrEqual(8);
  modules.mockRestore();
});

it('compiles methods, built-in helpers, and an enum index that has no name', () => {
  const arrange = ({ world }) => world.query(write(Main)).eachChunk((_, main) => void (main.mode[0] = 9));
  const { step } = {
    step(_, main, { abs }) {
      main.j = main.mode === undefined ? abs(main.i) : main.mode ? 1 : 2;
      main.mode ??= 'flee';
    },
  };
  expect(compare([write(Main)], step, { arrange, inputsOf: () => ({ abs: Math.abs }) }).fellBack).toBe(false);
});

it.each([
  'if (main.on) { var late = 2 } main.c = late + 1',
  'let x = 1; { let x = main.i; x++; main.j = x } main.c = x',
  'main.c = twice(main.a); function twice(n) { return n + n }',
  'const Math = { abs: (n) => n + 1 }, NaN = 2; main.c = Math.abs(main.i) + NaN',
  'let first; for (let i = 0; i < 3; i++) first ??= () => i; main.j = first()',
  'let n = 0; do { n++; if (n === main.k) continue; main.j += n } while (n < 4)',
  'let n = main.m, steps = 0; while (steps < 60 && n > 1) { n = n % 2 ? 3 * n + 1 : n / 2; steps++ } main.j = steps',
  'found: { if (main.on) break found; main.j = 5 } main.i++',
  'switch (main.k) { case main.j++: main.a = 1; default: main.b = 2; case main.i--: main.c = 3; break; case 1: main.c = 4 }',
  'main.j = main.i++ + main.i-- * (main.i = 3) + main.i',
  'main.c = (main.m = 300.7) + main.m + (main.a = 0.1) - main.a',
  '({ a: main.b, b: main.a, on: main.on = false } = { a: main.a, b: main.b, on: main.i > 0 ? void 0 : true })',
  'const own = main.on ? main : { i: 1 }; own.i += 5; main.j = own.i',
  'const step = main.on ? (n) => n + 1 : main.i > 0 ? Math.abs : null; main.c = step?.(main.a) ?? 7',
  'main[main.mode === `idle` ? "i" : "i"] = typeof main.a < "u" ? main.list.length : 0',
  'const power = (n) => (n > 0 ? main.c * power(n - 1) : 1); main.c = power(5) + Math.max() + Math.hypot()',
  'for (let i = 0; i < 300; i++) main.j ^= i',
  'let n = main.m + 1; while (n < 2 ** 40) n *= 3; main.c = n',
  'let n = main.m + 1, steps = 0; for (; n !== 1; steps++) n = n % 2 ? 3 * n + 1 : n / 2; main.j = steps',
  'for (let y = 0; y < main.m % 5; y++) for (let x = y; x < 4 + main.m % 3; x++) { if (x * y > 8) return; main.j += x }',
  'let found; for (let i = 0; i < main.m; i++) if (i * i > main.t) { found = i; break } main.c = found ?? -0',
  'let mode = "idle"; for (let i = main.m; i > 0; i -= 7) mode = mode === "idle" ? "flee" : "idle"; main.mode = mode',
  'for (let i = 0; i < main.m; i++) { var pair = [i, 2 * i]; main.j += pair[1] }',
  'for (const key of ["a", "b"]) main[key] += 1',
  'for (let i = 0; i < 256; i++) main.c = (main.c + 1000.5) % (i + 3.3)',
  'main.c = main.a * 0.1 > 0.1 === main.a > 1 ? Math.round(-0.5) : -7 % 7; main.j = 1 << 32',
])('follows JavaScript in `%s`', (body) => {
  expect(compare([write(Main)], new Function('entity', 'main', body)).fellBack).toBe(false);
});

it('notices integers of every size that are too large for its guesses', () => {
  const { world } = loggedWorld();
  const entity = world.spawn(Main);
  const system = compile(world.query(write(Main)), (_, main) => {
    main.c = main.i * 256;
    main.a = main.b + (main.i + main.i);
  });
  for (let bits = 20; bits < 31; bits++) {
    for (const i of [2 ** bits + 1, -1 - 2 ** bits]) {
      world.addComponent(entity, Main, { i, b: 0.75 });
      system.run();
      expect({ ...world.get(entity, Main) }).toMatchObject({ c: i * 256, a: Math.fround(0.75 + 2 * i) });
    }
  }
});

it('reads one field of a component by handle while it writes another, and logs dead handles', () => {
  const inputsOf = (world) => ({ i: world.field(Main, 'i') });
  const { fellBack, logged } = compare(
    [write(Main)],
    (_, main, { i }) => void (main.j = i.get(main.e) ?? -1),
    { inputsOf },
  );
  expect(fellBack).toBe(false);
  expect(logged('stale_entity_access').length).toBeGreaterThan(0);
});

it('does not log a read through NULL_ENTITY', () => {
  const inputsOf = (world) => ({ n: world.field(Other, 'n') });
  const { fellBack, logged } = compare([write(Main)], (_, main, { n }) => void (main.j = n.get(0) ?? -1), {
    inputsOf,
  });
  expect([fellBack, logged('stale_entity_access')]).toEqual([false, []]);
});

it('looks up no handle for the rows that do not reach the call', () => {
  const inputsOf = (world) => ({ n: world.field(Other, 'n') });
  const { logged } = compare(
    [write(Main)],
    (entity, main, { n }) =>
      void (main.j = n.get(main.m > 255 ? 7 : entity) ?? (main.m > 255 ? n.get(7) : 0) ?? 0),
    { inputsOf },
  );
  expect(logged('stale_entity_access')).toEqual([]);
});

it('leaves rows out of order, but does not let holes pile up', () => {
  const { world } = loggedWorld();
  const entities = Array.from({ length: 1000 }, () => world.spawn(Other));
  const archetype = internalsOf(world).store.rows.homeOf(entities[0]);
  const system = compile(world.query(write(Other)), (_, other) => void other.n++);
  let mostHoles = 0;
  for (const [runs, entity] of entities.slice(0, 900).entries()) {
    expect(world.get(entity, Other).n).toBe(runs);
    world.destroy(entity);
    system.run();
    mostHoles = Math.max(mostHoles, archetype.end - archetype.count);
    expect(archetype.end).toBeLessThanOrEqual(1.125 * archetype.count);
  }
  expect(mostHoles).toBeGreaterThan(50);
});

it('follows a world as it grows over many slabs, shrinks and is restored, beside another in the same memory', () => {
  const memory = simdMemory();
  const worlds = [memory, memory, undefined].map((memory) => {
    const { world } = loggedWorld({ memory, capacity: 60_000 });
    const inputs = { x: world.field(Other, 'x'), count: world.field(Far, 'count') };
    const systems = [
      compile(world.query(write(Main), optional(write(Rare))), inputs, (_, main, rare, { x, count }) => {
        main.a += (x.get(main.e) ?? 0.5) + (count.get(main.e) ?? 0);
        if (rare) rare.j = (rare.j + 1) * 40_000;
      }),
      compile(
        world.transform(read(Main), without(Rare), insert(Rare)),
        (entity, main, rare) => ((rare.c = main.a), entity % 7 === 0),
      ),
      compile(
        world.transform(read(Rare), has(Main), despawn()),
        (entity, rare) => rare.j !== 0 && entity % 3 === 0,
      ),
    ];
    return { world, systems, targets: [], saved: undefined };
  });
  for (let round = 0; round < 9; round++) {
    const hashes = worlds.map((scene) => {
      const { world, systems, targets } = scene;
      if (round === 3) scene.saved = checkpoint(world);
      if (round === 7) (world.clear(), world.compact());
      targets.push(
        world.spawn(Other.with({ x: round }), Far.with({ count: round }), ...(round % 2 ? [Flag] : [Tag])),
      );
      let serial = 0;
      world
        .prefab(Main)
        .spawn(
          round < 7 ? 5 ** round : 10,
          (_, main) => void (main.e = targets.at(-1 - (serial++ % 2 && round % 7 && 1))),
        );
      for (const system of systems) system.run();
      if (round === 5) scene.saved.restore();
      return hash(world);
    });
    expect(new Set(hashes).size).toBe(1);
  }
  expect(worlds.map(({ systems }) => systems.every(({ backend }) => backend === 'simd'))).toEqual([
    true,
    true,
    false,
  ]);
  expect(memory.stats().bytesReserved).toBeLessThanOrEqual(2 ** 22);
});

it('allocates nothing in a warm run whose inputs stay the same', () => {
  const { world } = randomWorld(5);
  const inputs = { step: 2, x: world.field(Other, 'x') };
  const systems = [
    compile(world.query(write(Main), optional(write(Rare))), inputs, (entity, main, rare, { step, x }) => {
      main.a = (x.get(entity) ?? 0) + step;
      if (rare) rare.i++;
    }),
    compile(
      world.transform(read(Main), without(Far), insert(Far)),
      (_, main, far) => ((far.count = main.m), main.on),
    ),
    compile(world.transform(read(Far), remove(Far)), () => true),
  ];
  const youngBytes = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;
  function bytesPerRun() {
    gc();
    const before = youngBytes();
    for (let run = 0; run < 3000; run++) systems[run % 3].run();
    return Math.abs(youngBytes() - before) / 3000;
  }
  // The optimiser works in the background, so warm-up has no fixed length. Measuring allocates a little itself.
  let bytes = Infinity;
  for (let round = 0; round < 60 && bytes >= 2; round++) bytes = bytesPerRun();
  expect(systems.map(({ backend }) => backend)).toEqual(['simd', 'simd', 'simd']);
  expect(bytes).toBeLessThan(2);
});

it('stays in one slab when one callback needs a far larger work area than another', () => {
  const { world } = loggedWorld();
  world.prefab(Other).spawn(4000);
  const query = world.query(write(Other));
  const crowd = spatialIndex(world, { position: Other }, { axes: ['x', 'z'] });
  const large = compile(query, { crowd, tiles: new Uint8Array(3e6) }, (_, other, { crowd, tiles }) => {
    for (const each of crowd.within(other, -1)) other.n += tiles[each.entity & 255] ?? 0;
  });
  const small = compile(query, (_, other) => void other.n++);
  const slabs = new Set();
  crowd.update();
  for (const system of [large, small, large, small]) {
    system.run();
    query.eachChunk((_, { n }) => void slabs.add(n.buffer));
  }
  expect(slabs.size).toBe(1);
  expect([...slabs][0].byteLength).toBeGreaterThan(2 ** 22);
});
