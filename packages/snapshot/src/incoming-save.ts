import { describeValue } from '@ordo-ecs/core';
import { readEntities } from '@ordo-ecs/entity/internal';
import { Refusal, mismatchOf } from '@ordo-ecs/state';
import type { Reader, SaveReader, SavedEntities } from '@ordo-ecs/state';
import { openSave, readSections } from './format/sections.js';
import type { Section } from './format/sections.js';
import { readVersion1 } from './format/version-1.js';
import type { Migration } from './load-options.js';

const keyOf = (kind: string, name: string) => `${kind}:${name}`;

/** A save that is being read. It hands each part its sections, and collects all that does not fit. */
export class IncomingSave implements SaveReader {
  readonly entities: SavedEntities;
  readonly decoded = new Map<object, unknown>();
  private readonly file: Reader;
  private readonly migration: Migration;
  /** By kind and present name: the sections that no part has asked for yet. */
  private readonly unread = new Map<string, Section>();
  /** By present name: the name in the save. */
  private readonly savedNames = new Map<string, string>();
  private readonly opened: Reader[] = [];
  private readonly problems = new Set<string>();
  private readonly steps: (() => void)[] = [];

  constructor(bytes: Uint8Array, migration: Migration) {
    const { version, reader } = openSave(bytes);
    this.file = reader;
    this.migration = migration;
    for (const section of version === 1 ? readVersion1(reader) : readSections(reader)) this.add(section);
    const entities = this.section('entities', '');
    if (entities === undefined) throw this.damaged('it has no list of entities');
    this.entities = readEntities(entities);
  }

  section(kind: string, name: string): Reader | undefined {
    const reader = this.unread.get(keyOf(kind, name))?.open();
    this.unread.delete(keyOf(kind, name));
    if (reader !== undefined) this.opened.push(reader);
    return reader;
  }

  damaged(fault: string): Refusal {
    return this.file.damaged(fault);
  }

  mismatch(problem: string): void {
    this.problems.add(problem);
  }

  later(step: () => void): void {
    this.steps.push(step);
  }

  drops(name: string, field: string): boolean {
    const { drop } = this.migration;
    return drop.has(`${name}.${field}`) || drop.has(`${this.savedNames.get(name) ?? name}.${field}`);
  }

  migrationOf(name: string): ((old: Record<string, unknown>) => unknown) | undefined {
    return this.migration.migrate.get(name);
  }

  /** Throws unless all of the kinds that `isWanted` has been read and fits. Then it runs the user code. */
  finish(isWanted: (kind: string) => boolean = () => true): void {
    for (const reader of this.opened) reader.requireDone();
    for (const { kind, name } of this.unread.values()) {
      // Links only order a component's entities, and that component's own section decides whether it fits.
      if (kind === 'links' || !isWanted(kind)) continue;
      if (name === '') throw this.damaged(`it has a section of the unknown kind "${kind}"`);
      const [saved, renamed] = [describeValue(name), this.migration.rename.get(name)];
      this.mismatch(
        renamed === undefined
          ? `The save has the ${kind} ${saved}, which is not registered. Register it, or pass rename: { ${saved}: 'NewName' } or drop: [${saved}].`
          : `The ${kind} ${saved} is renamed to ${describeValue(renamed)}, but no ${kind} of that name is registered. Register it, or correct rename.`,
      );
    }
    if (this.problems.size > 0) throw mismatchOf([...this.problems]);
    for (const step of this.steps) step();
    if (this.problems.size > 0) throw mismatchOf([...this.problems]);
  }

  private add(section: Section): void {
    const { rename, drop } = this.migration;
    const isNamed = section.name !== '';
    const name = (isNamed && rename.get(section.name)) || section.name;
    if (isNamed && (drop.has(section.name) || drop.has(name))) return;
    const rival = this.savedNames.get(name) ?? section.name;
    if (rival !== section.name) {
      const both = `${describeValue(rival)} and ${describeValue(section.name)}`;
      return this.mismatch(
        `The save has both ${both}, and rename gives them one name. Rename or drop one of them.`,
      );
    }
    this.savedNames.set(name, section.name);
    this.unread.set(keyOf(section.kind, name), section);
  }
}
