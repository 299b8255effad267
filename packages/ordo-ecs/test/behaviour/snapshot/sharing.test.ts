import {
  checkpoint,
  clone,
  component,
  eventType,
  events,
  load,
  object,
  relation,
  resource,
  save,
  saveEntities,
  spawnFrom,
} from 'ordo-ecs';
import { expect, it } from 'vitest';
import { inBothModes } from '../../support/modes.js';
import { Bag, json } from './scene.js';

const list = object({ create: () => [], codec: json });
const Pouch = component('Pouch', { items: list }, { storage: 'sparse' });
const Bank = resource('Bank', { items: list });
const Loot = eventType('Loot', { items: list });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy' });

inBothModes((setUp) => {
  function sharing() {
    const { world } = setUp({ components: [Bag, Pouch, Bank, Loot, ChildOf] });
    const items = ['rope'];
    const a = world.spawn(Bag.with({ items }));
    const b = world.spawn(Bag.with({ items }), Pouch.with({ items }), ChildOf.with({ target: a }));
    const alike = world.spawn(Bag.with({ items: ['rope'] }));
    world.resource(Bank).items = items;
    events(world, Loot).reader('r');
    events(world, Loot).send({ items });
    return { world, a, b, alike, items };
  }

  it.each(['restore', 'load'])('an object with several holders is still one after a %s', (call) => {
    const { world, a, b, alike, items } = sharing();
    const [point, bytes] = [checkpoint(world), save(world)];
    for (let turn = 0; turn < 2; turn++) {
      if (call === 'load') load(world, bytes);
      else point.restore();
      expect(save(world)).toEqual(bytes);
      world.get(a, Bag).items.push('key');
      const held = [world.get(b, Bag).items, world.get(b, Pouch).items, world.resource(Bank).items];
      events(world, Loot)
        .reader('r')
        .read((event) => void held.push(event.items));
      expect(held).toEqual(Array(4).fill(['rope', 'key']));
      expect([items, world.get(alike, Bag).items]).toEqual([['rope'], ['rope']]);
    }
  });

  it('copies share an object among themselves, and not with the originals', () => {
    const { world, a, items } = sharing();
    const scene = saveEntities(world, [a]);
    for (const copy of [clone(world, a), spawnFrom(world, scene).get(a)]) {
      const child = world
        .query()
        .toArray()
        .find((entity) => world.get(entity, ChildOf)?.target === copy);
      expect(world.get(copy, Bag).items).toBe(world.get(child, Pouch).items);
      expect(world.get(copy, Bag).items).not.toBe(items);
    }
  });

  it('sharing survives a rename, and a drop of one holder', () => {
    const { world, a, b } = sharing();
    const Sack = component('Sack', { things: list });
    const next = setUp({ components: [Sack, ChildOf] }).world;
    load(next, save(world), {
      rename: { Bag: 'Sack', 'Bag.items': 'Sack.things' },
      drop: ['Pouch', 'Bank', 'Loot'],
    });
    expect(next.get(a, Sack).things).toEqual(['rope']);
    expect(next.get(a, Sack).things).toBe(next.get(b, Sack).things);
  });

  it('a holder whose codec writes less does not decide for the others', () => {
    const Count = component('A', { items: object({ codec: { ...json, encode: () => json.encode([]) } }) });
    const { world } = setUp({ components: [Count, Bag] });
    const items = [1];
    const entity = world.spawn(Count.with({ items }), Bag.with({ items }));
    const [point, bytes] = [checkpoint(world), save(world)];
    for (const rewind of [point.restore, () => load(world, bytes)]) {
      rewind();
      expect([world.get(entity, Count).items, world.get(entity, Bag).items]).toEqual([[], [1]]);
    }
  });

  it('a codec copies an object that is frozen at its top, for a clone and for a prefab', () => {
    const { world } = setUp({ components: [Bag] });
    const items = Object.freeze([{ count: 1 }]);
    clone(world, world.spawn(Bag.with({ items })));
    world.prefab(Bag.with({ items })).spawn(2);
    const all = world
      .query()
      .toArray()
      .map((entity) => world.get(entity, Bag).items[0]);
    expect([all, new Set(all).size]).toEqual([Array(4).fill({ count: 1 }), 4]);
  });
});
