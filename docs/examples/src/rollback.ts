import { seededRandom } from './random.js';
import { COMPONENTS, FIRE, LEFT, RIGHT, Score, createGame } from './rollback-game.js';
import type { Game } from './rollback-game.js';
import { Peer } from './rollback-peer.js';
import type { Hashes, InputMessage } from './rollback-peer.js';

const MAX_DELAY = 8;

/** One direction of a link, which delays each message by 1 to `MAX_DELAY` ticks and so reorders them. */
class Link {
  private inFlight: { message: InputMessage; due: number }[] = [];
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  send(message: InputMessage): void {
    this.inFlight.push({ message, due: message.tick + 1 + Math.floor(this.random() * MAX_DELAY) });
  }

  deliver(now: number): InputMessage[] {
    const arrived = this.inFlight.filter(({ due }) => due <= now);
    this.inFlight = this.inFlight.filter(({ due }) => due > now);
    return arrived.map(({ message }) => message);
  }
}

/** Each player's input for each tick: keys that are held for a while, as a person's are. */
export function scriptInputs(ticks: number, seed: number): number[][] {
  const random = seededRandom(seed);
  const press = () => Math.floor(random() * ((LEFT | RIGHT | FIRE) + 1));
  let held = [0, 0];
  return Array.from({ length: ticks }, () => (held = held.map((keys) => (random() < 0.1 ? press() : keys))));
}

/** A game with a planted bug: the first player's hundredth hit counts twice. */
export function createFaultyGame(): Game {
  const { world, step } = createGame();
  const score = world.resource(Score);
  return {
    world,
    step(inputs) {
      step(inputs);
      if (score.first === 100) score.first++;
    },
  };
}

/** Plays a script on two peers, until each has had all of the other's inputs. */
export function playMatch(games: readonly [Game, Game], script: readonly number[][], seed: number): Peer[] {
  const peers = games.map((game, player) => new Peer(game, player));
  const inboxes = peers.map((_peer, player) => new Link(seed + player));
  script.forEach((inputs, tick) => {
    peers.forEach((peer, player) => {
      peer.receive(inboxes[player].deliver(tick));
      inboxes[1 - player].send(peer.advance(inputs[player]));
    });
  });
  peers.forEach((peer, player) => peer.receive(inboxes[player].deliver(Infinity)));
  return peers;
}

/** The first tick after which two histories differ, and the components that differ then. */
export function findDesync(
  ours: readonly Hashes[],
  theirs: readonly Hashes[],
): { tick: number; components: string[] } | undefined {
  const tick = ours.findIndex(({ world }, at) => world !== theirs[at].world);
  if (tick < 0) return undefined;
  const differing = COMPONENTS.filter(
    (_member, at) => ours[tick].components[at] !== theirs[tick].components[at],
  );
  return { tick, components: differing.map(({ name }) => name) };
}
