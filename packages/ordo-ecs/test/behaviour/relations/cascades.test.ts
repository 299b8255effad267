import { despawn, has, insert, links, read, via } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Tag, boom, range, spawnRow } from '../../support/fixtures.js';
import { OK, inBothModes } from '../../support/modes.js';
import { ChildOf, InSquad, Likes, OwnedBy, alive, childOf, components, link, sourcesOf } from './scene.js';

inBothModes((setUpWith) => {
  const setUp = (options) => setUpWith({ components, ...options });

  test('sources die before their target, so its slot is reused first, and the heir has no sources', () => {
    const { world } = setUp();
    const root = world.spawn();
    const [a, b] = range(2).map(() => world.spawn(childOf(root)));
    const grandchild = world.spawn(childOf(a));
    const fan = world.spawn(Likes.with({ target: grandchild }));
    world.destroy(root);
    expect([world.stats().inUse, world.has(fan, Likes)]).toEqual([1, false]);
    const heirs = range(4).map(() => world.spawn());
    expect(heirs.map((heir) => world.slotOf(heir))).toEqual(
      [root, b, a, grandchild].map((e) => world.slotOf(e)),
    );
    expect(
      heirs.flatMap((heir) => [...sourcesOf(world, ChildOf, heir), ...sourcesOf(world, Likes, heir)]),
    ).toEqual([]);
  });

  test('a cycle of owners ends, and so does an entity that owns itself', () => {
    const { world } = setUp();
    const ring = spawnRow(world, 4);
    ring.forEach((entity, at) => link(world, entity, OwnedBy, ring[(at + 1) % 3]));
    const hermit = world.spawn();
    link(world, hermit, OwnedBy, hermit);
    expect(links(world, OwnedBy).descendants(ring[1])).toEqual([ring[0], ring[2], ring[3]]);
    expect(links(world, OwnedBy).descendants(hermit)).toEqual([]);
    expect([world.destroy(ring[1]), world.destroy(hermit), world.stats().inUse]).toEqual([OK, OK, 0]);
  });

  test('an entity that one cascade reaches twice dies once, before both of its targets', () => {
    const { world } = setUp();
    const root = world.spawn();
    const [a, b] = range(2).map(() => world.spawn(childOf(root)));
    const shared = world.spawn(childOf(b), OwnedBy.with({ target: a }));
    world.destroy(root);
    expect(world.stats()).toMatchObject({ inUse: 0, totalDestroyed: 4 });
    expect(range(4).map(() => world.slotOf(world.spawn()))).toEqual(
      [root, b, a, shared].map((e) => world.slotOf(e)),
    );
  });

  test('a chain 100,000 deep is built from either end, walked and destroyed', () => {
    const { world, misuse } = setUp({ capacity: 100_000, slotBits: 17 });
    const chain = range(100_000).map(() => world.spawn());
    for (let at = 50_001; at < 100_000; at++) link(world, chain[at], ChildOf, chain[at - 1]);
    for (let at = 50_000; at > 0; at--) link(world, chain[at], ChildOf, chain[at - 1]);
    misuse('relation_cycle', () => link(world, chain[0], ChildOf, chain.at(-1)));
    expect(links(world, ChildOf).descendants(chain[0]).length).toBe(99_999);
    world.destroy(chain[0]);
    expect(world.stats().inUse).toBe(0);
  });

  test.each([[[]], [[Tag]]])('a transformer that accepts a parent and its child counts both: %#', (extra) => {
    const { world } = setUp();
    const child = world.spawn(A, ...extra);
    const [parent, bystander, other] = spawnRow(world, 3);
    link(world, child, ChildOf, parent);
    const below = world.spawn(B, childOf(child));
    expect(world.transform(has(A), despawn()).where((entity) => entity !== bystander)).toBe(3);
    expect(alive(world, [child, parent, bystander, other, below])).toEqual([
      false,
      false,
      true,
      false,
      false,
    ]);
    expect(world.stats().totalDestroyed).toBe(4);
  });

  test('clear() frees the highest slot first, and leaves no link', () => {
    const { world } = setUp();
    const [a, b, c] = spawnRow(world, 3);
    link(world, a, ChildOf, c);
    link(world, c, Likes, b);
    world.clear();
    const heirs = spawnRow(world, 3);
    expect(heirs.map((heir) => [world.slotOf(heir), links(world, ChildOf).count(heir)])).toEqual([
      [0, 0],
      [1, 0],
      [2, 0],
    ]);
    expect(world.archetypeStats().totalRemoves).toBe(5);
  });

  test('a prefab whose callback throws leaves no link, in either direction', () => {
    const { world } = setUp();
    const [root, fan] = spawnRow(world, 2);
    let calls = 0;
    const fail = (entity) => (link(world, fan, Likes, entity), ++calls === 3 && boom());
    expect(() => world.prefab(B, childOf(root)).spawn(5, fail)).toThrow('boom');
    expect([sourcesOf(world, ChildOf, root), world.has(fan, Likes), world.stats().inUse]).toEqual([
      [],
      false,
      2,
    ]);
  });

  test('a queued link whose target has died is as if it had been made just before', () => {
    const { world } = setUp();
    const [target, earlier, fan, child] = spawnRow(world, 4);
    link(world, fan, Likes, earlier);
    const commands = world.commands();
    commands.destroy(target);
    link(commands, fan, Likes, target);
    link(commands, child, ChildOf, target);
    const made = [commands.create(childOf(target), B), commands.create(Likes.with({ target }), B)];
    commands.spawn(world.prefab(Tag, childOf(target)), 2, () => {});
    commands.spawn(world.prefab(Tag, InSquad.with({ target })), 3);
    expect(commands.flush()).toEqual(OK);
    expect(alive(world, [fan, child, ...made])).toEqual([true, false, false, true]);
    expect([Likes, InSquad, Tag, B].map((C) => world.query(has(C)).count())).toEqual([0, 0, 3, 1]);
  });

  test('of the links that one flush gives an entity, the last decides', () => {
    const { world } = setUp();
    const [dead, heir, moved, freed, lost, fan] = spawnRow(world, 6);
    const commands = world.commands();
    const made = commands.create(childOf(dead));
    for (const source of [moved, freed]) link(commands, source, ChildOf, dead);
    commands.addComponent(fan, Likes, { target: dead, much: 9 });
    const seen = [];
    commands.spawn(world.prefab(Tag), 1, () => void seen.push(world.query(via(ChildOf, read(A))).count()));
    for (const source of [made, moved, lost]) link(commands, source, ChildOf, heir);
    commands.removeComponent(freed, ChildOf);
    link(commands, lost, ChildOf, dead);
    link(commands, fan, Likes, heir);
    world.destroy(dead);
    expect([commands.flush(), seen]).toEqual([OK, [0]]);
    expect(alive(world, [made, moved, freed, lost])).toEqual([true, true, true, false]);
    expect(sourcesOf(world, ChildOf, heir)).toEqual([made, moved]);
    expect({ ...world.get(fan, Likes) }).toEqual({ target: heir, much: 9 });
  });

  test('a flush that throws leaves no link to a dead target', () => {
    const { world } = setUp();
    const [dead, child] = spawnRow(world, 2);
    const commands = world.commands();
    link(commands, child, ChildOf, dead);
    commands.spawn(world.prefab(Tag), 1, boom);
    world.destroy(dead);
    expect(() => commands.flush()).toThrow('boom');
    expect(world.isValid(child)).toBe(false);
  });

  test('a link whose target dies in the pass that accepted it is as if made just before', () => {
    const { world } = setUp();
    const target = world.spawn(B);
    const [a, b] = spawnRow(world, 2);
    world.transform(has(A), insert(ChildOf)).where((entity, child) => {
      if (entity === b) world.destroy(target);
      child.target = target;
      return entity === a;
    });
    expect(alive(world, [a, b])).toEqual([false, true]);
  });

  test('inside a loop, a destroy whose consequences would break a lock is refused whole', () => {
    const { world, misuse } = setUp();
    const [owner, idol] = [world.spawn(B), world.spawn(B)];
    const between = world.spawn(childOf(owner));
    const locked = world.spawn(A, childOf(between), Likes.with({ target: idol }));
    world.query(read(A), has(Likes)).each(() => {
      misuse('iteration_mutation', () => world.destroy(owner));
      misuse('iteration_mutation', () => world.destroy(idol), 'Likes');
    });
    world.query(read(A)).each(() => expect(world.destroy(idol)).toEqual(OK));
    expect([alive(world, [owner, between, locked]), world.has(locked, Likes)]).toEqual([
      [true, true, true],
      false,
    ]);
  });
});
