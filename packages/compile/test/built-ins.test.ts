import { compile } from '@ordo-ecs/compile';
import { read, without, write } from '@ordo-ecs/query';
import { despawn, insert } from '@ordo-ecs/transform';
import { transformSync } from 'esbuild';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { Extra, loggedWorld, Main, MODES, Rare } from './scene.js';

afterEach(() => vi.restoreAllMocks());

const fromSource = (source: string) => new Function(source)();
const OWN_MATH = 'const Math = { round: (n) => 100 + n }, isNaN = () => true;';

describe.each(MODES)('in %s mode', (mode) => {
  function scene(count = 100) {
    const { world, logged } = loggedWorld({ mode });
    const entities = Array.from({ length: count }, () =>
      world.spawn(Main.with({ c: 2.5 }), Rare.with({ c: 2.5 })),
    );
    const distinct = (part, field = 'c') => [...new Set(entities.map(world.field(part, field).get))];
    return { world, logged, distinct, mains: world.query(write(Main)) };
  }

  it.each([
    [Main, 'view.c = Math.round(view.c)', 102.5],
    [Rare, 'view.c = Math.round(view.c)', 102.5],
    [Main, 'view.c += isNaN(view.c) ? 1 : 0', 3.5],
  ])("gives the callback's results where a name is the user's own: %#", (part, body, expected) => {
    const { world, logged, distinct } = scene();
    const compiled = compile(
      world.query(write(part)),
      fromSource(`${OWN_MATH} return (_, view) => { ${body} }`),
    );
    compiled.run();
    expect([distinct(part), logged('compile_fallback').length]).toEqual([[expected], 1]);
    expect(compiled.reason).toMatch(/not the built-in one/);
  });

  it('compares what a transformer accepts and adds', () => {
    const { world, distinct } = scene();
    const add = fromSource(`${OWN_MATH} return (_, main, extra) => ((extra.c = Math.round(main.c)), true)`);
    expect(compile(world.transform(read(Main), without(Extra), insert(Extra)), add).run()).toBe(100);
    expect(distinct(Extra)).toEqual([102.5]);
    const cull = fromSource(`${OWN_MATH} return (_, main) => Math.round(main.c) < 50`);
    expect(compile(world.transform(read(Main), despawn()), cull).run()).toBe(0);
  });

  it('waits for rows to compare', () => {
    const { world, mains } = scene(0);
    const compiled = compile(mains, fromSource(`${OWN_MATH} return (_, main) => { main.c = Math.round(1) }`));
    compiled.run();
    const entity = world.spawn(Main);
    compiled.run();
    expect(world.get(entity, Main).c).toBe(101);
  });

  it.each(['before', 'after'])('calls a Math.round that was patched %s the first run', (when) => {
    const { mains, distinct } = scene();
    const patch = () => vi.spyOn(Math, 'round').mockImplementation(() => 7);
    if (when === 'before') patch();
    const compiled = compile(mains, (_, main) => void (main.i = Math.round(main.c)));
    compiled.run();
    if (when === 'after') patch();
    compiled.run();
    expect([distinct(Main, 'i'), compiled.reason]).toEqual([[7], expect.stringContaining('Math.round')]);
  });

  it('does not take ** from a patched Math.pow', () => {
    const { mains, distinct } = scene();
    vi.spyOn(Math, 'pow').mockImplementation(() => 7);
    const compiled = compile(mains, (_, main) => void (main.c = main.c ** 3));
    compiled.run();
    expect([distinct(Main), compiled.backend]).toEqual([[15.625], 'simd']);
  });

  it('compiles local functions whose names a build keeps, and the global isNaN and isFinite', () => {
    const { mains, distinct } = scene();
    const source = `result = (_, main) => {
      const twice = (n) => 2 * n;
      function next(n) { return n + 1; }
      if (!isNaN(main.c) && isFinite(main.on) && isNaN(undefined)) main.c = next(twice(main.c));
    }`;
    const callback = fromSource(
      `let result; ${transformSync(source, { keepNames: true }).code}; return result`,
    );
    expect(String(callback)).toContain('__name');
    const compiled = compile(mains, callback);
    compiled.run();
    expect([distinct(Main), compiled.reason]).toEqual([[6], undefined]);
  });
});
