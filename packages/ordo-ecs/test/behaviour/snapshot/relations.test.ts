import { murmur3 } from '@ordo-ecs/snapshot';
import fc from 'fast-check';
import { NULL_ENTITY, checkpoint, component, hash, links, load, read, relation, save, watch } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { A, Tag } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { makeWorld } from '../../support/world.js';
import { ChildOf, Likes, RELATIONS, childOf, components, link, sourcesOf } from '../relations/scene.js';
import { poll } from '../watch/scene.js';

function run(world, steps) {
  for (const [operation, n, m] of steps) {
    const live = world.query().toArray();
    const [source, target, R] = [live[n % live.length], live[(m % 5) % live.length], RELATIONS[m % 4]];
    if (operation === 0 || source === undefined) world.prefab(n % 2 ? A : Tag).spawn(n % 6);
    else if (operation === 1) world.destroy(source);
    else if (operation === 2) world.removeComponent(source, R);
    else if (operation === 3 && world.has(source, R)) links(world, R).move(source, 0);
    else if (operation === 3) world.compact();
    else link(world, source, RELATIONS[operation - 4], target);
  }
}

const families = (world) =>
  world
    .query()
    .toArray()
    .map((target) => [target, RELATIONS.map((R) => sourcesOf(world, R, target))]);

it('links, their order and their cascades come back from a checkpoint or a save', () => {
  const program = fc.array(fc.tuple(fc.nat(7), fc.nat(99), fc.nat(99)), { maxLength: 50, size: 'max' });
  const property = fc.property(program, program, program, (start, detour, rest) => {
    // In release mode, a link that would close a cycle is skipped.
    const [straight, restored, loaded] = [0, 1, 2].map(
      () => makeWorld({ components, capacity: 64, mode: 'release' }).world,
    );
    for (const world of [straight, restored]) run(world, start);
    const point = checkpoint(restored);
    for (const world of [restored, loaded]) run(world, detour);
    expect([point.restore().ok, load(loaded, save(straight)).ok]).toEqual([true, true]);
    const [expected, ...others] = [straight, restored, loaded].map((world) => {
      const first = [families(world), hash(world)];
      run(world, rest);
      return [first, families(world), save(world).join()];
    });
    expect(others).toEqual([expected, expected]);
  });
  fc.assert(property, { seed: 6, numRuns: 80 });
});

inBothModes((setUp) => {
  function family(options) {
    const made = setUp({ components, ...options });
    const parent = made.world.spawn();
    return { ...made, parent, children: [0, 1].map(() => made.world.spawn(childOf(parent))) };
  }

  it('the order of links is hashed', () => {
    const { world, children } = family();
    const before = [hash(world), hash(world, ChildOf), hash(world, Likes)];
    links(world, ChildOf).move(children[1], 0);
    expect(
      [hash(world), hash(world, ChildOf), hash(world, Likes)].map((now, at) => now === before[at]),
    ).toEqual([false, false, true]);
  });

  it('a checkpoint from before a relation was registered takes its links away', () => {
    const { world } = setUp({ components: [] });
    const [parent, child] = [world.spawn(), world.spawn()];
    const point = checkpoint(world);
    world.register(ChildOf);
    link(world, child, ChildOf, parent);
    point.restore();
    world.destroy(parent);
    expect([world.isValid(child), world.has(child, ChildOf)]).toEqual([true, false]);
  });

  it('a save whose links are dangling, doubled or cyclic is malformed', () => {
    const { world, records, parent, children } = family();
    const [bytes, before] = [save(world), hash(world)];
    const words = [...new Int32Array(bytes.buffer)];
    const targets = words.findIndex((word, at) => word === parent && words[at + 1] === parent);
    const order = words.lastIndexOf(children[0]);
    const faults = [
      [/not alive/, { [targets]: parent + 65_536 }],
      [/not alive/, { [targets]: NULL_ENTITY }],
      [/cycle/, { [targets]: children[0] }],
      [/cycle/, { [targets]: children[1], [targets + 1]: children[0] }],
      [/each of its sources once/, { [order]: children[1] }],
      [/each of its sources once/, { [order]: parent }],
    ];
    for (const [message, changes] of faults) {
      const forged = Object.assign(Int32Array.from(words), changes);
      forged.set(murmur3(new Uint8Array(forged.buffer).subarray(0, -16)), forged.length - 4);
      expect(load(world, forged).event).toBe('snapshot_malformed');
      expect(records.at(-1).message).toMatch(message);
    }
    expect(hash(world)).toBe(before);
  });

  it('a component becomes a relation, and a relation a component or another name', () => {
    const Parent = component('Parent', { of: 'entity', much: 'u8' });
    const { world: old } = setUp({ components: [Parent] });
    const root = old.spawn(Parent);
    const children = [1, 2].map((much) => old.spawn(Parent.with({ of: root, much })));
    const { world, records } = setUp({ components });
    expect(load(world, save(old), { rename: { Parent: 'Likes' }, drop: ['Parent.of'] }).ok).toBe(false);
    expect(records.at(-1).message).toMatch('Likes.target, which is required');
    load(world, save(old), { rename: { Parent: 'Likes' }, migrate: { Likes: ({ of }) => ({ target: of }) } });
    expect([
      world.has(root, Likes),
      sourcesOf(world, Likes, root),
      world.get(children[1], Likes).much,
    ]).toEqual([false, children, 2]);
    links(world, Likes).move(children[1], 0);
    for (const Next of [
      relation('Next', { much: 'u8' }),
      component('Next', { target: 'entity', much: 'u8' }),
    ]) {
      const { world: next } = setUp({ components: [Next] });
      expect(load(next, save(world), { rename: { Likes: 'Next' } }).ok).toBe(true);
      expect(next.get(children[0], Next).target).toBe(root);
      if ('acyclic' in Next) expect(sourcesOf(next, Next, root)).toEqual(children.toReversed());
    }
  });

  it("no snapshot is taken of links that a prefab's callback has yet to complete", () => {
    const { world, parent } = family();
    world.prefab(ChildOf).spawn(1, (_, child) => {
      expectThrow('archetype_poisoned', () => save(world), 'ChildOf');
      child.target = parent;
      expectThrow('archetype_poisoned', () => hash(world), 'ChildOf');
    });
    expect(checkpoint(world).restore().ok).toBe(true);
  });

  it('a watcher reports links that come, change and go, cascades included', () => {
    const { world, parent, children } = family();
    const [first, second] = children;
    const watchers = [ChildOf, Likes].map((R) => watch(world, read(R)));
    const reports = () =>
      watchers
        .flatMap((watcher) => poll(watcher))
        .map(([kind, entity, ...views]) => [kind, entity, ...views.map(({ target }) => target)]);
    const fan = world.spawn(Likes.with({ target: second }));
    expect(reports()).toEqual([
      ['added', first, parent],
      ['added', second, parent],
      ['added', fan, second],
    ]);
    link(world, second, ChildOf, first);
    expect(reports()).toEqual([['changed', second, first, parent]]);
    world.destroy(parent);
    expect(reports()).toEqual([
      ['removed', first, parent],
      ['removed', second, first],
      ['removed', fan, second],
    ]);
  });
});
