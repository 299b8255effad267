import { murmur3 } from '@ordo-ecs/snapshot';
import fc from 'fast-check';
import {
  NULL_ENTITY,
  array,
  clone,
  component,
  hash,
  links,
  load,
  object,
  read,
  save,
  saveEntities,
  spawnFrom,
} from 'ordo-ecs';
import { expect, it } from 'vitest';
import { A, B, Tag, boom } from '../../support/fixtures.js';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { expectSound, makeWorld } from '../../support/world.js';
import { ChildOf, Likes, RELATIONS, Rare, childOf, link, sourcesOf } from '../relations/scene.js';
import { Bag, Label, json } from './scene.js';

const Pose = component('Pose', { at: array('f64', 2), friend: 'entity' }, { storage: 'sparse' });
const PLAIN = [A, B, Tag, Rare, Bag, Label, Pose];
const components = [...PLAIN, ...RELATIONS];

function build(steps, options) {
  const { world } = makeWorld({ components, mode: 'release', capacity: 400, ...options });
  for (const [operation, n, m] of steps) {
    const live = world.query().toArray();
    const [entity, other] = [live[n % live.length], live[m % live.length]];
    if (operation < 2 || entity === undefined) world.prefab(PLAIN[n % 7]).spawn(1 + (m % 3));
    else if (operation === 2) world.destroy(entity);
    else if (operation === 3) world.addComponent(entity, A, { a: n });
    else if (operation === 4) world.addComponent(entity, Label, { text: `${n}`, owner: other });
    else if (operation === 5) world.addComponent(entity, Pose, { at: [n, m], friend: other });
    else if (operation === 6) world.addComponent(entity, Bag, { items: [n] });
    else link(world, entity, RELATIONS[operation - 7], live[(m % 6) % live.length]);
  }
  return world;
}

/** An entity's values and sources, with each handle put through `rename`. A link that is renamed to nothing is left off. */
function describe(world, entity, rename, isCopied) {
  const values = components.map((member) => {
    if (!world.has(entity, member)) return undefined;
    const plain = member.isTag ? {} : JSON.parse(JSON.stringify(world.get(entity, member)));
    for (const { name, type } of member.fields) if (type === 'entity') plain[name] = rename(plain[name]);
    return plain.target === NULL_ENTITY ? undefined : plain;
  });
  return [values, RELATIONS.map((R) => sourcesOf(world, R, entity).filter(isCopied).map(rename))];
}

/** Those that destroying the roots takes along, found by doing so in a copy. */
function doomedBy(world, roots) {
  const copy = build([]);
  load(copy, save(world));
  for (const root of roots) if (copy.isValid(root)) copy.destroy(root);
  return world
    .query()
    .toArray()
    .filter((entity) => !copy.isValid(entity));
}

const program = fc.array(fc.tuple(fc.nat(10), fc.nat(99), fc.nat(99)), {
  minLength: 1,
  maxLength: 50,
  size: 'max',
});
const same = (value) => value;

it('spawnFrom adds what would die with the saved entities, and cuts what points elsewhere', () => {
  const property = fc.property(
    program,
    program,
    fc.array(fc.nat(9), { maxLength: 4 }),
    (source, target, picks) => {
      const [from, to] = [build(source), build(target, { slotBits: 18 })];
      const [live, own] = [from.query().toArray(), to.query().toArray()];
      const roots = picks.flatMap((pick) => live[pick] ?? []);
      const ownBefore = own.map((entity) => describe(to, entity, same, () => true));
      const renewed = spawnFrom(to, saveEntities(from, roots));
      expect([...renewed.keys()]).toEqual(doomedBy(from, roots));
      expect(to.stats().inUse).toBe(own.length + renewed.size);
      for (const [old, entity] of renewed) {
        const expected = describe(
          from,
          old,
          (handle) => renewed.get(handle) ?? NULL_ENTITY,
          (source) => renewed.has(source),
        );
        expect(describe(to, entity, same, () => true)).toEqual(expected);
      }
      expect(own.map((entity) => describe(to, entity, same, () => true))).toEqual(ownBefore);
      expectSound(to);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 100 });
});

it('clone copies the same set, and keeps what points elsewhere', () => {
  const property = fc.property(program, fc.nat(5), (steps, pick) => {
    const world = build([...steps, [0, 0, 0]]);
    const live = world.query().toArray();
    const root = live[pick % live.length];
    const originals = doomedBy(world, [root]);
    // New entities take the next handles, in the slot order of the originals.
    const twin = build([...steps, [0, 0, 0]]);
    const renewed = new Map(originals.map((entity) => [entity, twin.spawn()]));
    const expected = originals.map((entity) =>
      describe(
        world,
        entity,
        (handle) => renewed.get(handle) ?? handle,
        (source) => renewed.has(source),
      ),
    );
    expect(clone(world, root)).toBe(renewed.get(root));
    expect([...renewed.values()].map((entity) => describe(world, entity, same, () => true))).toEqual(
      expected,
    );
    expect(load(twin, save(world)).ok).toBe(true);
    expectSound(world);
  });
  fc.assert(property, { seed: 8, numRuns: 100 });
});

it('a chain 100,000 deep is saved, spawned and cloned', () => {
  const { world } = makeWorld({ components: [ChildOf], capacity: 300_000, slotBits: 19 });
  const root = world.spawn();
  for (let depth = 1, parent = root; depth < 100_000; depth++) parent = world.spawn(childOf(parent));
  const roots = [spawnFrom(world, saveEntities(world, [root])).get(root), clone(world, root)];
  expect(roots.map((copy) => links(world, ChildOf).descendants(copy).length)).toEqual([99_999, 99_999]);
});

it('a mutated scene with a repaired checksum is refused whole, or spawns sound entities in little memory', () => {
  const from = build(
    Array.from({ length: 22 }, (_, step) => [step < 4 ? 0 : 3 + (step % 8), step, step >> 1]),
  );
  const live = from.query().toArray();
  const bytes = saveEntities(from, live);
  const edit = fc.tuple(fc.nat(), fc.oneof(fc.nat(14), fc.integer(), fc.constantFrom(...live)));
  const outcomes = new Set();
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
    const words = new Int32Array(bytes.slice().buffer);
    for (const [place, word] of edits) words[3 + (place % (words.length - 7))] = word;
    words.set(murmur3(new Uint8Array(words.buffer).subarray(0, -16)), words.length - 4);
    const { world } = makeWorld({ components, capacity: 32, memory: undefined, specialise: 'never' });
    const memory = process.memoryUsage().arrayBuffers;
    let event = 'snapshot_malformed';
    try {
      event = spawnFrom(world, words).event ?? 'spawned';
    } catch (error) {
      // The codec of Bag throws for bytes that are not JSON.
      if (!(error instanceof SyntaxError)) throw error;
    }
    expect(process.memoryUsage().arrayBuffers - memory).toBeLessThan(100_000);
    outcomes.add(event);
    if (event !== 'spawned') return world.stats().totalCreated === 0;
    expectSound(world);
    return load(world, save(world)).ok;
  });
  fc.assert(property, { seed: 9, numRuns: 500 });
  expect([...outcomes].sort()).toEqual(['snapshot_malformed', 'snapshot_mismatch', 'spawned']);
});

inBothModes((setUp) => {
  it('spawnFrom takes a whole save and the options of load, but load takes no partial one', () => {
    const { world: from } = setUp({ components: [A, B] });
    from.destroy(from.spawn());
    const entity = from.spawn(A.with({ a: 4 }), B);
    const Next = component('Next', { n: 'f64' });
    const { world, records } = setUp({ components: [Next] });
    const options = { rename: { A: 'Next' }, migrate: { Next: ({ a }) => ({ n: a / 8 }) }, drop: ['B'] };
    expect(spawnFrom(world, save(from)).event).toBe('snapshot_mismatch');
    expect(spawnFrom(world, save(from).slice(1)).event).toBe('snapshot_malformed');
    expect(world.stats().inUse).toBe(0);
    expect(world.get(spawnFrom(world, save(from), options).get(entity), Next).n).toBe(0.5);
    expect(load(world, saveEntities(from, [entity]), options).event).toBe('snapshot_mismatch');
    expect(records.at(-1).message).toMatch('spawnFrom()');
  });

  it('adds all or none', () => {
    let fails = false;
    const Fussy = component('Fussy', {
      n: object({
        create: () => [],
        codec: { ...json, decode: (bytes) => (fails ? boom() : json.decode(bytes)) },
      }),
    });
    const all = [A, B, Fussy, ChildOf];
    const { world, budget, misuse } = setUp({ components: all, capacity: 5 });
    const root = world.spawn(A);
    world.spawn(Fussy, childOf(root));
    const bytes = saveEntities(world, [root]);
    const calls = [() => spawnFrom(world, bytes), () => clone(world, root)];
    const before = hash(world);
    fails = true;
    for (const call of calls) expect(call).toThrow('boom');
    fails = false;
    world.query(read(A)).each(() => calls.forEach((call) => misuse('iteration_nested', call)));
    expect(hash(world)).toBe(before);
    clone(world, root);
    for (const call of calls) budget('entity_budget', call, 'capacity is 5');
    const tight = setUp({ components: all, maxArchetypes: 2 });
    tight.world.spawn(B);
    tight.budget('archetype_budget', () => spawnFrom(tight.world, bytes));
  });

  it("a clone has objects of its own, unless they are opaque or frozen, and is its parent's last child", () => {
    const Look = component('Look', { mesh: object({ opaque: true }), style: object() });
    const { world } = setUp({ components: [Bag, Look, ChildOf, Likes] });
    const [parent, mesh, style] = [world.spawn(), {}, Object.freeze({})];
    const original = world.spawn(Bag.with({ items: [1] }), Look.with({ mesh, style }), childOf(parent));
    const sibling = world.spawn(childOf(parent));
    const copy = clone(world, original);
    world.get(copy, Bag).items.push(2);
    expect([original, copy].map((entity) => world.get(entity, Bag).items)).toEqual([[1], [1, 2]]);
    expect([world.get(copy, Look).mesh === mesh, world.get(copy, Look).style === style]).toEqual([
      true,
      true,
    ]);
    expect(sourcesOf(world, ChildOf, parent)).toEqual([original, sibling, copy]);
    world.get(original, Look).style = {};
    expectThrow('invalid_setup', () => clone(world, original), 'Look.style', 'codec');
    expectThrow('invalid_setup', () => saveEntities(world, [original]), 'Look.style');
    expect(spawnFrom(world, saveEntities(world, [sibling])).size).toBe(1);
  });

  it('refuses dead handles, what is no list, and entities that wait for a flush', () => {
    const { world, misuse } = setUp({ components: [A] });
    const [dead, other] = [world.spawn(), world.spawn()];
    world.destroy(dead);
    misuse('stale_entity_access', () => clone(world, dead));
    expectThrow('stale_entity_access', () => saveEntities(world, [dead]));
    expectThrow('invalid_setup', () => saveEntities(world, other), '[hero]');
    const waiting = world.commands().create(A);
    misuse('commands_unflushed', () => clone(world, waiting), 'flush()');
    expectThrow('commands_unflushed', () => saveEntities(world, [waiting]));
    expect(world.isValid(clone(world, other))).toBe(true);
  });
});
