import { compile } from '@ordo-ecs/compile';
import { printForms } from '@ordo-ecs/compile/internal';
import { read, without, write } from '@ordo-ecs/query';
import { insert } from '@ordo-ecs/transform';
import { expect, it } from 'vitest';
import { Extra, Flag, loggedWorld, Main } from './scene.js';

const { world } = loggedWorld();
const formsOf = (callback, purpose = undefined) =>
  printForms(compile(world.query(write(Main)), { dt: 0.1 }, callback), purpose);

it('shares equal values, folds constants, and joins a branch with a selection', () => {
  const { plan } = formsOf((_, main, { dt }) => {
    if (main.a * dt > 2 * 3) main.c = main.a * dt;
  });
  expect(plan).toMatchInlineSnapshot(`
    "%0 = load Main.a
    %1 = mul %0 dt
    %2 = lt 6 %1
    %3 = load Main.c
    %4 = select %2 %1 %3
    write Main.c %4"
  `);
});

it("lists a transformer's effects", () => {
  const transformer = world.transform(read(Main), without(Flag), insert(Extra));
  const compiled = compile(
    transformer,
    (_, main, extra) => ((extra.c = main.c), (extra.on = false), main.on),
  );
  expect(printForms(compiled).plan).toMatchInlineSnapshot(`
    "%0 = has Flag
    %1 = not %0
    %2 = load Main.c
    %3 = load Main.on
    %4 = truthy %3
    where %1
    stage Extra.c %2
    fill Extra.on 0
    accept %4"
  `);
});

it('keeps rounded arithmetic in 32-bit lanes', () => {
  const { program } = formsOf((_, main, { dt }) => void (main.a += Math.fround(main.b * Math.fround(dt))));
  expect(program.replace(/#\d+/, 'dt')).toMatchInlineSnapshot(`
    "%0: f32 = load Main.a
    %1: f32 = load Main.b
    %2: f32 = mul %1 dt
    %3: f32 = add %0 %2
    store Main.a %3"
  `);
});

it('checks a guess before it writes, and needs none in the exact program', () => {
  const callback = (_, main) => void (main.on = main.i + 1 > main.k);
  expect(formsOf(callback).program).toMatch(/^if any %\d+\n( {2}.*\n)* {2}stop %\d+\nstore Main\.on/m);
  expect(formsOf(callback).program).not.toContain('f64');
  expect(formsOf(callback, 'exact').program).toContain('f64');
  expect(formsOf(callback, 'exact').program).not.toContain('stop');
});

it('puts a costly branch behind a test', () => {
  const { program } = formsOf((_, main) => void (main.on && (main.c = Math.sin(main.c))));
  expect(program).toMatch(/^if any not %\d+\n( {2}.*\n)* {2}%\d+: f64 = call sin 1/m);
});

it('keeps a loop with a bound that varies, and takes its counter from the rounds', () => {
  const { plan, program } = formsOf((_, main) => {
    for (let round = 0; round < main.m; round++) main.c += round;
  });
  expect(plan).toMatch(/^ {2}%\d+ = rounds\n {2}(%\d+) = carried %\d+ then %\d+$/m);
  expect(program).toMatch(/^ *loop %\d+: condition = %\d+, /m);
  expect(program).not.toContain('stop');
});
