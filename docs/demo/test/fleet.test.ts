import { readFileSync } from 'node:fs';
import { events, has, hash, links, load, read, remove, save, simdMemory } from 'ordo-ecs';
import { threadedMemory } from 'ordo-ecs/threads';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import {
  Beacons,
  Brain,
  Gesture,
  Hull,
  MountedOn,
  Player,
  Position,
  Score,
  Ship,
  Stunned,
  Targets,
  Turret,
} from '../src/fleet/game/components.js';
import { createGame } from '../src/fleet/game/game.js';
import { LOOK_TICKS, RANGE, SPACING } from '../src/fleet/game/rules.js';
import { loadBattle } from '../src/fleet/view/saves.js';

vi.setConfig({ testTimeout: 60_000 });
afterEach(() => void vi.restoreAllMocks());

function play({ game }, ticks) {
  while (ticks-- > 0) expect(game.tick()).toEqual({ ok: true });
}

function battleAfter(ticks, ships, memory = simdMemory()) {
  const battle = createGame(memory, ships);
  play(battle, ticks);
  return battle;
}

function shipsOf(world) {
  const ships = [];
  world.query(read(Position), read(Ship)).each((entity, at, ship) => ships.push({ entity, ...at, ...ship }));
  return ships;
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test('20,000 ships start as their file describes them', () => {
  const { world } = createGame(simdMemory());
  const mounts = links(world, MountedOn);
  const ships = shipsOf(world);
  const kinds = ships.map(
    ({ entity, model, speed }) => `${model} ${speed} ${world.get(entity, Hull).max} ${mounts.count(entity)}`,
  );
  expect(ships).toHaveLength(20_000);
  expect(new Set(kinds)).toEqual(new Set(['fighter 55 24 1', 'scout 80 24 1', 'cruiser 35 260 3']));
});

test('the fleets fight and are reinforced, with every compiled system in SIMD', () => {
  const warn = vi.spyOn(console, 'warn');
  const { world, compiled } = battleAfter(900, 4000);
  expect(Object.keys(compiled)).toContain('fire');
  for (const [name, { backend, reason }] of Object.entries(compiled))
    expect(backend, `${name}: ${reason}`).toBe('simd');

  const states = new Set();
  world.query(read(Brain)).each((entity, { state }) => states.add(state));
  expect([...states].sort()).toEqual(['advance', 'attack', 'flee']);
  expect(world.query(has(Stunned)).count()).toBeGreaterThan(0);
  expect(world.query(read(Hull)).scan((entity, hull) => hull.burning)).toBeDefined();
  expect(Math.min(world.resource(Score).blue, world.resource(Score).red)).toBeGreaterThan(100);
  expect(world.query(has(Ship)).count()).toBeGreaterThan(3950);
  const mounts = links(world, MountedOn);
  const mounted = shipsOf(world).flatMap(({ entity }) => mounts.sources(entity));
  expect(mounted).toHaveLength(world.query(has(Turret)).count());
  expect(warn).not.toHaveBeenCalled();
});

test('a ship aims at the nearest enemy in range', () => {
  const battle = battleAfter(400, 2000);
  const { world, game } = battle;
  const letGo = world.transform(remove(Targets));
  let checked = 0;
  function check() {
    const ships = shipsOf(world);
    for (const ship of ships.filter(({ entity }) => world.has(entity, Targets))) {
      const enemies = ships.filter((other) => other.team !== ship.team && distance(ship, other) <= RANGE);
      const [nearest] = enemies.sort((a, b) => distance(ship, a) - distance(ship, b));
      expect(world.get(ship.entity, Targets).target).toBe(nearest.entity);
      checked++;
    }
  }
  game.add('let go', () => letGo.run(), { before: 'target' });
  game.add('check', check, { after: 'target', before: 'move' });
  play(battle, LOOK_TICKS);
  expect(checked).toBeGreaterThan(100);
});

test('ships keep apart', () => {
  const ships = shipsOf(battleAfter(400, 2000).world);
  const isCrowded = (a) => ships.some((b) => a !== b && distance(a, b) < SPACING / 2);
  expect(ships.filter(isCrowded).length).toBeLessThan(20);
});

test('threads fight the same battle', async () => {
  const memory = await threadedMemory({ threads: 2 });
  onTestFinished(() => memory.close());
  expect(memory.threads).toBe(2);
  expect(hash(battleAfter(200, 6000, memory).world)).toBe(hash(battleAfter(200, 6000).world));
});

test('a drag and a tap act in a pause, also just after a load, and the saved battle goes on alike', () => {
  const battle = battleAfter(300, 1000);
  const loaded = createGame(simdMemory(), 1000);
  expect(load(loaded.world, save(battle.world))).toEqual({ ok: true });
  const { entity, x, y } = shipsOf(battle.world).find(({ team }) => team === 'red');
  for (const each of [battle, loaded]) {
    const { world, game } = each;
    game.paused = true;
    events(world, Gesture).send({ kind: 'drag', x: 10, y: 20 });
    events(world, Gesture).send({ kind: 'tap', x, y });
    game.update(0.1);
    expect(world.resource(Beacons)).toMatchObject({ blueX: 10, blueY: 20 });
    expect(world.resource(Player)).toMatchObject({ selected: entity, charge: 0 });
    expect(world.get(entity, Stunned).ticks).toBe(200);
    play(each, 200);
  }
  expect(hash(loaded.world)).toBe(hash(battle.world));
});

test('a save from an older version loads, and its battle goes on', () => {
  const text = readFileSync(new URL('older-save.ordo', import.meta.url), 'base64');
  vi.stubGlobal('localStorage', { getItem: () => text });
  onTestFinished(() => void vi.unstubAllGlobals());
  const battle = createGame(simdMemory(), 1000);
  const { world } = battle;
  expect(loadBattle(world)).toBe('Loaded.');
  expect(world.resource(Score)).toMatchObject({ blue: 5, red: 10 });
  expect(shipsOf(world)).toHaveLength(40);
  play(battle, 100);
  expect(shipsOf(world).length).toBeGreaterThan(990);
});
