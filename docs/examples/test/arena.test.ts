import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { has } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { SIGHT, WALL, createGame } from '../dist/arena-game.js';
import { Shown, createPlayer } from '../dist/arena-player.js';
import { Match, MountedOn, Pilot, Position, SPEED, TICKS_PER_DELTA } from '../dist/arena.js';

/** 100 ms each way, at 60 ticks a second. */
const DELAY = 6;

/** A game with two players, whose first is followed over a slow line. `tick` gives where that one draws its ship. */
function slowGame() {
  const [game, player] = [createGame(), createPlayer()];
  const [seat] = [game.join(), game.join()];
  const [up, down] = [0, 1].map(() => new Array(DELAY).fill(undefined));
  const pass = (line, message) => (line.push(message), line.shift());
  function tick(direction) {
    game.step();
    const bytes = pass(down, game.world.resource(Match).tick % TICKS_PER_DELTA ? undefined : seat.delta());
    if (bytes) player.receive(bytes);
    const input = pass(up, player.step(direction));
    if (input) seat.receive(input);
    const ship = player.mirror.localOf(seat.ship);
    return ship && { ...player.world.get(ship, Position) };
  }
  const still = { x: 0, y: 0 };
  for (let turn = 0; turn < 20; turn++) tick(still);
  return { game, player, seat, tick, still, truth: () => ({ ...game.world.get(seat.ship, Position) }) };
}

it('the predicted ship answers at once, and never jumps while the server agrees', () => {
  const { tick, still, truth } = slowGame();
  const expected = { x: 0, y: 0 };
  for (let turn = 0; turn < 300; turn++) {
    const direction = { x: turn % 40 < 20 ? 1 : -1, y: ((turn % 7) % 3) - 1 };
    expected.x += SPEED * direction.x;
    expected.y += SPEED * direction.y;
    expect(tick(direction)).toEqual(expected);
    if (turn < DELAY) expect(truth()).toEqual({ x: 0, y: 0 });
  }
  for (let turn = 0; turn < 20; turn++) expect(tick(still)).toEqual(expected);
  expect(truth()).toEqual(expected);
});

it('the predicted ship is put right when the server does not agree', () => {
  const { tick, still, truth } = slowGame();
  const path = Array.from({ length: 100 }, () => tick({ x: 1, y: 0 }).x);
  // It flies on for a round trip, and no further. The server's value no longer changes, and still corrects it.
  expect(Math.max(...path)).toBeGreaterThan(WALL + DELAY * SPEED);
  expect(Math.max(...path)).toBeLessThanOrEqual(WALL + (2 * DELAY + TICKS_PER_DELTA + 1) * SPEED);
  for (let turn = 0; turn < 20; turn++) tick(still);
  expect([tick(still), truth()]).toEqual(new Array(2).fill({ x: WALL, y: 0 }));
});

it('the others move a little on every tick, though deltas come on every third', () => {
  const { player, tick, still } = slowGame();
  const places = () =>
    new Map(
      player.world
        .query(has(Shown))
        .toArray()
        .map((ship) => [ship, { ...player.world.get(ship, Shown) }]),
    );
  for (let turn = 0; turn < 30; turn++) {
    const before = places();
    tick(still);
    const moves = [...places()].flatMap(([ship, { x, y }]) =>
      before.has(ship) ? Math.hypot(x - before.get(ship).x, y - before.get(ship).y) : [],
    );
    // A drone flies a quarter of a unit in a tick. The other player, and a drone that has just come, stand still.
    expect(Math.max(...moves)).toBeLessThan(0.27);
    expect(moves.filter((move) => move > 0.23).length).toBeGreaterThan(moves.length / 2);
  }
});

it('a player gets nothing from the fog, and no secret', () => {
  const { game, player, tick, still } = slowGame();
  for (let turn = 0; turn < 200; turn++) tick(still);
  const { world, totals } = player;
  const all = (member, from = world) => from.query(has(member)).toArray();
  for (const ship of all(Position))
    expect(Math.hypot(...Object.values(world.get(ship, Position)))).toBeLessThan(SIGHT + 0.02);
  expect(all(Position).length).toBeLessThan(all(Position, game.world).length);
  // Each drone has its turret, and only the two players have none.
  expect(all(MountedOn)).toHaveLength(all(Position).length - 2);
  expect([all(Pilot).length, world.resource(Match).seed]).toEqual([1, 0]);
  expect([totals.explosions > 20, totals.hidden > 20, totals.destroyed]).toEqual([
    true,
    true,
    2 * totals.explosions,
  ]);
});

it('two clients in processes of their own agree with the server, though one drops out and reconnects', async () => {
  const main = fileURLToPath(new URL('../dist/arena-main.js', import.meta.url));
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [main]);
  expect(stderr).toBe('');
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringMatching(/^The server ends with \d+ entities/),
    expect.stringMatching(/^Client 1 agrees on [1-9]\d* ships in sight\. Connections: 1,/),
    expect.stringMatching(/^Client 2 agrees on [1-9]\d* ships in sight\. Connections: 2,/),
  ]);
}, 40_000);
