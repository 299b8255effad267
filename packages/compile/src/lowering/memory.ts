import { type Builder, byLane, type LaneColumn, ENTRY_COUNT, entryWord } from '@ordo-ecs/kernel/internal';
import { gatherAt, type Instruction, loadColumn, loadWidened, loadWords } from '@ordo-ecs/kernel/internal';
import { scatter, storeBits, storeColumn, testByLane, wasm, wordOf } from '@ordo-ecs/kernel/internal';
import { type Item, nameOf, type Owner, type Place } from '../ir/node.js';
import { addressOf, ENTRY, type ProgramLayout, PARAMETER, RECORD_HEAD } from './layout.js';

type Code = wasm.Code;

/** Where four entities are, which may be in different archetypes. */
export interface Located {
  readonly handles: Instruction;
  /** The address of the record of each one's archetype. A dead entity has the last record, which is empty. */
  readonly records: Instruction;
  readonly rows: Instruction;
}

/** What programs know of the handles of the world that they run in. */
export interface Handles {
  readonly slotMask: number;
  /** Hints are kept by the bits of a handle that this leaves. */
  readonly hintMask: number;
}

/** Reads and writes the world. A program visits either the rows of archetypes, or a list of entities. */
export class Memory {
  private readonly build: Builder;
  private readonly layout: ProgramLayout;
  private readonly masks: Handles;
  private readonly isList: boolean;
  /** By two keys. */
  private readonly made = new Map<unknown, Map<unknown, unknown>>();

  constructor(build: Builder, layout: ProgramLayout, masks: Handles, isList: boolean) {
    this.build = build;
    this.layout = layout;
    this.masks = masks;
    this.isList = isList;
  }

  handles(): Instruction {
    return this.once('handles', 'vector', () => loadColumn(this.build, 'i32', this.handleColumn()));
  }

  /** False for a hole, and for the rows past the end, whose handles are set to 0. */
  live(): Instruction {
    const { build } = this;
    this.layout.testsHandles = true;
    return this.once('live', undefined, () =>
      build.op('gt', build.convert(this.handles(), 'u32'), this.masks.slotMask),
    );
  }

  has(owner: Owner, located?: Located): Instruction {
    const { build, layout } = this;
    const name = `has ${nameOf(owner)}`;
    return this.once(owner, located, () => {
      if (!owner.isSparse) {
        const found = located ?? this.listed();
        const word = layout.own.get(owner)!;
        if (!found) return build.parameter(`@${word}`, 'condition', entryWord(word));
        return byLane(build, 'condition', { name, cost: 4 }, [this.recorded(found, owner)], (each) => each);
      }
      const handles = located?.handles ?? this.handleWords();
      const operands = [this.parameter(layout.sparse.get(owner)! + 2), this.pages(owner, handles), handles];
      const isMember = testByLane(build, { name, cost: 8 }, operands, (bits, page, handle) =>
        wasm.and(wasm.shiftRight(wasm.element('i32', bits, page), handle), wasm.i32(1)),
      );
      if (!located) return isMember;
      const records = [located.records, this.deadRecord()];
      return build.op('and', isMember, testByLane(build, { name: 'alive', cost: 6 }, records, wasm.unequal));
    });
  }

  /** What is loaded for an entity that lacks the component means nothing. */
  load(place: Place, located: Located | undefined, isWidened: boolean): Instruction {
    const { build } = this;
    const column = located ? undefined : this.packed(place);
    if (column && isWidened && place.storage === 'f32') return loadWidened(build, column);
    const value = this.once(place, located, () =>
      column
        ? loadColumn(build, place.storage, column)
        : gatherAt(build, place.storage, this.addresses(place, located)),
    );
    return isWidened ? build.convert(value, 'f64') : value;
  }

  loadAt(first: Place, index: Instruction, located: Located | undefined): Instruction {
    return gatherAt(this.build, first.storage, this.elementAddresses(first, index, located));
  }

  storeAt(first: Place, index: Instruction, value: Instruction, where: Instruction): Instruction {
    const addresses = this.elementAddresses(first, index, undefined);
    return this.scatter(first, addresses, value, this.build.both(where, this.live()));
  }

  /** A field of handles as words, if they can be loaded so. */
  words(place: Place): Instruction | undefined {
    const column = place.isHandle ? this.packed(place) : undefined;
    return column && loadWords(this.build, column);
  }

  /** Writes the rows that `matches` and `present` allow. Others that are packed beside them get `before` again. */
  store(
    place: Place,
    value: Instruction,
    before: () => Instruction,
    matches: Instruction,
    present: Instruction,
  ): Instruction {
    const { build } = this;
    const column = this.packed(place);
    if (column) {
      const stored = matches === build.true ? value : build.select(matches, value, before());
      return storeColumn(build, place.storage, column, stored);
    }
    const wanted = this.once('wanted', place.owner, () =>
      build.both(matches, build.both(present, this.live())),
    );
    return this.scatter(place, this.addresses(place, undefined), value, wanted);
  }

  stage(place: Place, value: Instruction): Instruction {
    const column = this.runColumn(
      `new ${nameOf(place)}`,
      this.layout.staged.get(place)!,
      wasm.widthOf(place.storage),
    );
    return storeColumn(this.build, place.storage, column, value);
  }

  accept(condition: Instruction): Instruction {
    return storeBits(this.runColumn('accepted', PARAMETER.accepted, 1 / 4), condition);
  }

  /**
   * Finds entities by the hints for their slots. A hint is right if the row that it names holds the handle. If it
   * does not, JavaScript is asked, for the rows where `wanted` holds. `NULL_ENTITY` is not worth asking about.
   */
  locate(given: Instruction, wanted: Instruction, warns: boolean): Located {
    const { and, below, choose, element, i32, load } = wasm;
    const { slotMask, hintMask } = this.masks;
    const ask = (handle: Code) => this.build.call(warns ? 'locateOrWarn' : 'locate', handle);
    // Even one handle for all rows is looked up for each, as its hints may be corrected on the way.
    const handles = byLane(
      this.build,
      'word',
      { name: 'handle', cost: 2, uniform: false },
      [given],
      (each) => each,
    );
    const hinted = (hints: number, storage: 'u16' | 'i32', ...after: Instruction[]) =>
      this.compute('hint', 2, [this.parameter(hints), handles, ...after], (table, handle) =>
        element(storage, table, and(handle, i32(hintMask))),
      );
    const homes = [hinted(PARAMETER.homeHints, 'u16'), this.parameter(PARAMETER.recordCount)];
    const guessed = this.recordOf(this.compute('home', 1, homes, wasm.lesser));
    const operands = [guessed, hinted(PARAMETER.rowHints, 'i32'), handles, wanted, this.deadRecord()];
    const records = this.compute('call locate', 30, operands, (record, row, handle, isWanted, dead) => {
      const holdsIt = and(
        wasm.equal(element('i32', load(record, 4), row), handle),
        below(i32(slotMask), handle),
      );
      const isRight = choose(below(row, load(record)), holdsIt, i32(0));
      return choose(handle, choose(isRight, record, choose(isWanted, ask(handle), dead)), dead);
    });
    return { handles, records, rows: hinted(PARAMETER.rowHints, 'i32', records) };
  }

  private compute(name: string, cost: number, operands: Instruction[], each: (...operands: Code[]) => Code) {
    return byLane(this.build, 'word', { name, cost }, operands, each);
  }

  private scatter(
    { storage }: Place,
    addresses: Instruction,
    value: Instruction,
    wanted: Instruction,
  ): Instruction {
    const operands = [wanted, addresses, this.parameter(PARAMETER.nowhere)];
    return scatter(storage, this.compute('or nowhere', 4, operands, wasm.pick), value);
  }

  /** The index is kept within the array, or at 0 where an archetype has no such array. */
  private elementAddresses(first: Place, index: Instruction, located: Located | undefined): Instruction {
    const { owner, storage, stride } = first;
    const present = owner.isSparse ? [] : [this.find(owner, located)];
    return this.compute(
      'element',
      6,
      [this.addresses(first, located), index, ...present],
      (start, at, mask) => {
        const element = wasm.lesser(at, wasm.i32(stride - 1));
        return wasm.add(start, wasm.times(mask ? wasm.and(element, mask) : element, wasm.widthOf(storage)));
      },
    );
  }

  /** What stands for an item in the archetypes of the visited entities, or of located ones. */
  private find(item: Item, located: Located | undefined): Instruction {
    const found = located ?? this.listed();
    return found ? this.recorded(found, item) : this.entryWord(this.layout.own.get(item)!);
  }

  private parameter(parameter: number): Instruction {
    return wordOf(this.build, `#${parameter}`, addressOf(parameter));
  }

  private entryWord(word: number): Instruction {
    return wordOf(this.build, `@${word}`, entryWord(word));
  }

  private recordOf(homes: Instruction): Instruction {
    const bytes = 4 * (RECORD_HEAD + this.layout.recorded.size);
    return this.compute('record', 2, [this.parameter(PARAMETER.records), homes], (first, id) =>
      wasm.add(first, wasm.times(id, bytes)),
    );
  }

  private deadRecord(): Instruction {
    return this.once('dead', undefined, () => this.recordOf(this.parameter(PARAMETER.recordCount)));
  }

  /** Where the visited entities are, if they come from a list. */
  private listed(): Located | undefined {
    if (!this.isList) return undefined;
    return this.once('listed', undefined, () => {
      const listOf = (name: 'homes' | 'rows') =>
        loadWords(this.build, this.runColumn(name, PARAMETER[name], 4));
      return { handles: this.handleWords(), records: this.recordOf(listOf('homes')), rows: listOf('rows') };
    });
  }

  private recorded({ records }: Located, item: Item): Instruction {
    const offset = 4 * this.layout.recorded.get(item)!;
    return this.once(records, item, () =>
      this.compute(`find ${nameOf(item)}`, 2, [records], (record) => wasm.load(record, offset)),
    );
  }

  /** The place as a column, if its numbers lie side by side in the order of the visits. */
  private packed(place: Place): LaneColumn | undefined {
    if (this.isList || place.owner.isSparse || place.stride > 1) return undefined;
    return this.entryColumn(nameOf(place), this.layout.own.get(place)!, wasm.widthOf(place.storage));
  }

  private entryColumn(name: string, word: number, width: number): LaneColumn {
    return this.once('entry', word, () => ({ name, width, start: wasm.load(entryWord(word)) }));
  }

  /** A column that has a row for each position of the run. */
  private runColumn(name: string, parameter: number, width: number): LaneColumn {
    const steps = wasm.shiftRight(wasm.load(entryWord(ENTRY.position)), wasm.i32(2));
    return { name, width, start: wasm.add(wasm.load(addressOf(parameter)), wasm.times(steps, 4 * width)) };
  }

  private handleColumn(): LaneColumn {
    return this.entryColumn('handles', ENTRY.handles, 4);
  }

  private handleWords(): Instruction {
    return this.once('handles', 'words', () => loadWords(this.build, this.handleColumn()));
  }

  /** The visited rows of an archetype. Past the end it is row 0, which is safe to read. */
  private rows(): Instruction {
    return this.once('rows', undefined, () => {
      const encode: Instruction['encode'] = (_, { row }) =>
        [0, 1, 2, 3].map((lane) => wasm.add(row(), wasm.i32(lane)));
      const rows = this.build.add('row', 'word', [], encode, { uniform: false, cost: 2 });
      return this.compute('or first', 2, [rows, this.entryWord(ENTRY_COUNT)], (row, end) =>
        wasm.pick(wasm.below(row, end), row, wasm.i32(0)),
      );
    });
  }

  /** The copy of a set's pages ends with the empty page, for all the slots beyond. */
  private pages(owner: Owner, handles: Instruction): Instruction {
    const first = this.layout.sparse.get(owner)!;
    return this.once(handles, owner, () =>
      this.compute(
        'page',
        5,
        [this.parameter(first), this.parameter(first + 1), handles],
        (pages, count, handle) => {
          const slot = wasm.and(handle, wasm.i32(this.masks.slotMask));
          return wasm.element('i32', pages, wasm.lesser(wasm.shiftRight(slot, wasm.i32(5)), count));
        },
      ),
    );
  }

  private addresses(place: Place, located: Located | undefined): Instruction {
    const { layout } = this;
    const { owner } = place;
    const name = `address ${nameOf(place)}`;
    const at = (base: Code, row: Code) =>
      wasm.add(base, wasm.times(row, wasm.widthOf(place.storage) * place.stride));
    return this.once(located ?? 'addresses', place, () => {
      if (owner.isSparse) {
        const handles = located?.handles ?? this.handleWords();
        const operands = [this.parameter(layout.sparse.get(place)!), this.pages(owner, handles), handles];
        return this.compute(name, 4, operands, (base, page, handle) =>
          at(base, wasm.add(wasm.times(page, 32), wasm.and(handle, wasm.i32(31)))),
        );
      }
      const found = located ?? this.listed();
      // Where the component is missing, the row is masked to 0.
      const operands = [this.find(place, found), found?.rows ?? this.rows(), this.find(owner, found)];
      return this.compute(name, 2, operands, (base, row, present) => at(base, wasm.and(row, present)));
    });
  }

  private once<T>(first: unknown, second: unknown, make: () => T): T {
    const made = this.made.get(first) ?? new Map<unknown, unknown>();
    this.made.set(first, made);
    if (!made.has(second)) made.set(second, make());
    return made.get(second) as T;
  }
}
