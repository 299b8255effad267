import { Logger, MemorySink } from '@ordo-ecs/core';
import { World } from '@ordo-ecs/world';
import { expect } from 'vitest';

export const MODES = ['debug', 'release'] as const;

export function loggedWorld(options) {
  const sink = new MemorySink();
  const world = new World({ logger: new Logger({ sink, level: 'info' }), ...options });
  return { world, events: () => sink.records.map(({ event }) => event) };
}

export function expectError(action, event, message = /./) {
  expect(action).toThrow(expect.objectContaining({ event, message: expect.stringMatching(message) }));
}
