import {
  NULL_ENTITY,
  component,
  ensure,
  has,
  insert,
  links,
  relation,
  remove,
  without,
  write,
} from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, Tag, range, spawnRow } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { ChildOf, InSquad, Likes, OwnedBy, childOf, components, link, sourcesOf } from './scene.js';

test('a bad definition is a set-up error that names the mistake', () => {
  expectThrow('invalid_setup', () => relation('R', { target: 'entity' }), 'target');
  expectThrow('invalid_setup', () => relation('R', {}, { defaults: { target: 1 } }), 'target');
  expectThrow('invalid_setup', () => relation('R', {}, { onTargetDestroyed: 'keep' }), "'remove', 'destroy'");
  expectThrow('invalid_setup', () => relation('R', {}, { acylic: true }), 'acylic');
  expectThrow('invalid_setup', () => relation('R', {}, { acyclic: 1 }), 'a boolean');
});

inBothModes((setUpWith) => {
  const setUp = (options) => setUpWith({ components, ...options });

  test('a relation is added, read, changed and removed as a component, and makes no archetype', () => {
    const { world } = setUp();
    const [a, b, c] = spawnRow(world, 3);
    expect(link(world, a, Likes, b)).toEqual(OK);
    world.addComponent(a, Likes, { much: 9 });
    expect({ ...world.get(a, Likes) }).toEqual({ target: b, much: 9 });
    link(world, a, Likes, c);
    expect([b, c].map((target) => sourcesOf(world, Likes, target))).toEqual([[], [a]]);
    expect([world.field(Likes, 'target').get(a), world.query(without(Likes)).toArray()]).toEqual([c, [b, c]]);
    world.removeComponent(a, Likes);
    expect([world.has(a, Likes), sourcesOf(world, Likes, c)]).toEqual([false, []]);
    expect(world.archetypeStats().archetypeCount).toBe(1);
  });

  test('links() walks sources in link order, which the same link again and new components leave alone', () => {
    const { world } = setUp();
    const [root, a, b, c, d] = spawnRow(world, 5);
    for (const child of [c, a, b]) link(world, child, ChildOf, root);
    link(world, d, ChildOf, a);
    link(world, c, ChildOf, root);
    world.addComponent(a, Tag);
    world.compact();
    const tree = links(world, ChildOf);
    expect([tree.sources(root), tree.count(root), tree.descendants(root)]).toEqual([
      [c, a, b],
      3,
      [c, a, d, b],
    ]);
    expect([tree.first(root), tree.next(c), tree.next(b), tree.first(d)]).toEqual([
      c,
      a,
      undefined,
      undefined,
    ]);
    world.destroy(root);
    expect([tree.sources(root), tree.count(root), tree.first(root), tree.next(c)]).toEqual([
      [],
      0,
      undefined,
      undefined,
    ]);
    expectThrow('invalid_setup', () => links(world, component('Plain')), 'relation()');
  });

  test('move() gives a source any place among its siblings', () => {
    const { world, misuse } = setUp();
    const root = world.spawn();
    const order = range(6).map(() => world.spawn(childOf(root)));
    const tree = links(world, ChildOf);
    for (const from of range(6)) {
      for (const to of range(6)) {
        expect(tree.move(order[from], to)).toEqual(OK);
        order.splice(to, 0, ...order.splice(from, 1));
        expect(tree.sources(root)).toEqual(order);
      }
    }
    for (const place of [-1, 6, 0.5, '1'])
      misuse('invalid_value', () => tree.move(order[0], place), '0 to 5');
    misuse('stale_entity_access', () => tree.move(root, 0), 'ChildOf');
  });

  test('a target must be given, and be alive, by every route', () => {
    const { world, misuse } = setUp();
    const [entity, dead] = spawnRow(world, 2);
    world.spawn(childOf(entity));
    world.destroy(dead);
    const commands = world.commands();
    for (const target of [dead, NULL_ENTITY, 0.5]) {
      misuse('stale_entity_access', () => link(world, entity, ChildOf, target), 'ChildOf');
      misuse('stale_entity_access', () => world.create(childOf(target)));
      misuse('stale_entity_access', () => world.prefab(childOf(target)).spawn(1));
      misuse('stale_entity_access', () => commands.create(childOf(target)));
      misuse('stale_entity_access', () => link(commands, entity, ChildOf, target));
    }
    misuse('invalid_value', () => world.addComponent(entity, ChildOf), 'required');
    misuse('invalid_value', () => world.create(Likes.with({ much: 1 })), 'required');
    misuse('invalid_value', () => world.prefab(ChildOf).spawn(1), 'required');
    misuse('invalid_value', () => link(world, entity, ChildOf, 'root'));
    misuse('transform_incomplete', () => world.transform(has(A), insert(ChildOf)).run());
  });

  test('a target cannot be assigned in place, though the other fields can', () => {
    const { world, reports } = setUp();
    const [a, b, c] = spawnRow(world, 3);
    link(world, a, Likes, b);
    const assign = (view) => void Object.assign(view, { much: 7 }, { target: c });
    for (const route of [
      () => assign(world.get(a, Likes)),
      () => world.field(Likes, 'target').set(a, c),
      () => world.query(write(Likes)).each((_, view) => assign(view)),
      () => world.transform(has(Likes), ensure(Likes)).each((_, view) => assign(view)),
    ])
      reports('invalid_value', route, 'Likes.target cannot be assigned', 'addComponent()', 'insert(Likes)');
    reports('invalid_value', () => link(world, a, Likes, 'c'), 'Likes.target takes an entity, but got');
    expect([{ ...world.get(a, Likes) }, sourcesOf(world, Likes, b)]).toEqual([{ target: b, much: 7 }, [a]]);
  });

  test('an acyclic relation refuses an entity as its own parent, or its descendant as that', () => {
    const { world, misuse } = setUp();
    const [a, b, c] = spawnRow(world, 3);
    link(world, b, ChildOf, a);
    link(world, c, ChildOf, b);
    misuse('relation_cycle', () => link(world, a, ChildOf, a), 'ChildOf');
    misuse('relation_cycle', () => link(world, a, ChildOf, c));
    misuse('relation_cycle', () => link(world, b, ChildOf, c));
    expect(world.get(b, ChildOf).target).toBe(a);
    expect([link(world, c, ChildOf, a), link(world, b, ChildOf, c), link(world, a, OwnedBy, a)]).toEqual([
      OK,
      OK,
      OK,
    ]);
  });

  test('the links that one pass or batch sets cannot close a cycle between them', () => {
    const { world, reports } = setUp();
    const [a, b] = spawnRow(world, 2);
    const pair = world.transform(has(A), insert(InSquad));
    reports('relation_cycle', () => pair.each((entity, squad) => void (squad.target = entity === a ? b : a)));
    expect([world.get(a, InSquad).target, world.has(b, InSquad)]).toEqual([b, false]);
    reports('relation_cycle', () =>
      world.prefab(ChildOf).spawn(2, (entity, child) => (child.target = entity)),
    );
    expect(world.stats().inUse).toBe(2);
  });

  test('a transformer links in visit order, and a prefab in allocation order', () => {
    const { world } = setUp();
    const root = world.spawn();
    const [tagged] = spawnRow(world, 1, Tag);
    const plain = spawnRow(world, 3);
    const adopt = world.transform(has(A), insert(ChildOf));
    expect(adopt.where((entity, child) => ((child.target = root), entity !== plain[1]))).toBe(3);
    const made = [];
    world
      .prefab(ChildOf)
      .spawn(3, (entity, child) => (child.target = made.push(entity) === 3 ? made[0] : root));
    expect(links(world, ChildOf).descendants(root)).toEqual([
      plain[0],
      plain[2],
      tagged,
      made[0],
      made[2],
      made[1],
    ]);
    expect(world.transform(has(A), remove(ChildOf)).run()).toBe(4);
    expect(sourcesOf(world, ChildOf, root)).toEqual(made.slice(0, 2));
  });

  test('a target that an open pass assigns after accept() counts, unless it breaks a rule', () => {
    const { world } = setUp();
    const [first, second] = [world.spawn(), world.spawn()];
    const [a, b] = spawnRow(world, 2);
    const pass = world.transform(has(A), insert(ChildOf)).open();
    for (const [entity, child] of pass) {
      child.target = first;
      pass.accept();
      child.target = entity === a ? second : entity;
    }
    expect([first, second].map((target) => sourcesOf(world, ChildOf, target))).toEqual([[b], [a]]);
    expect([a, b].map((entity) => world.get(entity, ChildOf).target)).toEqual([second, first]);
  });
});
