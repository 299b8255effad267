import type { Field } from '@ordo-ecs/archetype';
import { Payload, payloadOf } from '@ordo-ecs/archetype/internal';
import type { Specialiser } from '@ordo-ecs/codegen';
import type { Status } from '@ordo-ecs/core';
import type { EventLog } from './log.js';

export type Send = (values?: unknown) => Status;

/** Takes any values: it fills in defaults, and says what is wrong. */
function sendChecked(log: EventLog, values: unknown): Status {
  const { layout, reporter } = log;
  log.clearSpareRow();
  const given = values === undefined ? payloadOf(layout) : new Payload(layout).read(values);
  if (!given.isSound) return given.refuse(reporter);
  const refusal = given.lacksObjects ? given.checkRequired(reporter) : undefined;
  if (refusal !== undefined) return refusal;
  const payload = given.completed();
  const row = log.spareRow();
  if (row < 0) return log.refuseMemory();
  payload.fill(log.table, row, 1);
  return log.publish();
}

/**
 * The text of a `send` for values that are whole and right. It is written out, rather than chained from a template
 * for each field, to stay within V8's budget for inlining. Every field is read before the row is chosen, because a
 * getter among the values may send an event itself.
 */
function sendSource(fields: readonly Field[]): string {
  const list = (spell: (at: number, isNumber: boolean) => string, separator: string) =>
    fields.map(({ index, kind }) => spell(index, kind.isNumber)).join(separator);
  return `(log, otherwise, ${list((at) => `name${at}, column${at}, set${at}`, ', ')}) => (values) => {
    if (typeof values !== 'object' || values === null) return otherwise(values);
    const ${list((at) => `value${at} = values[name${at}]`, ', ')}, row = log.spareRow();
    if (row >= 0 && ${list(
      (at, isNumber) =>
        isNumber
          ? `typeof value${at} === 'number'`
          : `value${at} !== undefined && set${at}(column${at}.data, row, value${at})`,
      ' && ',
    )}) {
      ${list((at, isNumber) => (isNumber ? `column${at}.data[row] = value${at};` : ''), '')}
      return log.publish();
    }
    return otherwise(values);
  }`;
}

/**
 * Makes a channel's `send`. It has private code from the start, so that a caller only ever meets one function. V8
 * then inlines it, and never makes the object of values (the `events` benchmarks).
 */
export function makeSend(log: EventLog, specialiser: Specialiser): Send {
  const { layout, table } = log;
  const checked: Send = (values) => sendChecked(log, values);
  const bind = layout.isTag
    ? undefined
    : specialiser.compile<(...parameters: unknown[]) => Send>(sendSource(layout.fields));
  if (bind === undefined) return checked;
  const columns = table.columnsOf(layout)!;
  const parameters = layout.fields.flatMap(({ name, index, kind }) => [
    name,
    columns[index],
    kind.isNumber ? null : kind.accessor(specialiser.copy).set,
  ]);
  return bind(log, checked, ...parameters);
}
