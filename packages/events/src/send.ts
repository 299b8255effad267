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
  const refusal = given.checkRequired(reporter);
  if (refusal !== undefined) return refusal;
  const payload = given.completed();
  const row = log.spareRow();
  if (row < 0) return log.refuseMemory();
  const columns = log.table.columnsOf(layout)!;
  for (const { index, initialCell } of layout.fields) {
    const cell = payload.cells[index];
    columns[index].write(row, cell === undefined ? initialCell : cell);
  }
  return log.publish();
}

/**
 * The text of a `send` for values that are right. It is written out, rather than chained from a template for each
 * field, to stay within V8's budget for inlining. Every field is read before the row is chosen, because a getter among
 * the values may send an event itself.
 */
function sendSource(fields: readonly Field[], fillsGaps: boolean): string {
  const parameters = fields.map(({ index: n }) => `name${n}, initial${n}, column${n}, set${n}`);
  const reads = fields.map(({ index: n }) => `[name${n}]: value${n}${fillsGaps ? ` = initial${n}` : ''}`);
  const tests = fields.map(({ index: n, kind }) =>
    kind.isNumber
      ? `typeof value${n} === 'number'`
      : `value${n} !== undefined && set${n}(column${n}.data, row, value${n})`,
  );
  const stores = fields.map(({ index: n, kind }) =>
    kind.isNumber ? `column${n}.data[row] = value${n};` : '',
  );
  return `(log, otherwise, hasOnlyFields, ${parameters}) => (values) => {
    if (typeof values !== 'object' || values === null${fillsGaps ? ' || !hasOnlyFields(values)' : ''}) return otherwise(values);
    const { ${reads} } = values, row = log.spareRow();
    if (!(row >= 0 && ${tests.join(' && ')})) return otherwise(values);
    ${stores.join('')}
    return log.publish();
  }`;
}

/**
 * Makes a channel's `send`. It has private code from the start, so that a caller only ever meets one function. V8
 * then inlines it, and never makes the object of values (the `events` benchmarks). Values with a gap go on to a second
 * function, which has to look for a misspelt key, and all others to `sendChecked`.
 */
export function makeSend(log: EventLog, specialiser: Specialiser): Send {
  const { layout, table } = log;
  const checked: Send = (values) => sendChecked(log, values);
  if (layout.isTag) return checked;
  const names = new Set(layout.fields.map(({ name }) => name));
  function hasOnlyFields(values: object): boolean {
    for (const key in values) if (!names.has(key)) return false;
    return Object.getPrototypeOf(values) === Object.prototype;
  }
  const parameters = layout.fields.flatMap(({ name, index, initial, kind }) => [
    name,
    initial,
    table.columnsOf(layout)![index],
    kind.isNumber ? null : kind.accessor(specialiser.copy).set,
  ]);
  const generate = (fillsGaps: boolean, otherwise: Send) => {
    const bind = specialiser.compile<(...parameters: unknown[]) => Send>(
      sendSource(layout.fields, fillsGaps),
    );
    return bind?.(log, otherwise, hasOnlyFields, ...parameters) ?? otherwise;
  };
  return generate(false, generate(true, checked));
}
