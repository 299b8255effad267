import { World, checkpoint, component, hash, load, object, read, resource, save } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, boom } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { Count, DEFAULTS, Settings, WRONG, plain, valuesFor } from './scene.js';

inBothModes((setUpWith) => {
  function setUp(components = [A, Settings]) {
    const made = setUpWith({ components });
    return { ...made, settings: components.includes(Settings) ? made.world.resource(Settings) : undefined };
  }

  test('each world has its own values, of every kind, behind one ref', () => {
    const [{ world, settings }, other] = [setUp(), setUp()];
    expect(plain(settings)).toEqual(DEFAULTS);
    expect(settings.list).not.toBe(other.settings.list);
    Object.assign(settings, valuesFor(1));
    world.register(Settings);
    expect(world.resource(Settings)).toBe(settings);
    expect([plain({ ...settings }), plain(other.settings)]).toEqual([valuesFor(1), DEFAULTS]);
    Object.assign(other.settings, settings).pair.set(0, 7);
    expect([[...other.settings.pair], [...settings.pair]]).toEqual([
      [7, -2],
      [1, -2],
    ]);
  });

  test('a wrong value or property changes nothing', () => {
    const { settings, reports } = setUp();
    for (const [field, value] of Object.entries(WRONG))
      reports('invalid_value', () => (settings[field] = value), `Settings.${field}`);
    reports('invalid_value', () => settings.pair.set(0, '1'), 'Settings.pair');
    expectThrow('invalid_value', () => (settings.reel = 1), 'reel');
    expect(plain(settings)).toEqual(DEFAULTS);
  });

  test('no loop locks it, and clear() and compact() leave it alone', () => {
    const { world, settings } = setUp();
    world.prefab(A).spawn(3);
    world.query(read(A)).each(() => settings.whole++);
    world.clear();
    world.compact();
    expect(settings.whole).toBe(3);
  });

  test('a hash sees every field, and can cover the resource alone', () => {
    const { world, settings } = setUp();
    const hashes = new Set([hash(world)]);
    for (const [field, value] of Object.entries(valuesFor(1))) {
      settings[field] = value;
      hashes.add(hash(world));
    }
    expect(hashes.size).toBe(9);
    const own = hash(world, Settings);
    world.spawn(A);
    expect(hash(world, Settings)).toBe(own);
    settings.list.push(2);
    expect(hash(world, Settings)).not.toBe(own);
  });

  test('the ref and its array view outlive a restore and a load', () => {
    const { world, settings } = setUp();
    const { pair } = Object.assign(settings, valuesFor(1));
    const [point, bytes, before] = [checkpoint(world), save(world), hash(world)];
    for (const rewind of [() => point.restore(), () => load(world, bytes), () => point.restore()]) {
      settings.list.push(3);
      Object.assign(settings, { ...valuesFor(2), pair }).pair.set(0, 2);
      expect([rewind(), plain(settings), pair.get(0), hash(world)]).toEqual([OK, valuesFor(1), 1, before]);
    }
  });

  test('a spread keeps its array when the field is assigned, and can be put back', () => {
    const { settings } = setUp();
    const before = { ...Object.assign(settings, valuesFor(1)) };
    expect(plain(Object.assign(settings, valuesFor(2)))).toEqual(valuesFor(2));
    expect(plain(Object.assign(settings, before))).toEqual(valuesFor(1));
  });

  test('a save or checkpoint that lacks it gives its defaults', () => {
    const { world } = setUp([A]);
    const [point, bytes] = [checkpoint(world), save(world)];
    world.register(Settings);
    for (const rewind of [() => point.restore(), () => load(world, bytes)]) {
      const settings = Object.assign(world.resource(Settings), valuesFor(1));
      expect([rewind(), plain(settings)]).toEqual([OK, DEFAULTS]);
    }
  });

  test('a save with a resource that the world lacks is a mismatch', () => {
    const { world, warns } = setUp([A]);
    warns('snapshot_mismatch', () => load(world, save(setUp().world)), 'Settings');
  });

  test('an object needs a codec or to be opaque, as in a component', () => {
    const Loose = resource('Loose', { map: object({ create: () => new Map() }) });
    expectThrow('invalid_setup', () => save(setUp([Loose]).world), 'Loose.map');
    const Screen = resource('Screen', { pen: object({ create: () => ({}), opaque: true }) });
    const { world } = setUp([Screen]);
    const [{ pen }, point] = [world.resource(Screen), checkpoint(world)];
    world.resource(Screen).pen = {};
    point.restore();
    expect(world.resource(Screen).pen).toBe(pen);
  });

  test('it is not taken for a component, nor a component for it', () => {
    const { world } = setUp();
    const entity = world.spawn();
    for (const call of [
      () => world.spawn(Settings),
      () => world.addComponent(entity, Settings),
      () => world.get(entity, Settings),
      () => read(Settings),
    ])
      expectThrow('invalid_setup', call, 'the resource Settings');
    for (const other of [A, Count, undefined])
      expectThrow('invalid_setup', () => world.resource(other), 'resource()');
    expectThrow(
      'component_unregistered',
      () => world.resource(resource('Other', { n: 'u8' })),
      'register(Other)',
    );
    expectThrow('invalid_setup', () => world.register(resource('A', { n: 'u8' })), 'named A');
    expectThrow('invalid_setup', () => world.register(component('Settings')), 'named Settings');
  });
});

test('a bad definition is a set-up error', () => {
  expectThrow('invalid_setup', () => resource('R', { mesh: object() }), 'R.mesh', 'create');
  expectThrow('invalid_setup', () => resource('R', { n: 'u8' }, { storage: 'sparse' }), 'storage');
  expectThrow('invalid_setup', () => resource('R', { n: 'u8' }, { defaults: { n: 300 } }), 'R.n');
  expectThrow('invalid_setup', () => resource('R'), 'fields of R');
});

test('a factory that throws leaves the resource unregistered', () => {
  const world = new World();
  const before = hash(world);
  const Broken = resource('Broken', { value: object({ create: boom, opaque: true }) });
  expect(() => world.register(Broken)).toThrow('boom');
  expectThrow('component_unregistered', () => world.resource(Broken));
  expect(hash(world)).toBe(before);
});
