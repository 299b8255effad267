import { checkpoint, despawn, has, read, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Model, Stranger, Tag, boom, contents, spawnRow } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { queue } from '../../support/routes.js';

inBothModes((setUp) => {
  test('a loop queues batches, which are spawned at the flush, in order with other commands', () => {
    const { world } = setUp();
    const [first] = spawnRow(world, 2);
    const [commands, sparks] = [world.commands(), world.prefab(A, Tag)];
    world.query(read(A)).each((entity, { a }) => {
      expect(commands.spawn(sparks, 2, (_, spark) => (spark.a = 10 + a))).toEqual(OK);
      if (entity === first) commands.destroy(entity);
    });
    expect(world.stats().inUse).toBe(2);
    expect([commands.flush(), commands.flush()]).toEqual([OK, OK]);
    expect(contents(world).map(({ a }) => a)).toEqual([11, 1, 10, 10, 11]);
  });
  test('a batch that does not fit is refused whole at the flush, which goes on', () => {
    const { world, warns } = setUp({ capacity: 3 });
    const commands = world.commands();
    commands.spawn(world.prefab(A), 4);
    commands.spawn(world.prefab(B), 1);
    expect(warns('entity_budget', () => commands.flush())).toMatchObject({ event: 'entity_budget' });
    expect(contents(world)).toEqual([{ b: 7 }]);
  });
  test('a bad batch is refused when it is queued', () => {
    const { world, misuse } = setUp();
    const commands = world.commands();
    for (const count of [-1, 1.5, '2', undefined])
      misuse('invalid_value', () => commands.spawn(world.prefab(A), count));
    misuse('invalid_value', () => commands.spawn(world.prefab(A), 1, 'callback'));
    misuse('invalid_value', () => commands.spawn(world.prefab(Model), 1), 'mesh');
    misuse('component_unregistered', () => commands.spawn(world.prefab(Stranger), 1));
    expect([commands.flush(), contents(world)]).toEqual([OK, []]);
  });
  test("what is not one of this world's prefabs is refused", () => {
    const [{ world, misuse }, other] = [setUp(), setUp().world];
    for (const prefab of [A, A.with({ a: 1 }), undefined, other.prefab(A)])
      misuse('invalid_value', () => queue(world, (commands) => commands.spawn(prefab, 1)), 'prefab');
    expect([contents(world), contents(other)]).toEqual([[], []]);
  });
  test('a throw in the callback undoes the batch, and leaves later commands queued', () => {
    const { world } = setUp();
    const commands = world.commands();
    commands.spawn(world.prefab(A), 2, boom);
    commands.spawn(world.prefab(B), 1);
    expect(() => commands.flush()).toThrow('boom');
    expect(contents(world)).toEqual([]);
    expect([commands.flush(), contents(world)]).toEqual([OK, [{ b: 7 }]]);
  });
  test('what the callback queues is applied by the same flush', () => {
    const { world } = setUp();
    const commands = world.commands();
    commands.spawn(world.prefab(A), 2, (entity) => commands.addComponent(entity, Tag));
    commands.flush();
    expect(world.query(has(A, Tag)).count()).toBe(2);
  });
  test('a restore drops queued batches and queued deaths', () => {
    const { world } = setUp({ components: [A] });
    const entity = world.spawn(A);
    const [point, commands] = [checkpoint(world), world.commands()];
    commands.spawn(world.prefab(A), 2);
    commands.destroy(entity);
    point.restore();
    expect(commands.willDestroy(entity)).toBe(false);
    expect([commands.flush(), world.query().toArray()]).toEqual([OK, [entity]]);
  });

  test('willDestroy is true of what this buffer has queued, until the flush', () => {
    const { world, records } = setUp({ slotBits: 22 });
    for (let turn = 0; turn < 600; turn++) world.destroy(world.spawn());
    const [doomed, changed] = spawnRow(world, 2);
    const [commands, other] = [world.commands(), world.commands()];
    commands.removeComponent(changed, A);
    expect(commands.willDestroy(doomed)).toBe(false);
    commands.destroy(doomed >>> 0);
    const asked = [doomed, doomed >>> 0, changed, undefined, String(doomed)];
    expect(asked.map((entity) => commands.willDestroy(entity))).toEqual([true, true, false, false, false]);
    expect(other.willDestroy(doomed)).toBe(false);
    commands.flush();
    const heir = world.spawn();
    expect([commands.willDestroy(doomed), commands.willDestroy(heir), records]).toEqual([false, false, []]);
  });
  test("willDestroy does not take a slot's next entity for the queued one", () => {
    const { world } = setUp();
    const [commands, first] = [world.commands(), world.spawn()];
    commands.destroy(first);
    world.destroy(first);
    const heir = world.spawn();
    expect(commands.willDestroy(heir)).toBe(false);
    commands.destroy(heir);
    commands.destroy(first);
    expect(commands.willDestroy(heir)).toBe(true);
  });
  test('with willDestroy, one bullet between two rocks scores once', () => {
    const { world } = setUp();
    spawnRow(world, 2);
    world.spawn(Tag);
    const [commands, bullets] = [world.commands(), world.query(has(Tag))];
    const score = world.transform(read(A), despawn()).where(() => {
      const bullet = bullets.scan((each) => !commands.willDestroy(each));
      return bullet !== undefined && commands.destroy(bullet).ok;
    });
    commands.flush();
    expect([score, contents(world)]).toEqual([1, [{ a: 1 }]]);
  });

  test('the advice for a write during a read keeps both of two hits on one victim', () => {
    const { world, reports } = setUp();
    const [victim] = spawnRow(world, 3);
    const hit = (entity) => entity !== victim && (world.get(victim, A).a -= 1);
    world.query(read(A)).each((entity) => {
      if (entity !== victim) reports('iteration_write_during_read', () => hit(entity), 'write(A)');
    });
    world.query(write(A)).each(hit);
    expect(world.get(victim, A).a).toBe(-2);
  });
});
