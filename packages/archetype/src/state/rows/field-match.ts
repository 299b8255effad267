import { describeValue } from '@ordo-ecs/core';
import type { Changes } from '@ordo-ecs/state';
import type { AnyComponent, Field } from '../../schema/types.js';
import type { Column } from '../../tables/column.js';
import { cellsOfVariants, explainMisfit, isConvertible } from './convert.js';

/** How the saved fields of one definition meet its present ones. Only `problems` depends on the values. */
export class FieldMatch {
  /** For each present field: the saved column that gives it its values, or those of them that it can take. */
  readonly carriers = new Map<Field, Column>();
  /** For an enum that has lost variants: what the field stores for each saved one. */
  private readonly variants = new Map<Field, unknown[]>();
  /** The fields that may not be left with their defaults. */
  readonly unsettled = new Set<Field>();
  /** The saved fields that have no place or do not fit, and that `drop` lets go. */
  readonly dropped = new Set<string>();
  /** Whether there are others. */
  hasMisfit = false;
  /** What stops the load, unless `migrate` settles it. */
  readonly problems: string[] = [];
  private readonly definition: AnyComponent;
  private readonly changes: Changes;

  constructor(definition: AnyComponent, saved: ReadonlyMap<string, Column>, changes: Changes) {
    this.definition = definition;
    this.changes = changes;
    const claims = new Map<string, string[]>();
    for (const name of saved.keys()) {
      const present = changes.nameOf(name);
      claims.set(present, [...(claims.get(present) ?? []), name]);
    }
    for (const field of definition.fields) {
      const name = this.choose(claims.get(field.name) ?? [], field);
      claims.delete(field.name);
      if (name !== undefined) this.fit(name, saved.get(name)!, field);
      if (field.required && !this.carriers.has(field) && !this.unsettled.has(field)) this.miss(field);
    }
    for (const [present, names] of claims) for (const name of names) this.stray(name, present);
  }

  /** The fields of which the save has no values, or not all. One that is opaque is in no save, so it is no change. */
  get gaps(): Field[] {
    return this.definition.fields.filter(
      (field) =>
        this.variants.has(field) ||
        this.unsettled.has(field) ||
        !(this.carriers.has(field) || field.object?.opaque),
    );
  }

  /** Whether the save gives a row its value of a field. */
  supplies(field: Field, row: number): boolean {
    const carrier = this.carriers.get(field);
    const cells = this.variants.get(field);
    return carrier !== undefined && (cells === undefined || cells[carrier.data[row] as number] !== undefined);
  }

  /** The saved field that has the place of a present one. `rename` can send several there. */
  private choose(names: readonly string[], field: Field): string | undefined {
    if (names.length < 2) return names[0];
    const kept = names.filter((name) => !this.changes.drops(name));
    for (const name of names) if (!kept.includes(name)) this.dropped.add(name);
    if (kept.length < 2) return kept[0];
    this.hasMisfit = true;
    this.unsettled.add(field);
    this.problems.push(
      `The save has both ${kept.map((name) => this.quote(name)).join(' and ')}, and rename gives them one name. Rename or drop one of them.`,
    );
    return undefined;
  }

  private fit(name: string, column: Column, field: Field): void {
    if (!field.object?.opaque && isConvertible(column.kind, field.kind)) {
      this.carriers.set(field, column);
      const cells = column.kind.name === 'enum' ? cellsOfVariants(column.kind, field) : [];
      if (!cells.includes(undefined)) return;
      this.variants.set(field, cells);
    }
    if (this.letsGo(name, field.name)) return;
    this.unsettled.add(field);
    const misfit = explainMisfit(`${this.definition.name}.${field.name}`, column, field);
    if (misfit !== undefined) this.problems.push(`${misfit}. Pass ${this.remedy(name)}.`);
  }

  private miss(field: Field): void {
    const { name } = this.definition;
    this.unsettled.add(field);
    this.problems.push(
      `The save has no values for ${name}.${field.name}, which is required. ${field.object ? 'Give it a create, or pass' : 'Pass'} ${this.remedy()}.`,
    );
  }

  private stray(name: string, present: string): void {
    if (this.letsGo(name, present)) return;
    const owner = this.definition.name;
    this.problems.push(
      name === present
        ? `The save has the field ${describeValue(name)}, which ${owner} lacks here. Pass rename: { ${this.quote(name)}: ${this.quote('newName')} }, ${this.remedy(name)}.`
        : `${this.quote(name)} is renamed to ${describeValue(present)}, which is no field of ${owner}. Correct rename.`,
    );
  }

  /** Notes a saved field that has no place or does not fit, and returns whether `drop` names it. */
  private letsGo(name: string, present: string): boolean {
    const isDropped = this.changes.drops(name) || this.changes.drops(present);
    if (isDropped) this.dropped.add(name);
    else this.hasMisfit = true;
    return isDropped;
  }

  private remedy(droppable?: string): string {
    const migrate = `migrate: { ${describeValue(this.definition.name)}: (old) => values }`;
    return droppable === undefined ? migrate : `${migrate}, or drop: [${this.quote(droppable)}]`;
  }

  private quote(field: string): string {
    return describeValue(`${this.definition.name}.${field}`);
  }
}
