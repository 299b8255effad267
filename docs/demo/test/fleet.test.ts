import { events, has, hash, links, load, read, save, via } from 'ordo-ecs';
import { afterEach, expect, test, vi } from 'vitest';
import {
  Beacons,
  Brain,
  Gesture,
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

afterEach(() => vi.restoreAllMocks());

function play({ game }, ticks) {
  while (ticks-- > 0) expect(game.tick()).toEqual({ ok: true });
}

test('the fleets fight and are reinforced, with every callback compiled', () => {
  const warn = vi.spyOn(console, 'warn');
  const battle = createGame();
  const { world } = battle;
  expect(world.query(has(Ship)).count()).toBe(5000);
  play(battle, 900);

  const states = new Set();
  world.query(read(Brain)).each((entity, { state }) => states.add(state));
  expect([...states].sort()).toEqual(['advance', 'attack', 'flee']);
  expect(world.query(has(Stunned)).count()).toBeGreaterThan(0);
  expect(Math.min(world.resource(Score).blue, world.resource(Score).red)).toBeGreaterThan(100);
  expect(world.query(has(Ship)).count()).toBeGreaterThan(4950);
  expect(
    world.query(read(Ship), via(Targets, read(Ship))).scan((entity, ship, enemy) => ship.team === enemy.team),
  ).toBeUndefined();
  const mounts = links(world, MountedOn);
  const mounted = world
    .query(has(Ship))
    .toArray()
    .flatMap((ship) => mounts.sources(ship));
  expect(mounted).toHaveLength(world.query(has(Turret)).count());
  expect(warn).not.toHaveBeenCalled();
});

test('a drag moves the beacon, and a tap on a red ship stuns, also across a save', () => {
  const battle = createGame(1000);
  const { world, game } = battle;
  play(battle, 300);
  const red = world.query(read(Ship)).scan((entity, { team }) => team === 'red');
  const { x, y } = world.get(red, Position);
  events(world, Gesture).send({ kind: 'drag', x: 10, y: 20 });
  events(world, Gesture).send({ kind: 'tap', x, y });
  game.update(0);
  expect(world.resource(Beacons)).toMatchObject({ blueX: 10, blueY: 20 });
  expect(world.resource(Player)).toMatchObject({ selected: red, charge: 0 });

  const loaded = createGame(1000);
  expect(load(loaded.world, save(world))).toEqual({ ok: true });
  for (const each of [battle, loaded]) play(each, 1);
  expect(loaded.world.get(red, Stunned).ticks).toBeGreaterThan(50);
  for (const each of [battle, loaded]) play(each, 200);
  expect(hash(loaded.world)).toBe(hash(world));
});
