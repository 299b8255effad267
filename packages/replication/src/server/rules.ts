import { EcsError, describeValue, requireKnownKeys, requireOption } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';

export interface ConnectOptions {
  /** Whether the client may see an entity. Each delta asks it about every entity that could be sent. */
  visible?: ((entity: Entity) => boolean) | undefined;
}

/** What one client may know. */
export type Rules = ConnectOptions;

export function rulesOf(options: ConnectOptions): Rules {
  requireKnownKeys('The options of connect()', options, ['visible']);
  const { visible } = options;
  requireOption(visible === undefined || typeof visible === 'function', 'visible', visible, 'a function');
  return { visible };
}

/** A promise, or any other truthy mistake, must not show the client everything. */
export function requireAnswer(option: string, answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  throw new EcsError(
    'invalid_value',
    `${option} must return true or false, but returned ${describeValue(answer)}.`,
  );
}
