import { component } from '@ordo-ecs/archetype';
import type { Defaults, Field, Installable, Schema } from '@ordo-ecs/archetype';
import { requireUnowned } from '@ordo-ecs/archetype/internal';
import type { Store } from '@ordo-ecs/archetype/internal';
import { integerOption, requireKnownKeys } from '@ordo-ecs/core';
import { EventLog } from './log.js';
import { EventStage } from './stage.js';
import { eventState } from './state.js';

export interface EventTypeOptions<S extends Schema> {
  /** Values for fields that `send` is not given. */
  defaults?: Defaults<S>;
  /** How many events one reader may leave unread, up to 16,777,216. Default: 1,048,576. */
  maxUnread?: number;
}

/** What `eventType()` returns. */
export interface EventType<S extends Schema = Schema> extends Installable {
  readonly kind: 'event type';
  readonly schema: S;
  readonly fields: readonly Field[];
  readonly maxUnread: number;
}

/** Defines a kind of event. Any number of worlds can register the same definition. */
export function eventType<const S extends Schema = Record<never, never>>(
  name: string,
  fields: S = {} as S,
  options: EventTypeOptions<NoInfer<S>> = {},
): EventType<S> {
  requireKnownKeys(`The options of ${name}`, options, ['defaults', 'maxUnread']);
  const { maxUnread = 2 ** 20, ...others } = options;
  const layout = component(name, fields, others);
  requireUnowned(layout);
  return Object.freeze({
    kind: 'event type',
    name,
    schema: layout.schema,
    fields: layout.fields,
    maxUnread: integerOption(`maxUnread of ${name}`, maxUnread, 1, 2 ** 24),
    install(store: Store) {
      const log = new EventLog(layout, maxUnread, store.reporter);
      const stage = new EventStage(log, store.specialiser);
      store.stateParts.push({ definition: layout, create: (tools) => eventState(log, stage, tools) });
      return log;
    },
  });
}
