import { despawn, has, insert, links, optional, parentsFirst, read, via, watch, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, B, Tag, range, spawnRow, visits } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { ChildOf, InSquad, Likes, Rare, childOf, components, link } from './scene.js';

inBothModes((setUpWith) => {
  const setUp = (options) => setUpWith({ components, ...options });

  test('via matches by the target, and passes its view; optional passes undefined or a boolean', () => {
    const { world } = setUp();
    const targets = [
      world.spawn(B.with({ b: 1 }), Rare.with({ r: 5 })),
      world.spawn(B.with({ b: 2 }), Tag),
      world.spawn(),
    ];
    const sources = spawnRow(world, 4);
    targets.forEach((target, at) => link(world, sources[at], Likes, target));
    expect(world.query(via(Likes, read(B))).toArray()).toEqual(sources.slice(0, 2));
    expect([Tag, Rare].map((C) => world.query(via(Likes, read(C))).count())).toEqual([1, 1]);
    const seen = [];
    world
      .query(has(A), ...[B, Rare, Tag].map((C) => optional(via(Likes, read(C)))))
      .each((_, b, rare, tag) => seen.push([b?.b, rare?.r, tag]));
    const none = [undefined, undefined, false];
    expect(seen).toEqual([[1, 5, false], [2, undefined, true], none, none]);
  });

  test("a via view and the loop's own view can be on the same entity", () => {
    const { world } = setUp();
    const [a, b] = spawnRow(world, 2);
    link(world, a, Likes, a);
    link(world, b, Likes, a);
    world.query(write(A), via(Likes, write(A))).each((_, own, liked) => {
      own.a += 10;
      liked.a += own.a;
    });
    expect([a, b].map((entity) => world.get(entity, A).a)).toEqual([31, 11]);
  });

  test('via locks the archetypes that have the component, and declares what it reads', () => {
    const { world, misuse, reports } = setUp();
    const [target, far, free] = [world.spawn(B), world.spawn(B, Tag), world.spawn(Tag)];
    world.spawn(A, Likes.with({ target }));
    world.query(has(A), via(Likes, read(B))).each((_, b) => {
      misuse('iteration_mutation', () => world.destroy(far));
      misuse('iteration_mutation', () => world.addComponent(free, B));
      misuse('iteration_write_during_read', () => world.addComponent(far, B, { b: 1 }));
      reports('iteration_write_during_read', () => (b.b = 1));
      expect(world.destroy(free)).toEqual(OK);
    });
  });

  test('a via view dies with its row, and survives a nested scan of disturbed targets', () => {
    const { world } = setUp();
    const targets = range(20).map((b) => world.spawn(B.with({ b })));
    targets.slice(0, 10).forEach((target) => world.destroy(target));
    world.spawn(A, Likes.with({ target: targets[15] }));
    let kept;
    world.query(has(A), via(Likes, read(B))).each((_, view) => {
      world.query(has(B)).toArray();
      expect((kept = view).b).toBe(15);
    });
    expectThrow('dead_view', () => kept.b);
  });

  function forest(world) {
    const [leaf, loner, late, middle, root, other] = range(6).map((a) =>
      world.spawn(A.with({ a }), ...(a % 2 ? [Tag] : [])),
    );
    const hidden = world.spawn(childOf(root));
    link(world, middle, ChildOf, root);
    link(world, leaf, ChildOf, middle);
    link(world, late, ChildOf, hidden);
    return { order: [loner, root, late, middle, leaf, other], root, middle, leaf, late };
  }

  test('parentsFirst visits roots by slot and then depth first, through entities that do not match', () => {
    const { world } = setUp();
    const { order, middle, leaf } = forest(world);
    const placed = world.query(write(A), optional(via(ChildOf, read(A))), parentsFirst(ChildOf));
    const scanned = [];
    expect(placed.scan((entity) => scanned.push(entity) === 4)).toBe(middle);
    expect([visits(placed), placed.toArray(), scanned, placed.count()]).toEqual([
      order,
      order,
      order.slice(0, 4),
      6,
    ]);
    placed.each((_, own, parent) => (own.a += parent?.a ?? 0));
    expect(world.get(leaf, A).a).toBe(7);
    links(world, ChildOf).move(middle, 0);
    expect(placed.toArray().slice(2, 4)).toEqual([middle, leaf]);
  });

  test('a transformer follows that order across archetypes, and frees in its reverse', () => {
    const { world } = setUp();
    const [a, b, c, d] = range(4).map((at) => world.spawn(A, ...(at % 2 ? [Tag] : [])));
    for (const [source, target] of [
      [c, d],
      [b, c],
      [a, b],
    ])
      link(world, source, InSquad, target);
    let next = 0;
    expect(
      world.transform(has(A), insert(B), parentsFirst(InSquad)).each((_, view) => (view.b = next++)),
    ).toBe(4);
    expect([d, c, b, a].map((entity) => world.get(entity, B).b)).toEqual([0, 1, 2, 3]);
    world.transform(has(A), despawn(), parentsFirst(InSquad)).run();
    expect(range(4).map(() => world.slotOf(world.spawn()))).toEqual([3, 2, 1, 0]);
  });

  test('re-parenting in the middle of a walk is refused in a loop that names the relation, and legal in others', () => {
    const { world, misuse } = setUp();
    const { order, root, leaf, late } = forest(world);
    const placed = world.query(has(A), parentsFirst(ChildOf));
    placed.each(() => misuse('iteration_mutation', () => link(world, leaf, ChildOf, root), 'ChildOf'));
    expect(placed.toArray()).toEqual(order);
    world.query(has(A)).each(() => link(world, leaf, ChildOf, late));
    expect(placed.toArray().slice(2, 4)).toEqual([late, leaf]);
    const tree = links(world, ChildOf);
    for (const source of tree.sources(root)) link(world, source, ChildOf, order[0]);
    expect([tree.count(root), tree.count(order[0])]).toEqual([0, 2]);
  });

  test('what cannot take these terms says so at set-up', () => {
    const { world } = setUp();
    for (const term of [via(Likes, read(B)), parentsFirst(ChildOf)]) {
      expectThrow('invalid_setup', () => world.query(has(A), term).eachChunk(() => {}), 'each()');
      expectThrow('invalid_setup', () => watch(world, read(A), term), term.kind);
    }
    expectThrow('invalid_setup', () => parentsFirst(Likes), 'acyclic');
    expectThrow('invalid_setup', () => via(A, read(B)), 'relation()');
    expectThrow('invalid_setup', () => via(Likes, B), 'read(B)');
    expectThrow(
      'invalid_setup',
      () => world.query(parentsFirst(ChildOf), parentsFirst(InSquad)),
      'at most 1',
    );
  });
});
