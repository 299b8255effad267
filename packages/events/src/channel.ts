import type { Init, RequiredFields, Schema, Values } from '@ordo-ecs/archetype';
import { instanceOf } from '@ordo-ecs/archetype/internal';
import { requireOption } from '@ordo-ecs/core';
import type { Status } from '@ordo-ecs/core';
import type { ReadonlyView } from '@ordo-ecs/query';
import { internalsOf } from '@ordo-ecs/world';
import type { World, WorldInternals } from '@ordo-ecs/world';
import type { EventType } from './event-type.js';
import type { EventLog } from './log.js';
import { ChannelReader } from './reader.js';
import type { EventReader } from './reader.js';
import { makeSend } from './send.js';

/** The events of one type in one world. */
export interface Channel<S extends Schema = Schema> {
  /** Copies the values for every reader. With no reader they are dropped. */
  send(...values: [RequiredFields<S>] extends [never] ? [values?: Init<S>] : [values: Init<S>]): Status;
  /** A reader of what is sent from now on. One name is one reader, whose unread events are state. */
  reader(name?: string): EventReader<ReadonlyView<Values<S>>>;
}

function makeChannel(log: EventLog, { store, queries }: WorldInternals): object {
  const { specialiser } = store;
  return {
    send: makeSend(log, specialiser),
    reader(name?: string) {
      const isValid = name === undefined || (typeof name === 'string' && name !== '');
      requireOption(isValid, "A reader's name", name, 'a non-empty string');
      const position = log.ask(name);
      return (position.reader ??= new ChannelReader(log, position, queries.views, specialiser));
    },
  };
}

/** The channel of a registered event type. It is the same object each time. */
export function events<S extends Schema>(world: World, type: EventType<S>): Channel<S> {
  const internals = internalsOf(world);
  const log = instanceOf(internals.store, type, 'event type', 'events()', 'eventType()') as EventLog;
  return (log.channel ??= makeChannel(log, internals)) as Channel<S>;
}
