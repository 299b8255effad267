import { expect, test } from 'vitest';
import { A, B, Tag, contents, spawnRow } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';

import { inspect } from 'node:util';

inBothModes((setUp) => {
  test('two refs never alias, and each follows its entity through moves', () => {
    const { world } = setUp();
    const [first, second] = spawnRow(world, 2);
    const [one, two] = [world.get(first, A), world.get(second, A)];
    world.addComponent(first, Tag);
    spawnRow(world, 40, Tag);
    one.a += 10;
    two.a += 20;
    expect(contents(world).slice(0, 2)).toEqual([{ a: 10, tag: true }, { a: 21 }]);
  });
  test('a handle whose slot is beyond the capacity gives no ref', () => {
    const { world } = setUp({ capacity: 10 });
    world.get(world.spawn(A), A);
    expect(world.get(-1, A)).toBeUndefined();
  });
  test('while its component or entity is gone, reading a ref throws and writing is misuse', () => {
    const { world, reports } = setUp();
    const entity = world.spawn(A);
    const ref = world.get(entity, A);
    const expectGone = () => {
      expectThrow('dead_view', () => ref.a, 'A');
      reports('stale_entity_access', () => (ref.a = 1));
    };
    world.removeComponent(entity, A);
    expectGone();
    world.addComponent(entity, A, { a: 2 });
    expect(ref.a).toBe(2);
    world.destroy(entity);
    world.spawn(A);
    expectGone();
    expect(contents(world)).toEqual([{ a: 0 }]);
  });
  test('an absent component reads as undefined in silence, and writing it is misuse', () => {
    const { world, records, misuse } = setUp();
    const entity = world.spawn(A);
    expect([world.get(entity, B), world.field(B, 'b').get(entity), records]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    misuse('stale_entity_access', () => world.field(B, 'b').set(entity, 1), 'B');
    expectThrow('invalid_setup', () => world.field(B, 'typo'), 'typo');
  });
  test('a ref shows its values, can be passed as values, and spreads as them', () => {
    const { world } = setUp();
    const ref = world.get(world.spawn(A.with({ a: 42 })), A);
    expect(inspect(ref)).toContain('a: 42');
    expect(JSON.stringify(ref)).toBe('{"a":42}');
    const [copy, part] = [world.spawn(), A.with(ref)];
    world.addComponent(copy, A, ref);
    ref.a = 1;
    world.spawn(part);
    expect(contents(world)).toEqual([{ a: 1 }, { a: 42 }, { a: 42 }]);
    expect({ ...ref }).toEqual({ a: 1 });
  });
});
