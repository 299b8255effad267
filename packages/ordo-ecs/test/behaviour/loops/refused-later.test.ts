import { despawn, has, insert, read, take, write } from 'ordo-ecs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { A, B, C, Tag, contents, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

/** Lets `new Function` work this many times, as a host does that allows it only at start-up. */
function allowCompiling(times) {
  const attempts = { refused: 0 };
  const construct = (target, texts) => {
    if (times-- > 0) return new target(...texts);
    attempts.refused++;
    throw new EvalError('Code generation from strings disallowed for this context');
  };
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  onTestFinished(() => void vi.unstubAllGlobals());
  return attempts;
}

/** Makes every kind of code hot that the engine copies. */
function play(world) {
  const a = world.field(A, 'a');
  world.prefab(A, C).spawn(2500, (entity, view) => (view.a = world.slotOf(entity)));
  for (const frame of range(90)) {
    world.query(write(A)).each((_, view) => view.a++);
    if (frame % 30 > 0) continue;
    world.transform(read(A), insert(B)).where((_, { a }, b) => (b.b = a) % 3 > 0);
    world.transform(take(B), write(C)).each((_, { b }, c) => (c.c = `${b}`));
    world.transform(read(A), despawn()).where((_, { a }) => a % 50 === 0);
    world.addComponent(
      world.query(read(A)).scan((_, { a }) => a > 2400),
      Tag,
    );
    for (const entity of world.query(has(A)).toArray()) {
      world.addComponent(entity, B, { b: a.get(entity) });
      a.set(entity, world.get(entity, B).b + 1);
      world.removeComponent(entity, B);
    }
  }
  return contents(world);
}

inBothModes((setUp) => {
  let expected;
  test.each([1, 2, 3, 5, 8, 13])(
    'a program ends alike if code generation is refused after %i uses',
    (times) => {
      expected ??= play(setUp({ capacity: 2500, specialise: 'never' }).world);
      const attempts = allowCompiling(times);
      const { world, records } = setUp({ capacity: 2500 });
      expect([play(world), records]).toEqual([expected, []]);
      // Each attempt is reported as a violation, so one refusal must end them.
      expect(attempts.refused).toBeLessThanOrEqual(1);
    },
  );
});
