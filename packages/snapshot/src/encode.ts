// The one description of a state that hashes and saves share.
import type { AnyComponent, Field } from '@ordo-ecs/archetype';
import type { Archetype, ColumnData } from '@ordo-ecs/archetype/internal';
import { TYPES, compareLists } from './format.js';
import { encodeObject, savedFields } from './objects.js';
import type { ObjectColumn } from './objects.js';
import { componentsOf } from './storage.js';
import type { Storage } from './storage.js';
import type { Writer } from './writer.js';

/** Writes a state's parts. Objects wait until `finish`, so that no codec runs while the world is being read. */
export class Encoder {
  private readonly writer: Writer;
  private readonly objects: ObjectColumn[] = [];

  constructor(writer: Writer) {
    this.writer = writer;
  }

  /** Returns the fields that it listed. */
  schema(component: AnyComponent): Field[] {
    const { writer } = this;
    const fields = savedFields(component);
    writer.text(component.name);
    writer.u32(fields.length);
    for (const { name, type } of fields) {
      writer.text(name);
      writer.u32(TYPES.indexOf(type));
    }
    return fields;
  }

  handles(handles: ColumnData, count = handles.length): void {
    this.writer.u32(count);
    this.writer.column('entity', handles, count);
  }

  values(component: AnyComponent, field: Field, data: ColumnData, count: number): void {
    if (field.type !== 'object') this.writer.column(field.type, data, count);
    else this.objects.push({ component, field, values: (data as unknown[]).slice(0, count) });
  }

  /** The whole state. `components` covers every archetype given, and its order sets the order of everything. */
  state(storage: Storage, components: readonly AnyComponent[], archetypes: readonly Archetype[]): void {
    const { writer } = this;
    writer.u32(storage.slotBits);
    writer.u32(components.length);
    const fields = components.map((component) => this.schema(component));
    const { free, worn, bare } = storage.rowless();
    for (const handles of [free, worn, bare]) this.handles(handles);
    const numbers = new Map(components.map((component, number) => [component, number]));
    const tables = archetypes.map((archetype) => {
      const members = componentsOf(archetype).map((component) => numbers.get(component)!);
      return { archetype, members: members.sort((left, right) => left - right) };
    });
    writer.u32(tables.length);
    for (const { archetype, members } of tables.sort((a, b) => compareLists(a.members, b.members))) {
      writer.u32(members.length);
      for (const number of members) writer.u32(number);
      this.handles(archetype.entities, archetype.count);
      for (const number of members) {
        const columns = archetype.columnsOf(components[number])!;
        for (const field of fields[number]) {
          this.values(components[number], field, columns[field.index].data, archetype.count);
        }
      }
    }
  }

  finish(): void {
    for (const { component, field, values } of this.objects) {
      for (const value of values) this.writer.blob(encodeObject(component, field, value));
    }
  }
}
