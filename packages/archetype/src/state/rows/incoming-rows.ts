import { describeValue } from '@ordo-ecs/core';
import type { Changes, Reader, SaveReader } from '@ordo-ecs/state';
import type { AnyComponent } from '../../schema/types.js';
import type { RowLimits } from '../../store/state-sources.js';
import type { Column } from '../../tables/column.js';
import type { Table } from '../../tables/table.js';
import { requireCodecs } from './codecs.js';
import { convert, defaultColumn, fillObjects } from './convert.js';
import { FieldMatch } from './field-match.js';
import { Migration } from './migration.js';
import { RowList } from './row-list.js';
import { readColumn } from './saved-columns.js';
import { readFields } from './saved-fields.js';

/** The saved rows of one definition, fitted to its fields as they are now. */
export class IncomingRows {
  /** By field, once the save has run its user code. */
  readonly columns: Column[] = [];
  /** Whether they do not fit, and `drop` names the definition. There are no columns then. */
  readonly isDropped: boolean;
  readonly definition: AnyComponent;
  readonly changes: Changes;
  readonly saved = new Map<string, Column>();
  readonly match: FieldMatch;
  private readonly save: SaveReader;
  private readonly count: number;

  /** Reads what `writeRows` wrote. Without a reader, the rows take their defaults. */
  constructor(
    save: SaveReader,
    reader: Reader | undefined,
    definition: AnyComponent,
    count: number,
    limits: RowLimits = {},
  ) {
    const { saved } = this;
    const changes = (this.changes = save.changesOf(definition.name));
    this.save = save;
    this.definition = definition;
    this.count = count;
    requireCodecs(definition);
    for (const { name, kind } of reader === undefined ? [] : readFields(reader)) {
      const column = readColumn(reader!, kind, count);
      if (kind.name === 'object') save.share(definition.name, name, column.data as Uint8Array[]);
      saved.set(name, column);
    }
    const match = (this.match = new FieldMatch(definition, saved, changes));
    const differs = match.hasMisfit || match.dropped.size > 0 || match.gaps.length > 0;
    const migrates = changes.migrate !== undefined && (reader ? differs : match.unsettled.size > 0);
    const problems = migrates ? [] : [...match.problems, ...this.checkBlanks(limits)];
    if (limits.problem !== undefined) problems.push(limits.problem);
    this.isDropped = reader !== undefined && problems.length > 0 && changes.drops();
    if (this.isDropped) return;
    for (const problem of problems) save.mismatch(problem);
    save.later(() => this.complete(migrates));
  }

  writeTo(table: Table, start: number): void {
    RowList.of(table, start, this.count).write(this.definition, this.columns);
  }

  /** Rows without fields take no bytes, so a tiny file could ask for any amount of memory. */
  private checkBlanks({ maxBlanks = Infinity }: RowLimits): string[] {
    const { name, isTag } = this.definition;
    if (this.saved.size > 0 || isTag || this.count <= maxBlanks) return [];
    const quoted = describeValue(name);
    return [
      `The save has ${this.count} of ${name} without fields, and at most ${maxBlanks} can be given fields by default. Pass migrate: { ${quoted}: () => values }, or drop: [${quoted}].`,
    ];
  }

  private complete(migrates: boolean): void {
    const { columns, count, save } = this;
    const { fields } = this.definition;
    const { carriers } = this.match;
    for (const field of fields) {
      const carrier = carriers.get(field);
      columns.push(carrier ? convert(carrier, field, count, save.decoded) : defaultColumn(field, count));
    }
    if (migrates) {
      const migration = new Migration(save, this);
      for (let row = 0; row < count; row++) if (!migration.run(row)) return;
    }
    for (const field of fields) if (!carriers.has(field)) fillObjects(field, columns[field.index]);
  }
}
