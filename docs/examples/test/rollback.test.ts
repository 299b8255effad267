import { checkpoint, events, hash } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { Hit, Score, createGame } from '../src/rollback-game.js';
import { createFaultyGame, findDesync, playMatch, scriptInputs } from '../src/rollback.js';

it('two peers agree after each of 10,000 ticks, with each other and with a game that never rolled back', () => {
  const script = scriptInputs(10_000, 1);
  const { world, step } = createGame();
  const expected = script.map((inputs) => (step(inputs), hash(world)));
  for (const peer of playMatch([createGame(), createGame()], script, 2)) {
    expect(peer.rollbacks).toBeGreaterThan(500);
    expect(peer.history.map((hashes) => hashes.world)).toEqual(expected);
  }
});

it('a rollback to a moment with a hit in flight scores it once, and replays to the same hash', () => {
  const script = scriptInputs(500, 1);
  const { world, step } = createGame();
  const unscored = events(world, Hit).reader('score');
  while (unscored.count() === 0) step(script.shift());
  const [point, inFlight, score] = [checkpoint(world), unscored.count(), world.resource(Score)];
  const finish = () => script.map((inputs) => (step(inputs), [score.first + score.second, hash(world)]));
  const expected = finish();
  expect(expected[0][0]).toBe(inFlight);
  point.restore();
  expect(finish()).toEqual(expected);
});

it('traces a planted desync to its tick and component', () => {
  const script = scriptInputs(2000, 1);
  const { world, step } = createGame();
  const tick = script.findIndex((inputs) => {
    step(inputs);
    return world.resource(Score).first === 100;
  });
  const [sound, faulty] = playMatch([createGame(), createFaultyGame()], script, 2);
  expect(findDesync(sound.history, faulty.history)).toEqual({ tick, components: ['Score'] });
});
