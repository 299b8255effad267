// Each reason that gives advice, with a callback that gets it and one that follows the advice.
import { array, component } from '@ordo-ecs/archetype';
import { compile, defer } from '@ordo-ecs/compile';
import { math } from '@ordo-ecs/math';
import { read, write } from '@ordo-ecs/query';
import { via } from '@ordo-ecs/relations';
import { resource } from '@ordo-ecs/resource';
import { spatialIndex } from '@ordo-ecs/spatial';
import ts from 'typescript';
import { expect, it } from 'vitest';
import { loggedWorld, Main, Other, Parent } from './scene.js';

const Body = component('Body', {
  x: 'f32',
  y: 'f32',
  name: 'string',
  next: 'entity',
  list: array('f32', 20),
});
const Score = resource('Score', { points: 'u32' });

const half = (n) => n / 2;

function scene() {
  const { world } = loggedWorld({ components: [Body, Main, Other, Parent, Score] });
  const target = world.spawn(Body, Main, Other);
  world.spawn(Body.with({ x: 1, next: target }), Main, Other, Parent.with({ target }));
  let column;
  world.query(read(Other)).eachChunk((_, other) => void (column = other.x));
  const ref = world.get(target, Other);
  const inputs = {
    world,
    math,
    target,
    ref,
    column,
    copy: column.slice(),
    size: 3,
    huge: 1n,
    score: world.resource(Score),
    x: world.field(Body, 'x'),
    otherX: world.field(Other, 'x'),
    near: spatialIndex(world, { position: Body }),
    foreign: spatialIndex(loggedWorld({ components: [Body] }).world, { position: Body }),
    effect: defer(() => world.spawn(Other)),
    tiles: new Uint8Array(300),
    byNumber: { 1000: 2 },
    map: new Map([[1, 2]]),
    byKey: { 1: 2 },
    quarter: (n) => half(half(n)),
    quarterBy: (n, half) => half(half(n)),
    parts: {
      half,
      quarter(n) {
        return this.half(this.half(n));
      },
    },
    lazy: {
      get x() {
        return ref.x + 1;
      },
    },
    stored: { x: ref.x + 1 },
    bound: half.bind(null),
    waits: async (n) => n,
    half,
  };
  inputs.near.update();
  return { world, inputs };
}

function reasonOf(body: string, loopOf = (world) => world.query(write(Body), read(Other))) {
  const { world, inputs } = scene();
  const compiled = compile(loopOf(world), inputs, new Function('entity', 'body', 'other', 'inputs', body));
  if (compiled.backend === 'simd') compiled.run();
  return compiled.reason;
}

const hypot = (count) => `Math.hypot(${Array(count).fill('body.y')})`;

// prettier-ignore
it.each([
  ['body.x = size', /reads a variable from outside itself, in "size"\. Pass it in the inputs/, 'body.x = inputs.size'],
  ['body.x = tiles[other.n]', /in "tiles"\. Pass it in the inputs/, 'body.x = inputs.tiles[other.n]'],
  ['body.x = world.get(body.next, Other).x', /In place of the world, pass accessors/, 'body.x = inputs.otherX.get(body.next) ?? 0'],
  ['console.log(body.x)', /in "console".* pass a function from defer\(\)/, 'inputs.effect(body.x)'],
  ['inputs.world.spawn()', /"world" is the world.* from defer\(\)/, 'inputs.effect()'],
  ['total += body.x', /assigns to a variable from outside itself, in "total".* from defer\(\)/, 'inputs.effect(body.x)'],
  ['scratch[0] = body.x', /assigns to a variable from outside.* in a local array/, 'const scratch = []; scratch[0] = body.x; body.y = scratch[0]'],
  ['inputs.size++', /assigns to "size" of the inputs.* Keep the result in a field/, 'body.y++'],
  ['inputs.tiles[other.n] = 1', /assigns to a computed index of the input "tiles".* from defer\(\)/, 'inputs.effect(other.n)'],
  ['inputs.score.points++', /assigns to "points" of the resource "score".* from defer\(\)/, 'inputs.effect(1)'],
  ['inputs.x.set(body.next, 1)', /calls "set" of the accessor "x".* from defer\(\)/, 'inputs.effect(body.next, 1)'],
  ['for (const n of inputs.near.within(body, 1)) n.position.x = 1', /assigns to "x" of a neighbour's.* from defer\(\)/, 'for (const n of inputs.near.within(body, 1)) inputs.effect(n.entity)'],
  ['body.x = inputs.quarter(body.y)', /helper "quarter" reads a variable from outside itself, in "half"\. Pass it as an argument/, 'body.x = inputs.quarterBy(body.y, inputs.half)'],
  ['body.x = inputs.quarter(body.y)', /put both in one object of the inputs and reach it through this/, 'body.x = inputs.parts.quarter(body.y)'],
  ['const { quarter } = inputs.parts; body.x = quarter(1)', /uses this outside a call of a method.* Call it on its object/, 'body.x = inputs.parts.quarter(1)'],
  ['body.x = inputs.lazy.x', /getter "lazy.x" reads a variable.* Store its result in a plain property/, 'body.x = inputs.stored.x'],
  ['body.x = inputs.bound(1)', /"bound" has no source that can be read.* Write it as a plain function/, 'body.x = inputs.half(1)'],
  ['body.x = inputs.map.get(other.n)', /"map.get" has no source.* over plain objects and arrays/, 'body.x = inputs.byKey[other.n] ?? 0'],
  ['body.x = inputs.waits(1)', /"waits" is async or a generator.* Make it a plain function/, 'body.x = inputs.half(1)'],
  ['body.x = inputs.sise', /reads "sise", which is none of the inputs\. Add it/, 'body.x = inputs.size'],
  ['body.x = inputs.huge', /"huge" is a bigint\. Pass a number/, 'body.x = inputs.size'],
  ['body.x = inputs.ref.x', /"ref" is a ref to an entity's component\. Pass the handle and an accessor/, 'body.x = inputs.otherX.get(inputs.target) ?? 0'],
  ['body.x = inputs.column[other.n]', /"column" is a column of a world.* Pass a copy from slice\(\)/, 'body.x = inputs.copy[other.n]'],
  ['body.x = inputs.foreign.size', /"foreign" is an index of another world\. Pass one of this world/, 'body.x = inputs.near.size'],
  ['body.x = inputs.byNumber[other.n] ?? 0', /picks from "byNumber".* Keep its numbers in a typed array/, 'body.x = inputs.tiles[other.n] ?? 0'],
  ['body.x = inputs.byKey[other.n > 0] ?? 0', /uses a boolean as a key.* Use a number/, 'body.x = inputs.byKey[+(other.n > 0)] ?? 0'],
  ['body.x = Math.random()', /Pass math in the inputs, and call math\.random/, 'body.x = inputs.math.random(entity, inputs.size)'],
  [`body.x = ${hypot(17)}`, /gives Math\.hypot over 16 arguments\. Split the call/, `body.x = Math.hypot(${hypot(16)}, body.y)`],
  ['body.name = "a"', /"Body\.name", which is of type string\. Use a number or an enumOf/, 'body.y = other.mode === "idle" ? 1 : 0'],
  ['body.x = other.mode < "g" ? 1 : 0', /computes with an enum.* compare strings with ===/, 'body.x = other.mode === "flee" ? 1 : 0'],
  ['body.x = +(body === other)', /compares the view of "Body" with the view of "Other"\. Compare their fields/, 'body.x = +(body.x === other.x)'],
  ['body.x = body.list[0]', /reads "0" of the array "Body\.list".* Use get\(\)/, 'body.x = body.list.get(0)'],
  ['for (let i = 0; i < other.n; i++) body.list.set(i, 1)', /at a computed index in a loop.* a loop of at most 64 rounds/, 'for (let i = 0; i < 20 && i < other.n; i++) body.list.set(i, 1)'],
  ['let last; while (body.x < 3) last = { x: body.x++ }; body.y = last?.x ?? 0', /one round of a loop made.* Keep numbers in variables/, 'let last; while (body.x < 3) last = body.x++; body.y = last ?? 0'],
  ['const all = [1]; if (body.x) all[1] = 2; for (const n of all) body.y += n', /goes through an array.* a loop with an index/, 'const all = [1]; if (body.x) all[1] = 2; for (let i = 0; i < all.length; i++) body.y += all[i]'],
  ['body.x = inputs.near.nearest(other)?.entity ?? 0', /at a point that has no "y"\. Give it each axis/, 'body.x = inputs.near.nearest({ x: other.x, y: 0 })?.entity ?? 0'],
  ['const a = 1; a = 2', /assigns to a constant.* Declare it with let/, 'let a = 1; a = 2'],
  ['body.x = a; let a = 1', /may not be declared yet.* Declare it earlier/, 'let a = 1; body.x = a'],
  ['body.x = inputs.x.get(body.next) ?? 0', /reads another entity's "Body" while the loop changes it.* to another field/, 'body.y = inputs.x.get(body.next) ?? 0'],
  [`body.x = body.y${' % body.x'.repeat(80)}`, /too large.* Split it into several/, `body.x = body.y${' % body.x'.repeat(40)}`],
])('advises on `%s`', (refused, reason, advised) => {
  expect(reasonOf(refused)).toMatch(reason);
  expect(reasonOf(advised)).toBeUndefined();
});

it('advises on terms', () => {
  const linked = (world) => world.query(write(Parent), via(Parent, write(Main)));
  expect(reasonOf('other.x = 1')).toMatch(/"Other\.x", which it may only read\. Use a write\(\) term/);
  expect(reasonOf('other.x = 1', (world) => world.query(write(Body), write(Other)))).toBeUndefined();
  expect(reasonOf('other.i++', linked)).toMatch(/assigns to its target's "Main".* from defer\(\)/);
  expect(reasonOf('body.target = entity', linked)).toMatch(/the target of "Parent".* from defer\(\)/);
  expect(reasonOf('inputs.effect(body.target)', linked)).toBeUndefined();
});

it('advises on a built-in that is replaced or hidden', () => {
  const { world } = scene();
  const query = world.query(write(Body));
  const original = Math.sign;
  const sign = (n) => (n < 0 ? -1 : 1);
  Math.sign = sign;
  const reasons = [
    compile(query, (_, body) => void (body.x = Math.sign(body.y))).reason,
    compile(query, { sign }, (_, body, { sign }) => void (body.x = sign(body.y))).reason,
  ];
  Math.sign = original;
  expect(reasons).toEqual([expect.stringMatching(/replaced Math\.sign\. Pass the replacement/), undefined]);

  const hidden = new Function('Math', 'return (_, body) => { body.x = Math.sign(body.y) }')({ sign });
  const passed = new Function('return (_, body, { Math }) => { body.x = Math.sign(body.y) }')();
  const systems = [compile(query, hidden), compile(query, { Math: { sign } }, passed)];
  expect(systems.map((system) => (system.run(), system.reason))).toEqual([
    expect.stringMatching(/Pass what it means in the inputs/),
    undefined,
  ]);
});

it('advises on a list whose length keeps changing', () => {
  const reasonWith = (listOf, callback) => {
    const system = compile(scene().world.query(write(Body)), { list: listOf(0) }, callback);
    for (let length = 1; length < 12; length++) system.run({ list: listOf(length) });
    return system.reason;
  };
  const add = (term) => new Function('_, body, { list }', `for (const item of list) body.x += ${term}`);
  expect(reasonWith((length) => Array(length).fill({ x: 1 }), add('item.x'))).toMatch(
    /keeps changing.* in a typed array/,
  );
  expect(reasonWith((length) => new Float32Array(length), add('item'))).toBeUndefined();
});

it("advises on an enum that TypeScript's compiler has kept", () => {
  const reasonWith = (parameter: string) => {
    const source = `enum Kind { Scout, Tank }
      return compile(query, { Kind }, (_, body, ${parameter}) => { if (body.y === Kind.Tank) body.x++ })`;
    const code = ts.transpile(source, { target: ts.ScriptTarget.ES2022 });
    return new Function('compile', 'query', code)(compile, scene().world.query(write(Body))).reason;
  };
  expect(reasonWith('')).toMatch(
    /in "Kind"\. Pass it in the inputs, and take it from the callback's last argument/,
  );
  expect(reasonWith('{ Kind }')).toBeUndefined();
});
