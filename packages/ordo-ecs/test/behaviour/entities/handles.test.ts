import { NULL_ENTITY, read } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Bag, Tag, boom, contents, range, spawnRow, visits } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';

inBothModes((setUp) => {
  test('slots count up, and a freed slot is reused first with the next generation', () => {
    const { world } = setUp();
    const entities = spawnRow(world, 4);
    expect(entities).toEqual([0x10000, 0x10001, 0x10002, 0x10003]);
    for (const slot of [1, 3, 0]) expect(world.destroy(entities[slot])).toEqual(OK);
    const next = spawnRow(world, 4).map((entity) => [world.slotOf(entity), world.generationOf(entity)]);
    expect(next).toEqual([
      [0, 2],
      [3, 2],
      [1, 2],
      [4, 1],
    ]);
    expect(entities.map((entity) => world.isValid(entity))).toEqual([false, false, true, false]);
  });
  test('clear() destroys everything, the highest slot first', () => {
    const { world } = setUp();
    const entities = [world.spawn(B), world.spawn(), world.spawn(A), world.spawn(Bag)];
    expect(world.clear()).toEqual(OK);
    expect(entities.filter((entity) => world.isValid(entity))).toEqual([]);
    expect(range(4).map(() => world.spawn())).toEqual([0x20000, 0x20001, 0x20002, 0x20003]);
    expect(contents(world)).toEqual([{}, {}, {}, {}]);
  });
  test('isValid and has are silent for any value, even one that converts to a live handle', () => {
    const { world, records } = setUp();
    const live = world.spawn(A);
    const values = [
      NULL_ENTITY,
      1,
      -1,
      NaN,
      Infinity,
      live + 0.5,
      live + 2 ** 32,
      live + 1,
      live + 500,
      String(live),
      BigInt(live),
      [live],
      { valueOf: boom },
      Symbol(),
      null,
      undefined,
      true,
    ];
    expect(values.filter((value) => world.isValid(value) || world.has(value, A))).toEqual([]);
    expect(records).toEqual([]);
  });
  test('a dead handle cannot touch the entity that took its slot', () => {
    const { world, misuse, warns } = setUp();
    const dead = world.spawn(A);
    world.destroy(dead);
    const heir = world.spawn(A.with({ a: 5 }));
    misuse('stale_entity_destroy', () => world.destroy(dead));
    misuse('stale_entity_destroy', () => world.destroy(NULL_ENTITY));
    misuse('stale_entity_access', () => world.addComponent(dead, A, { a: 1 }));
    misuse('stale_entity_access', () => world.removeComponent(dead, A));
    misuse('stale_entity_access', () => world.field(A, 'a').set(dead, 1));
    expect(warns('stale_entity_access', () => world.get(dead, A))).toBeUndefined();
    expect(warns('stale_entity_access', () => world.field(A, 'a').get(dead))).toBeUndefined();
    expect(warns('stale_entity_access', () => world.check(dead))).toMatchObject({ ok: false });
    expect([world.check(heir), world.has(dead, A), contents(world)]).toEqual([OK, false, [{ a: 5 }]]);
  });
  test('reading through an empty entity field gives undefined, and does not warn', () => {
    const { world, records } = setUp();
    world.spawn(A);
    expect([world.get(NULL_ENTITY, A), world.field(A, 'a').get(NULL_ENTITY)]).toEqual([undefined, undefined]);
    expect(records).toEqual([]);
  });
  test('handles are signed, and every call takes the same bits unsigned', () => {
    const { world } = setUp({ slotBits: 22 });
    for (let turn = 0; turn < 600; turn++) world.destroy(world.spawn());
    const signed = world.spawn(A);
    const [unsigned] = Uint32Array.of(signed);
    expect(signed).toBeLessThan(0);
    expect([world.slotOf(unsigned), world.generationOf(unsigned), world.generationOf(signed)]).toEqual([
      0, 601, 601,
    ]);
    world.addComponent(unsigned, B);
    world.field(A, 'a').set(unsigned, 3);
    world.get(unsigned, B).b++;
    expect([world.has(unsigned, B), world.field(B, 'b').get(unsigned)]).toEqual([true, 8]);
    const commands = world.commands();
    commands.addComponent(unsigned, Tag);
    commands.flush();
    world.removeComponent(unsigned, B);
    expect(contents(world)).toEqual([{ a: 3, tag: true }]);
    expect(visits(world.query(read(A)))).toEqual([signed]);
    expect([world.destroy(unsigned), world.isValid(signed)]).toEqual([OK, false]);
  });
  test('stats() counts entities, at no more than 11 bytes a slot', () => {
    const { world } = setUp({ capacity: 1000 });
    spawnRow(world, 5)
      .slice(2)
      .forEach((entity) => world.destroy(entity));
    world.spawn();
    const { bytes, ...counts } = world.stats();
    expect(counts).toEqual({ capacity: 1000, inUse: 3, peak: 5, totalCreated: 6, totalDestroyed: 3 });
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(11_000);
  });
});
