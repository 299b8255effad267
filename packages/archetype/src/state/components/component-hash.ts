import type { Entity } from '@ordo-ecs/entity';
import type { Writer } from '@ordo-ecs/state';
import type { TypedColumn } from '../../fields/kind.js';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { StoreLayers } from '../../store/layers.js';
import type { Registration } from '../../store/registry.js';
import type { Column } from '../../tables/column.js';
import { cutIntoWords, sumPair } from '../rows/digest.js';
import { requireVariants, writeColumn } from '../rows/saved-columns.js';
import type { DescribeOwner } from '../rows/saved-columns.js';
import { savedFields, writeFields } from '../rows/saved-fields.js';
import type { MemberLists } from './members.js';

/** Some of a component's entities, at least one, with a column for each of the fields that were asked for. */
interface Piece {
  readonly entities: Int32Array;
  readonly count: number;
  readonly columns: readonly Column[];
}

function ownerIn({ pool }: StoreLayers, entities: Int32Array): DescribeOwner {
  return (place) => pool.describe(entities[place] as Entity);
}

function piecesOf(lists: MemberLists, registration: Registration, fields: readonly Field[]): Piece[] {
  const { component, sparse } = registration;
  if (sparse === undefined) {
    return lists.archetypesOf(registration).map((archetype) => {
      const columns = archetype.columnsOf(component)!;
      return {
        entities: archetype.entities,
        count: archetype.count,
        columns: fields.map(({ index }) => columns[index]),
      };
    });
  }
  if (sparse.count === 0) return [];
  const { handles, rows } = lists.of(registration);
  return [
    { entities: handles, count: rows.count, columns: fields.map((field) => rows.copy(component, field)) },
  ];
}

/** Two sums for each pair of words in a row. The handles make up an odd pair, and stand for a row that has no numbers. */
function sumNumbers(
  store: StoreLayers,
  component: AnyComponent,
  fields: readonly Field[],
  pieces: readonly Piece[],
): Int32Array {
  let sums: Int32Array | undefined;
  for (const { entities, count, columns } of pieces) {
    const words: Int32Array[] = [];
    columns.forEach((column, index) => {
      requireVariants(component, fields[index], column.data as TypedColumn, count, ownerIn(store, entities));
      for (const word of cutIntoWords(column, count)) words.push(word);
    });
    while (words.length === 0 || words.length % 2 === 1) words.push(entities);
    sums ??= new Int32Array(words.length);
    // Inlined here, the loop is a third slower (the `hash` benchmarks), and V8 does not inline a call with a spread.
    for (let at = 0; at < words.length; at += 2)
      sumPair(sums, at, entities, count, ...(words.slice(at, at + 2) as [Int32Array, Int32Array]));
  }
  return sums!;
}

/** Writes what stands for a component in a hash: its name, its fields, and which entity has which values. */
export function hashComponent(
  writer: Writer,
  store: StoreLayers,
  lists: MemberLists,
  component: AnyComponent,
): void {
  const registration = store.registry.find(component);
  const fields = savedFields(component);
  const numbers = fields.filter(({ kind }) => kind.arrayType !== undefined);
  const pieces = registration === undefined ? [] : piecesOf(lists, registration, numbers);
  writer.text(component.name);
  writeFields(writer, fields);
  writer.u32(pieces.reduce((sum, { count }) => sum + count, 0));
  if (pieces.length === 0) return;
  for (const sum of sumNumbers(store, component, numbers, pieces)) writer.u32(sum);
  if (numbers.length === fields.length) return;
  const { handles, rows } = lists.of(registration!);
  for (const field of fields) {
    if (field.kind.arrayType === undefined)
      writeColumn(writer, component, field, rows, ownerIn(store, handles));
  }
}
