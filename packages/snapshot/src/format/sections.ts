// The file that holds the parts' sections. docs/save-format.md specifies it.
import { compareNames, compareTexts, seal, unseal } from '@ordo-ecs/state';
import type { Format, Reader, SaveWriter, Writer } from '@ordo-ecs/state';
import { ObjectCensus } from './shared-objects.js';

const SAVE: Format = {
  noun: 'save',
  maker: 'save()',
  remedy: 'Load another copy of it.',
  magic: 'ORDO',
  version: 2,
};

interface SectionTag {
  readonly kind: string;
  readonly name: string;
}

export interface Section extends SectionTag {
  open(): Reader;
}

const compareTags = (left: SectionTag, right: SectionTag) =>
  compareTexts(left.kind, right.kind) || compareNames(left, right);

export function writeSection(
  writer: Writer,
  { kind, name }: SectionTag,
  write: (writer: Writer) => void,
): void {
  writer.text(kind);
  writer.text(name);
  writer.sized(() => write(writer));
}

/** A save of the sections that `encode` adds. They are sorted, so the order of registration does not show. */
export function writeSave(hasCodecs: boolean, encode: (save: SaveWriter) => void): Uint8Array<ArrayBuffer> {
  const sections: (SectionTag & { write(writer: Writer): void })[] = [];
  const save: SaveWriter = { section: (kind, name, write) => sections.push({ kind, name, write }) };
  encode(save);
  if (hasCodecs) {
    const census = new ObjectCensus();
    for (const { write } of sections) write(census);
    census.encode(save);
  }
  return seal(SAVE, (writer) => {
    writer.u32(sections.length);
    for (const section of sections.sort(compareTags)) writeSection(writer, section, section.write);
  });
}

export function openSave(bytes: Uint8Array): { version: number; reader: Reader } {
  return unseal(SAVE, bytes);
}

export function readSections(reader: Reader): Section[] {
  const read = (): Section => {
    const [kind, name, body] = [reader.text(), reader.text(), reader.sized()];
    if (!/^[a-z ]{1,32}$/.test(kind)) throw reader.damaged('the kind of a section is not a word');
    return { kind, name, open: () => body };
  };
  const sections = reader.sorted('sections', read, compareTags);
  reader.requireDone();
  return sections;
}
