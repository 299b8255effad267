import { describeValue } from '@ordo-ecs/core';
import { readEntities } from '@ordo-ecs/entity/internal';
import { Refusal, mismatchOf } from '@ordo-ecs/state';
import type { Changes, Reader, SaveReader, SavedEntities } from '@ordo-ecs/state';
import { openSave, readSections } from './format/sections.js';
import type { Section } from './format/sections.js';
import { SHARED_OBJECTS, SharedObjects } from './format/shared-objects.js';
import { readVersion1 } from './format/version-1.js';
import type { CheckedOptions } from './load-options.js';

/** These only add to another section of the same name, which decides whether the definition fits. */
const ANNEXES = ['links', 'readers'];

const keyOf = (kind: string, name: string) => `${kind}:${name}`;

/** A save that is being read. It hands each part its sections, and collects all that does not fit. */
export class IncomingSave implements SaveReader {
  readonly entities: SavedEntities;
  readonly decoded = new Map<object, unknown>();
  private readonly file: Reader;
  private readonly migration: CheckedOptions;
  private readonly shared: SharedObjects;
  private readonly cautioned = new Set<string>();
  /** By kind and present name: the sections that no part has asked for yet. */
  private readonly unread = new Map<string, Section>();
  /** By present name: the name in the save. */
  private readonly savedNames = new Map<string, string>();
  private readonly opened: Reader[] = [];
  private readonly problems = new Set<string>();
  private readonly steps: (() => void)[] = [];

  constructor(bytes: Uint8Array, migration: CheckedOptions) {
    const { version, reader } = openSave(bytes);
    this.file = reader;
    this.migration = migration;
    this.add(version === 1 ? readVersion1(reader) : readSections(reader));
    this.shared = new SharedObjects(this.section(SHARED_OBJECTS, ''));
    const entities = this.section('entities', '');
    if (entities === undefined) throw this.damaged('it has no list of entities');
    this.entities = readEntities(entities);
  }

  has(kind: string, name: string): boolean {
    return this.unread.has(keyOf(kind, name));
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

  changesOf(name: string): Changes {
    const { rename, drop, migrate } = this.migration;
    const owners = [this.savedNames.get(name) ?? name, name];
    return {
      nameOf(field) {
        const path = rename.get(`${owners[0]}.${field}`) ?? rename.get(`${name}.${field}`);
        const owner = owners.find((each) => path?.startsWith(`${each}.`));
        return owner === undefined ? (path ?? field) : path!.slice(owner.length + 1);
      },
      drops: (field) => owners.some((owner) => drop.has(field === undefined ? owner : `${owner}.${field}`)),
      migrate: migrate.get(name),
    };
  }

  share(name: string, field: string, blobs: Uint8Array[]): void {
    this.shared.share({ name: this.savedNames.get(name) ?? name, field }, blobs);
  }

  caution(name: string, error: unknown): void {
    if (this.cautioned.has(name)) return;
    this.cautioned.add(name);
    const cause = error instanceof Error ? error.message : describeValue(error);
    const message = () =>
      `migrate.${name} threw (${cause}). The save fits without it, so new fields keep their defaults. If it is meant for older saves, have it return {} for this one.`;
    this.migration.reporter.caution('migrate_skipped', message, { component: name });
  }

  /** Throws unless all of the kinds that `isWanted` has been read and fits. Then it runs the user code. */
  finish(isWanted: (kind: string) => boolean = () => true): void {
    const { rename, drop } = this.migration;
    for (const reader of this.opened) reader.requireDone();
    for (const { kind, name } of this.unread.values()) {
      if (ANNEXES.includes(kind) || !isWanted(kind)) continue;
      if (name === '') throw this.damaged(`it has a section of the unknown kind "${kind}"`);
      const [saved, renamed] = [describeValue(name), rename.get(name)];
      if (drop.has(name) || drop.has(renamed ?? name)) continue;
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

  private add(sections: readonly Section[]): void {
    const { rename, drop } = this.migration;
    const presentOf = (saved: string) => (saved !== '' && rename.get(saved)) || saved;
    const claims = new Map<string, Set<string>>();
    for (const { name } of sections)
      claims.set(presentOf(name), (claims.get(presentOf(name)) ?? new Set<string>()).add(name));
    for (const [name, rivals] of claims) {
      const kept = [...rivals].filter((rival) => rivals.size === 1 || !drop.has(rival));
      if (kept.length > 1) {
        this.mismatch(
          `The save has both ${kept.map(describeValue).join(' and ')}, and rename gives them one name. Rename or drop one of them.`,
        );
      }
      if (kept.length > 0) this.savedNames.set(name, kept[0]);
    }
    for (const section of sections) {
      const name = presentOf(section.name);
      if (this.savedNames.get(name) === section.name) this.unread.set(keyOf(section.kind, name), section);
    }
  }
}
