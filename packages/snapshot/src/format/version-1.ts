// Version 1 held values by archetype. It is read by turning it into the sections of version 2.
import { readHandles, readSlotBits } from '@ordo-ecs/entity/internal';
import { Writer, compareNames, writeSlots } from '@ordo-ecs/state';
import type { Reader } from '@ordo-ecs/state';
import type { Section } from './sections.js';

/** Bytes a value, by type code. Strings and objects have no fixed size. */
const WIDTHS = [4, 8, 1, 1, 2, 2, 4, 4, 1, 4, 0, 0];
const STRING = 10;
const OBJECT = 11;

/** One field of one table: the bytes of fixed-size values, or each value's text or blob. */
type OldColumn = Uint8Array | (string | Uint8Array)[];

interface OldField {
  readonly name: string;
  readonly code: number;
  /** One for each of the component's tables. */
  readonly columns: OldColumn[];
}

interface OldComponent {
  readonly name: string;
  readonly fields: readonly OldField[];
  /** The entities of each table that has it. */
  readonly tables: Int32Array[];
}

function readComponent(reader: Reader): OldComponent {
  const readField = (): OldField => {
    const [name, code] = [reader.text(), reader.u32()];
    if (code >= WIDTHS.length) throw reader.damaged(`a field has the unknown type ${code}`);
    return { name, code, columns: [] };
  };
  return { name: reader.text(), fields: reader.sorted('fields', readField, compareNames), tables: [] };
}

/** As words in a dictionary are. */
function compareLists(left: readonly number[], right: readonly number[]): number {
  for (let index = 0; index < left.length && index < right.length; index++) {
    if (left[index] !== right[index]) return left[index] - right[index];
  }
  return left.length - right.length;
}

/** Hands each table's columns to its components, and returns each table's entities. */
function readTables(reader: Reader, components: readonly OldComponent[], slotBits: number): Int32Array[] {
  const objects: { column: Uint8Array[]; count: number }[] = [];
  // Objects come last, but each column of them claims its bytes now, so that the list of columns stays bounded.
  let objectCount = 0;
  const readColumn = (code: number, count: number): OldColumn => {
    if (code === STRING) return reader.repeat(count, () => reader.text());
    if (code !== OBJECT) return reader.bytes(count * WIDTHS[code]);
    reader.requireRoom((objectCount += count));
    const column: Uint8Array[] = [];
    objects.push({ column, count });
    return column;
  };
  const readTable = () => {
    const members = reader.sorted(
      "a table's components",
      () => reader.u32(),
      (left, right) => left - right,
    );
    if (members.length === 0 || members.at(-1)! >= components.length) {
      throw reader.damaged('a table has no component, or one that is not listed');
    }
    const entities = readHandles(reader, slotBits);
    if (entities.length === 0) throw reader.damaged('a table has no entities');
    for (const member of members) {
      components[member].tables.push(entities);
      for (const { code, columns } of components[member].fields)
        columns.push(readColumn(code, entities.length));
    }
    return { members, entities };
  };
  const tables = reader.sorted('tables', readTable, (left, right) =>
    compareLists(left.members, right.members),
  );
  for (const { column, count } of objects) while (column.length < count) column.push(reader.blob());
  return tables.map(({ entities }) => entities);
}

/** Merges lists of handles into slot order. `places[n][row]` is where a row of list `n` went. */
function merge(
  lists: readonly Int32Array[],
  slotBits: number,
): { handles: Int32Array; places: Int32Array[] } {
  const handles = new Int32Array(lists.reduce((sum, { length }) => sum + length, 0));
  const allPlaces = new Int32Array(handles.length);
  let end = 0;
  const places = lists.map((list) => {
    handles.set(list, end);
    return allPlaces.subarray(end, (end += list.length));
  });
  // A key is a slot above an index, so that the engine's own sort of numbers serves.
  const keys = new Float64Array(handles.length);
  for (let index = 0; index < end; index++)
    keys[index] = (handles[index] & ((1 << slotBits) - 1)) * 2 ** 30 + index;
  if (lists.length > 1) keys.sort();
  const sorted = new Int32Array(end);
  for (let place = 0; place < end; place++) {
    const index = keys[place] % 2 ** 30;
    allPlaces[index] = place;
    sorted[place] = handles[index];
  }
  return { handles: sorted, places };
}

function writeField(
  writer: Writer,
  { code, columns }: OldField,
  places: readonly Int32Array[],
  count: number,
): void {
  const width = WIDTHS[code];
  const size = width || 1;
  const merged: OldColumn = width > 0 ? new Uint8Array(count * width) : new Array(count);
  columns.forEach((column, table) => {
    const to = places[table];
    for (let row = 0; row < to.length; row++) {
      for (let at = 0; at < size; at++) merged[to[row] * size + at] = column[row * size + at];
    }
  });
  if (code === STRING) writer.texts(merged as string[]);
  else if (code === OBJECT) writer.later(count, (index) => merged[index] as Uint8Array);
  else writer.block(merged.length, () => merged as Uint8Array);
}

function writeComponent(writer: Writer, { fields, tables }: OldComponent, slotBits: number): void {
  const { handles, places } = merge(tables, slotBits);
  writeSlots(writer, handles, handles.length, (1 << slotBits) - 1);
  writer.u32(fields.length);
  for (const { name, code } of fields) {
    writer.text(name);
    writer.u32(code);
  }
  for (const field of fields) writeField(writer, field, places, handles.length);
}

export function readVersion1(reader: Reader): Section[] {
  const slotBits = readSlotBits(reader);
  const components = reader.sorted('components', () => readComponent(reader), compareNames);
  const [free, worn, bare] = [reader.words(), reader.words(), readHandles(reader, slotBits)];
  const tables = readTables(reader, components, slotBits);
  reader.requireDone();
  if (components.some(({ tables }) => tables.length === 0))
    throw reader.damaged('a listed component is in no table');
  // A section is made only when a part asks for it, so the work is bounded by what the world has registered.
  const section = (kind: string, name: string, write: (writer: Writer) => void): Section => ({
    kind,
    name,
    open() {
      const writer = new Writer();
      write(writer);
      return reader.over(writer.finish());
    },
  });
  return [
    section('entities', '', (writer) => {
      writer.u32(slotBits);
      writer.words(merge([bare, ...tables], slotBits).handles);
    }),
    section('free slots', '', (writer) => {
      writer.words(free);
      writer.words(worn);
    }),
    ...components.map((component) =>
      section('component', component.name, (writer) => writeComponent(writer, component, slotBits)),
    ),
  ];
}
