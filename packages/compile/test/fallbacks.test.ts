import { array, component, object } from '@ordo-ecs/archetype';
import { compile } from '@ordo-ecs/compile';
import { simdMemory } from '@ordo-ecs/kernel';
import { read, write } from '@ordo-ecs/query';
import { via } from '@ordo-ecs/relations';
import { despawn, insert, take } from '@ordo-ecs/transform';
import { afterEach, expect, it, vi } from 'vitest';
import { loggedWorld, Main, Other, Parent } from './scene.js';

const Body = component('Body', { x: 'f32', y: 'f32', name: 'string', next: 'entity', list: array('f32', 2) });
const Bag = component('Bag', { items: object({ create: () => [] }) });

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function scene(options = {}) {
  const { world, logged } = loggedWorld({ components: [Body, Bag, Main, Other], ...options });
  const entity = world.spawn(Body.with({ x: 1 }), Other);
  const fallbacks = () => logged('compile_fallback');
  return { world, entity, fallbacks, bodies: world.query(write(Body), read(Other)) };
}

const fromSource = (body: string) => new Function(`return (entity, body, other, inputs) => { ${body} }`)();
const grow = (_entity, body) => void (body.x += 1);

it.each([
  ['body.x = _slicedToArray(body)', /If you did not write that name.* your build added it/],
  ['body.x = Math.nothing(1)', /calls "nothing" of Math, in "Math\.nothing\(1\)"/],
  ['body.x = body.z', /reads "z" of the view of "Body"/],
  ['body.z = 1', /assigns to "z" of the view of "Body"/],
  ['body.x = body.x.toFixed(1)', /calls "toFixed" of a number/],
  ['try { body.x = 1 } catch {}', /has a try statement/],
  ['body.x = new Math.abs()', /uses new with Math\.abs/],
  ['body.x = `${body.y}`', /has a template literal/],
  ['body.x = Math.max(...body.list)', /has a spread element/],
  ['const { x, ...rest } = body', /has a rest element/],
  ['body.x = 1n', /has a literal, in "1n"/],
  ['body.x = "x" in body', /uses the operator in/],
  ['delete body.x', /uses the operator delete/],
  ['if (body.x) { function f() {} }', /has a function declaration/],
  ['body.x = { get y() { return 1 } }.y', /an accessor or a prototype in an object/],
  ['body.x = (function (a) { a = 2; return arguments[0] })(1)', /reads "0" of arguments/],
  ['body.x = true', /fails for every entity/],
])('says why `%s` does not compile, in one warning', (body, reason) => {
  const { bodies, fallbacks } = scene();
  const compiled = compile(bodies, {}, fromSource(body));
  expect(compiled).toMatchObject({ backend: 'scalar', reason: expect.stringMatching(reason) });
  expect(fallbacks()).toMatchObject([
    { severity: 'warn', message: expect.stringContaining(compiled.reason) },
  ]);
});

it('refuses what a transformer cannot do in SIMD', () => {
  const { world } = scene();
  const inputs = { x: world.field(Other, 'x') };
  const reasonOf = (terms, callback) => compile(world.transform(...terms), inputs, callback).reason;
  expect(reasonOf([read(Body), insert(Bag)], () => true)).toMatch(/adds "Bag", whose object fields/);
  expect(reasonOf([read(Body), despawn()], (_entity, body) => body.x)).toMatch(
    /does not answer with a boolean/,
  );
  expect(reasonOf([take(Other)], (entity, _other, { x }) => x.get(entity) > 0)).toMatch(
    /another entity's "Other"/,
  );
});

it('refuses the uses of a relation in which order matters', () => {
  const { world } = loggedWorld();
  const reasonOf = (loop, callback) => compile(loop, callback).reason;
  const placing = world.query(write(Main), via(Parent, read(Main)));
  expect(reasonOf(placing, (_, own, parent) => (own.a = parent.a + 1))).toMatch(
    /reads another entity's "Main"/,
  );
  expect(reasonOf(world.query(via(Parent, write(Main))), (_, parent) => parent.i++)).toMatch(
    /assigns to its target's "Main"/,
  );
  expect(reasonOf(world.query(write(Parent)), (entity, link) => (link.target = entity))).toMatch(
    /assigns to the target of "Parent"/,
  );
});

it.each([
  ['a long source', `${' '.repeat(60_000)}body.x++`],
  ['deep nesting', `body.x = ${'-('.repeat(600)}body.x${')'.repeat(600)}`],
  ['deep blocks', `${'{'.repeat(1000)}body.x++${'}'.repeat(1000)}`],
  ['a long chain', `body.x = body.y${' + body.x'.repeat(4000)}`],
  ['hundreds of remainders', `body.x = body.y${' % body.x'.repeat(256)}`],
  [
    'a large helper that is called often',
    `const f = () => { return; ${'if (a) b;'.repeat(4000)} }; ${'f();'.repeat(3000)}`,
  ],
  ['endless recursion', 'const f = (n) => f(n) + f(n); body.x = f(1)'],
  ['calls that multiply', 'const f = (n) => (n > 0 ? f(n - 1) + f(n - 1) : body.x); body.x = f(40)'],
  [
    'conditions that multiply',
    `const a = [${Array.from({ length: 60 }, (_, n) => `body.x > ${n}`)}];
     ${Array.from({ length: 30 }, (_, n) => `if (a[${n}] && a[${n + 30}]) return;`).join('')} body.x = 1`,
  ],
])('gives up on %s', (_, body) => {
  expect(compile(scene().bodies, {}, fromSource(body)).reason).toMatch(/too large or too deeply nested/);
});

it('runs the callback itself, with its inputs, after a fallback', () => {
  const { world, entity, bodies, fallbacks } = scene();
  const seen = [];
  const compiled = compile(bodies, { step: 1 }, (each, body, _other, { step }) => {
    seen.push(each);
    body.x += step;
  });
  expect([compiled.run(), compiled.run({ step: 10 })]).toEqual([{ ok: true }, { ok: true }]);
  expect([world.get(entity, Body).x, seen, fallbacks().length]).toEqual([12, [entity, entity], 1]);
});

it.each([0, 1, 2, 3, 4, 5, 6, 7, 9])('gives the inputs after %i views in a fallback', (count) => {
  const parts = Array.from({ length: count }, (_, n) =>
    component(`Part${n}`, { n: 'i32' }, { defaults: { n } }),
  );
  const { world } = loggedWorld({ components: parts });
  const entity = world.spawn(...parts);
  const inputs = { size: 1 };
  let given;
  compile(world.query(...parts.map((part) => read(part))), inputs, (...list) => {
    given = list.map((each) => each.n ?? each);
  }).run();
  expect(given).toEqual([entity, ...parts.keys(), inputs]);
});

function refuse() {
  throw new RangeError('refused');
}

it.each([
  ['ordinary memory', { memory: undefined }, () => {}, /memory: simdMemory\(\)/],
  ['no WebAssembly', {}, () => vi.stubGlobal('WebAssembly', undefined), /absent or blocked/],
  [
    'blocked WebAssembly',
    {},
    () => vi.spyOn(WebAssembly, 'Module').mockImplementation(refuse),
    /absent or blocked/,
  ],
  ['no WebAssembly memory', {}, () => vi.spyOn(WebAssembly, 'Memory').mockImplementation(refuse), /has room/],
])('logs %s as information', (_, options, arrange, reason) => {
  arrange();
  const { world, entity, bodies, fallbacks } = scene(options);
  const compiled = compile(bodies, grow);
  compiled.run();
  compiled.run();
  expect(compiled).toMatchObject({ backend: 'scalar', reason: expect.stringMatching(reason) });
  expect(fallbacks()).toMatchObject([{ severity: 'info' }]);
  expect(world.get(entity, Body).x).toBe(3);
});

it('falls back when WebAssembly is blocked later', () => {
  const { world, entity, bodies } = scene();
  const compiled = compile(bodies, { step: 1 }, (_entity, body, _other, { step }) => void (body.x += step));
  compiled.run();
  vi.spyOn(WebAssembly, 'Module').mockImplementation(refuse);
  compiled.run({ step: 0.5 });
  expect([compiled.backend, world.get(entity, Body).x]).toEqual(['scalar', 2.5]);
});

it('falls back while maxBytes leaves no room, and not afterwards', () => {
  const { world } = loggedWorld({
    components: [Body],
    capacity: 20_000,
    memory: simdMemory({ maxBytes: 2 ** 19 }),
  });
  world.prefab(Body).spawn(16_384);
  const inputs = { y: world.field(Body, 'y') };
  const callback = (entity, body, { y }) => ++body.x > 1 + y.get(entity);
  const cull = compile(world.transform(write(Body), despawn()), inputs, callback);
  expect([cull.run(), cull.backend]).toEqual([0, 'scalar']);
  expect(cull.run()).toBe(16_384);
  world.compact();
  world.spawn(Body.with({ x: 5 }));
  expect([cull.run(), cull.backend]).toEqual([1, 'simd']);
});

it("runs nothing of the user's while it compiles, and needs no code generation", () => {
  const name = '"); throw 1; //\n';
  const Odd = component(name, { [name]: 'f32' });
  const { world } = loggedWorld({ components: [Odd], specialise: 'never' });
  const entity = world.spawn(Odd);
  const callback = new Function(
    `return (_, odd, inputs) => { odd[inputs.key] += inputs[${JSON.stringify(name)}] }`,
  )();
  callback.toString = () => expect.unreachable();
  const { prototype } = Function;
  vi.stubGlobal(
    'Function',
    Object.assign(() => expect.unreachable(), { prototype }),
  );
  const compiled = compile(world.query(write(Odd)), { key: name, [name]: 2 }, callback);
  compiled.run();
  vi.unstubAllGlobals();
  expect([compiled.reason, world.get(entity, Odd)[name]]).toEqual([undefined, 2]);
});
