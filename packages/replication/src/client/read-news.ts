// Reads what a delta says of each definition, and checks all that does not depend on the client's own state.
import { looseColumn } from '@ordo-ecs/archetype/internal';
import type { Column } from '@ordo-ecs/archetype/internal';
import { placeOf, readSlots } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import { readCells } from '../scene/cells.js';
import { copyKept, splice } from '../scene/match.js';
import { NONE, ONE_ROW, pick } from '../scene/scene.js';
import type { Frame } from '../scene/scene.js';
import { targetField } from '../schema/schema.js';
import type { ListedState } from '../schema/schema.js';
import type { Turnover } from './turnover.js';

/** Some rows of a frame, in which some fields have changed. */
export interface Change {
  readonly rows: Int32Array;
  readonly fields: number[];
}

export interface News {
  readonly listed: ListedState;
  /** The server's values once the delta is applied. */
  readonly frame: Frame;
  /** The server's handles of the entities that lose the component. */
  readonly removed: Int32Array;
  /** The rows that are new. */
  readonly added: Int32Array;
  readonly changes: readonly Change[];
}

/** Reads a list whose items each start with a number below `limit`, in ascending order. */
export function readNumbered(
  reader: Reader,
  what: string,
  limit: number,
  read: (number: number) => void,
): void {
  let least = 0;
  reader.repeat(reader.u32(), () => {
    const number = reader.u32();
    if (number < least || number >= limit)
      throw reader.damaged(`${what} repeat, are out of order or do not exist`);
    least = number + 1;
    read(number);
  });
}

/** Reads places in a list of this length. That is checked first, so a few bytes cannot make it list millions. */
function readPlaces(reader: Reader, length: number): Int32Array {
  const { pairs, count } = readSlots(reader);
  if (count === 0) return NONE;
  const end = pairs[pairs.length - 2] + pairs[pairs.length - 1];
  if (end > length) throw reader.damaged(`it names place ${end - 1} in a list of ${length}`);
  const places = new Int32Array(count);
  for (let index = 0, at = 0; index < pairs.length; index += 2)
    for (let place = pairs[index], last = place + pairs[index + 1]; place < last; place++)
      places[at++] = place;
  return places;
}

/** Reads one definition's news, and makes its next frame. */
class NewsReader {
  private readonly reader: Reader;
  private readonly turnover: Turnover;
  private readonly listed: ListedState;
  private readonly old: Frame;
  private readonly columns: Column[];

  constructor(reader: Reader, turnover: Turnover, listed: ListedState, old: Frame) {
    this.reader = reader;
    this.turnover = turnover;
    this.listed = listed;
    this.old = old;
    this.columns = [...old.columns];
  }

  read(): News {
    const { reader, turnover, listed, old, columns } = this;
    const everyone = listed.kind === 'resource' ? ONE_ROW : turnover.pairing.handles;
    const gone = readPlaces(reader, old.handles.length);
    const incoming = pick(everyone, readPlaces(reader, everyone.length));
    const { handles, kept, removed, added } = splice(old.handles, gone, incoming, turnover.slotMask);
    if (listed.kind === 'resource' && handles.length !== 1) throw reader.damaged(`it removes ${listed.name}`);
    if (handles !== old.handles) {
      old.columns.forEach((known, field) => {
        this.readCells(field, added, () => {
          const column = looseColumn(known.kind, handles.length);
          copyKept(kept, known.lane, column.lane, known.stride);
          // A rounded value counts from 0 in a new row.
          for (const row of listed.fields[field].step ? added : [])
            column.fill(0, row * known.stride, known.stride);
          return column;
        });
      });
    }
    const changes = this.readChanges(handles.length);
    return { listed, frame: { handles, columns }, removed: pick(old.handles, removed), added, changes };
  }

  private readChanges(length: number): Change[] {
    const { reader, old, columns } = this;
    const changes: Change[] = [];
    readNumbered(reader, 'fields', columns.length, (field) => {
      const places = readPlaces(reader, length);
      if (places.length > 0) changes.push({ rows: places, fields: [] });
      if (changes.length === 0) throw reader.damaged('a field changes in no entity');
      const { rows, fields } = changes[changes.length - 1];
      this.readCells(field, rows, (column) =>
        column === old.columns[field] ? copyOf(column, length) : column,
      );
      fields.push(field);
    });
    return changes;
  }

  /** `open` gives the column to write to, from the one that the field has so far. */
  private readCells(field: number, rows: Int32Array, open: (column: Column) => Column): void {
    const { reader, turnover, listed, columns } = this;
    const put = readCells(reader, listed.fields[field], rows.length);
    const column = (columns[field] = open(columns[field]));
    put({ column, rows });
    if (column.kind.name !== 'entity') return;
    const handles = pick(column.data as Int32Array, rows);
    if (handles.some((handle) => handle !== 0 && turnover.find(handle) < 0))
      throw reader.damaged('a handle names an entity that was never sent');
    if (listed.kind === 'relation' && field === targetField(listed) && handles.includes(0))
      throw reader.damaged(`a link of ${listed.name} has no target`);
  }
}

function copyOf(column: Column, length: number): Column {
  const copy = looseColumn(column.kind, length);
  copyKept([{ from: 0, to: 0, length }], column.lane, copy.lane, column.stride);
  return copy;
}

/** Whether two lists of handles in slot order have one in common. */
function overlaps(left: Int32Array, right: Int32Array, slotMask: number): boolean {
  const [shorter, longer] = left.length < right.length ? [left, right] : [right, left];
  return shorter.some((handle) => placeOf(longer, handle, slotMask) >= 0);
}

/** The news of every definition, in the order of the schema, from `frames` on. Without a reader nothing has changed. */
export function readNews(
  reader: Reader | undefined,
  turnover: Turnover,
  schema: readonly ListedState[],
  frames: readonly Frame[],
): News[] {
  const news = schema.map((listed, number): News => ({
    listed,
    frame: frames[number],
    removed: NONE,
    added: NONE,
    changes: [],
  }));
  if (reader === undefined) return news;
  readNumbered(reader, 'definitions', schema.length, (number) => {
    news[number] = new NewsReader(reader, turnover, schema[number], frames[number]).read();
  });
  const gone = pick(turnover.old.handles, turnover.leaving).filter((handle) => turnover.find(handle) < 0);
  for (const { listed, frame } of news) {
    if (overlaps(gone, frame.handles, turnover.slotMask))
      throw reader.damaged(`an entity that has gone keeps ${listed.name}`);
  }
  return news;
}
