import { component } from '@ordo-ecs/archetype';
import { compile, defer } from '@ordo-ecs/compile';
import type { Result, Status } from '@ordo-ecs/core';
import { optional, read, write } from '@ordo-ecs/query';
import { despawn } from '@ordo-ecs/transform';
import { World } from '@ordo-ecs/world';
import { expectTypeOf, it } from 'vitest';

const Body = component('Body', { x: 'f32' });
const Shield = component('Shield', { points: 'i32' });
const world = new World({ components: [Body, Shield] });
const bodies = world.query(write(Body), optional(read(Shield)));
const cull = world.transform(read(Body), despawn());

it('gives the callback its views and then the inputs', () => {
  const system = compile(
    bodies,
    { dt: 0, on: true, x: world.field(Body, 'x') },
    (entity, body, shield, { dt, on, x }) => {
      expectTypeOf(body.x).toEqualTypeOf<number>();
      expectTypeOf(shield?.points).toEqualTypeOf<number | undefined>();
      expectTypeOf(dt).toEqualTypeOf<number>();
      expectTypeOf(on).toEqualTypeOf<boolean>();
      expectTypeOf(x.get(entity)).toEqualTypeOf<number | undefined>();
    },
  );
  expectTypeOf(system.run({ dt: 1, on: false })).toEqualTypeOf<Status>();
  const rules = { tiles: new Uint8Array(4), limits: { top: 1 }, name: 'a', twice: (n: number) => 2 * n };
  const ruled = compile(bodies, rules, () => {});
  ruled.run({ tiles: new Uint8Array(8), limits: { top: 2 }, name: 'b' });
  // @ts-expect-error: a function is fixed.
  ruled.run({ twice: (n: number) => n });
  // @ts-expect-error: an object is replaced whole.
  ruled.run({ limits: {} });
  // @ts-expect-error: not an input.
  system.run({ td: 1 });
});

it("wants a boolean of a transformer's callback", () => {
  expectTypeOf(compile(cull, (_entity, body) => body.x > 0).run()).toEqualTypeOf<Result<number>>();
  // @ts-expect-error: it answers with a number.
  compile(cull, (_entity, body) => body.x);
  // @ts-expect-error: the view is read-only.
  compile(cull, { to: 1 }, (_entity, body, { to }) => (body.x = to) > 0);
});

it('lets a deferred function take only what can be recorded, and give nothing', () => {
  const hit = defer((amount: number, kind: 'fire' | 'ice', isCritical?: boolean) => [
    amount,
    kind,
    isCritical,
  ]);
  expectTypeOf(hit).toEqualTypeOf<(amount: number, kind: 'fire' | 'ice', isCritical?: boolean) => void>();
  compile(bodies, { hit }, (_entity, _body, _shield, { hit }) => hit(1, 'ice'));
  // @ts-expect-error: an object may change before the call is made.
  defer((point: { x: number }) => point.x);
});
