import fc from 'fast-check';
import { anyOf, array, checkpoint, component, enumOf, has, object, read, watch, without } from 'ordo-ecs';
import { internalsOf } from '@ordo-ecs/world';
import { describe, expect, it } from 'vitest';
import { boom } from '../../support/fixtures.js';
import { expectThrow } from '../../support/modes.js';
import { makeWorld } from '../../support/world.js';
import { json } from '../snapshot/scene.js';
import { Position, poll } from './scene.js';

const plain = (views) => JSON.stringify(views);

it('reports what two listings of a query show, for every storage and kind of field', () => {
  const steps = fc.array(fc.tuple(fc.nat(7), fc.nat(999)), { maxLength: 8 });
  const frames = fc.array(steps, { maxLength: 10, size: 'max' });
  const property = fc.property(fc.nat(15), fc.nat(5), frames, (sparse, choice, frames) => {
    const schemas = [{ mood: enumOf('a', 'b'), at: array('f32', 3) }, { text: 'string', y: 'f64' }, {}, {}];
    const all = schemas.map((schema, index) =>
      component(`C${index}`, schema, { storage: (sparse >> index) & 1 ? 'sparse' : 'table' }),
    );
    const [A, B, C, D] = all;
    const terms = [
      [read(A)],
      [read(A), read(B)],
      [read(B), without(C)],
      [read(A), has(D)],
      [without(C)],
      [anyOf(C, D)],
    ][choice];
    // A number for each entity that there has ever been, which a restore brings back with it.
    const Serial = component('Serial', { n: 'u32' }, { storage: 'sparse' });
    const { world } = makeWorld({ components: [...all, Serial], capacity: 300, maxArchetypes: 15 });
    let serials = 0;
    const [watcher, point] = [watch(world, ...terms), checkpoint(world)];
    let before = new Map();
    for (const frame of frames) {
      for (const [operation, n] of frame) {
        const live = world.query().toArray();
        const entity = live[n % live.length];
        if (operation === 0 || entity === undefined)
          world.prefab(...all.filter((_, index) => (n >> index) & 1), ...(n & 15 ? [] : [A])).spawn(n % 40);
        else if (operation === 1) world.destroy(entity);
        else if (operation === 2) world.addComponent(entity, A, n % 2 ? { mood: 'b' } : { at: [0, 0, n] });
        else if (operation === 3) world.addComponent(entity, B, n % 2 ? { text: `${n}` } : { y: n });
        else if (operation === 4) world.addComponent(entity, all[n % 4]);
        else if (operation === 5) world.removeComponent(entity, all[n % 4]);
        else [point.capture, point.restore, () => world.compact()][n % 3]();
        for (const bare of world.query(without(Serial)).toArray())
          world.addComponent(bare, Serial, { n: serials++ });
      }
      const now = new Map();
      world
        .query(...terms)
        .each((entity, ...views) => void now.set(world.get(entity, Serial).n, [entity, plain(views)]));
      const reports = [];
      watcher.poll({
        added: (entity, ...views) => reports.push([entity, undefined, plain(views)]),
        changed: (entity, ...views) =>
          reports.push([entity, plain(views.splice(views.length / 2)), plain(views)]),
        removed: (entity, ...views) => reports.push([entity, plain(views), undefined]),
      });
      const removed = [...before]
        .flatMap(([serial, [entity, values]]) => (now.has(serial) ? [] : [[entity, values, undefined]]))
        .sort(([a], [b]) => world.slotOf(a) - world.slotOf(b));
      const updated = [...now]
        .map(([serial, [entity, values]]) => [entity, before.get(serial)?.[1], values])
        .filter(([, old, values]) => old !== values);
      expect(reports).toEqual([...removed, ...updated]);
      before = now;
    }
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

describe.each(['table', 'sparse'])('an object with a codec, in %s storage,', (storage) => {
  function scene(codec = json) {
    const Bag = component('Bag', { items: object({ create: () => [], codec }), n: 'u8' }, { storage });
    const { world } = makeWorld({ components: [Bag] });
    const [entity] = [world.spawn(Bag), world.spawn(Bag)];
    const watcher = watch(world, read(Bag));
    poll(watcher);
    return { world, Bag, entity, watcher, bag: world.get(entity, Bag) };
  }

  it('is reported when it changes inside, with its earlier value', () => {
    const { world, Bag, entity, watcher, bag } = scene();
    const { items } = bag;
    expect(poll(watcher)).toEqual([]);
    items.push('rope');
    expect(poll(watcher)).toEqual([['changed', entity, { items: ['rope'], n: 0 }, { items: [], n: 0 }]]);
    expect([poll(watcher), bag.items === items]).toEqual([[], true]);
    items.push('lamp');
    world.destroy(entity);
    const heir = world.spawn(Bag.with({ items: ['rope'] }));
    expect(poll(watcher)).toEqual([
      ['removed', entity, { items: ['rope'], n: 0 }],
      ['added', heir, { items: ['rope'], n: 0 }],
    ]);
    expect(poll(watcher)).toEqual([]);
  });

  it('is itself the previous value while it is as it was', () => {
    const { watcher, bag } = scene();
    const { items } = bag;
    bag.items = [];
    const [[, , now, previous]] = poll(watcher);
    expect([now.items === bag.items, previous.items === items]).toEqual([true, true]);
  });

  it('loses no report when the codec throws', () => {
    let fails = false;
    const { entity, watcher, bag } = scene({
      ...json,
      encode: (value) => (fails ? boom() : json.encode(value)),
    });
    bag.items.push(1);
    fails = true;
    expect(() => poll(watcher)).toThrow('boom');
    fails = false;
    expect(poll(watcher)).toEqual([['changed', entity, { items: [1], n: 0 }, { items: [], n: 0 }]]);
  });
});

it("a view dies with its report for a watcher's first 2,000 reports, and with its poll after that", () => {
  const { world } = makeWorld({ components: [Position] });
  internalsOf(world).queries.views.freshRows = 2000;
  world.prefab(Position).spawn(2100, (entity, position) => void (position.x = world.slotOf(entity)));
  let kept;
  let count = 0;
  watch(world, read(Position)).poll({
    added(_, position) {
      if (count > 0 && count <= 2000 && count % 250 === 0) expectThrow('dead_view', () => kept.x);
      expect(position.x).toBe(count++);
      kept = position;
    },
  });
  expect(count).toBe(2100);
  expectThrow('dead_view', () => kept.x);
});
