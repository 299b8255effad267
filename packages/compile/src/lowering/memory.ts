import { type Column, eachPart, type Instruction, TEMPORARY, wasm } from '@ordo-ecs/kernel/internal';
import type { Owner, Place } from '../graph/node.js';
import type { Emitter } from './emitter.js';
import { addressOf, and, below, byLane, choose, element, equal, i32, lesser, pick } from './scalars.js';
import { shiftRight, storeWord, testByLane, times, unequal, widthOf, wordAt } from './scalars.js';
import { RECORD_HEAD, SLOT, type Slots } from './slots.js';
import { gather, loadColumn, loadWidened, loadWords, scatter, storeColumn } from './transfers.js';

type Code = wasm.Code;

/** A column whose first position has its address in a parameter. */
export interface SlotColumn extends Column {
  readonly slot: number;
}

/** Where four other entities are. */
export interface Located {
  readonly handles: Instruction;
  /** The address of the record of each one's archetype. A dead entity has the last record, which is empty. */
  readonly records: Instruction;
  readonly rows: Instruction;
}

/** What programs know of the world that they run in. */
export interface Host {
  readonly slotMask: number;
  /** Hints are kept by the bits of a handle that this leaves. */
  readonly hintMask: number;
  /** Each corrects the hints for a handle, and gives its record. The second also reports a dead one. */
  readonly locate: (handle: number) => number;
  readonly locateOrWarn: (handle: number) => number;
}

const rowBytesOf = ({ storage, stride }: Place) => widthOf(storage) * stride;

/** Reads and writes the world. A program visits either the rows of an archetype, or a list of some of them. */
export class Memory {
  readonly #emit: Emitter;
  readonly #slots: Slots;
  readonly #host: Host;
  readonly #isList: boolean;
  /** By two keys. */
  readonly #made = new Map<unknown, Map<unknown, unknown>>();

  constructor(emit: Emitter, slots: Slots, host: Host, isList: boolean) {
    this.#emit = emit;
    this.#slots = slots;
    this.#host = host;
    this.#isList = isList;
  }

  handles(): Instruction {
    return this.#once(SLOT.handles, 'vector', () =>
      loadColumn(this.#emit, 'i32', this.#column(SLOT.handles, 4)),
    );
  }

  /** False for a hole, and past the end. */
  live(): Instruction {
    const emit = this.#emit;
    return this.#once('live', undefined, () => {
      const encode: Instruction['encode'] = (_, { row }) => [
        [
          this.#position(row),
          wasm.simd(0x11),
          wasm.constantVector(Int32Array.of(0, 1, 2, 3).buffer),
          wasm.simd(0xae),
        ],
      ];
      const inRange = emit.op(
        'lt',
        emit.custom('i32', [], encode, { uniform: false, cost: 3 }),
        emit.parameter('i32', SLOT.end),
      );
      if (this.#isList) return inRange;
      return emit.both(
        emit.not(emit.op('eq', emit.op('and', this.handles(), ~this.#host.slotMask), 0)),
        inRange,
      );
    });
  }

  has(owner: Owner, located?: Located): Instruction {
    const emit = this.#emit;
    const slots = this.#slots;
    return this.#once(owner, located, () => {
      if (!owner.isSparse) {
        if (!located) return emit.parameter('condition', slots.own.get(owner)!);
        return byLane(emit, 'condition', 6, [located.records], (record) =>
          wasm.load(record, 4 * slots.recorded.get(owner)!),
        );
      }
      const handles = located?.handles ?? this.#handleWords();
      const operands = [wordAt(emit, slots.sparse.get(owner)! + 2), this.#pages(owner, handles), handles];
      const isMember = testByLane(emit, 8, operands, (bits, page, handle) =>
        and(shiftRight(element('i32', bits, page), handle), i32(1)),
      );
      if (!located) return isMember;
      return emit.op('and', isMember, testByLane(emit, 6, [located.records, this.#deadRecord()], unequal));
    });
  }

  /** What is loaded for an entity that lacks the component means nothing. */
  load(place: Place, located: Located | undefined, isWidened: boolean): Instruction {
    const emit = this.#emit;
    const column = located ? undefined : this.#packed(place);
    if (column && isWidened && place.storage === 'f32') return loadWidened(emit, column);
    const value = this.#once(place, located, () =>
      column
        ? loadColumn(emit, place.storage, column)
        : gather(emit, place.storage, this.#addresses(place, located)),
    );
    return isWidened ? emit.convert(value, 'f64') : value;
  }

  /** A field of handles as words, if they can be loaded so. */
  words(place: Place): Instruction | undefined {
    const column = place.isHandle ? this.#packed(place) : undefined;
    return column && loadWords(this.#emit, column);
  }

  /** Writes the rows that `matches` and `present` allow. Others that are packed beside them get `before` again. */
  store(
    place: Place,
    value: Instruction,
    before: () => Instruction,
    matches: Instruction,
    present: Instruction,
  ): Instruction {
    const emit = this.#emit;
    const column = this.#packed(place);
    if (column) {
      return storeColumn(
        emit,
        place.storage,
        column,
        matches === emit.true ? value : emit.select(matches, value, before()),
      );
    }
    const wanted = this.#once('wanted', place.owner, () =>
      emit.both(matches, emit.both(present, this.live())),
    );
    const operands = [wanted, this.#addresses(place, undefined), wordAt(emit, SLOT.nowhere)];
    return scatter(place.storage, byLane(emit, 'word', 4, operands, pick), value);
  }

  stage(place: Place, value: Instruction): Instruction {
    const column = this.#column(this.#slots.staged.get(place)!, widthOf(place.storage));
    return storeColumn(this.#emit, place.storage, column, value);
  }

  /** Adds the handles where a condition holds to the picks. */
  pick(picked: Instruction): Instruction {
    const cursor = wasm.get(TEMPORARY);
    const encode: Instruction['encode'] = ([{ parts }, handles]) => [
      wasm.set(TEMPORARY, wasm.load(addressOf(SLOT.picks), 0)),
      eachPart('word', (lane) => [
        storeWord(cursor, handles.parts[lane]),
        wasm.set(TEMPORARY, wasm.subtract(cursor, times(wasm.extractLane(parts[0], lane), 4))),
      ]),
      storeWord(addressOf(SLOT.picks), cursor),
    ];
    return { type: 'none', uniform: false, operands: [picked, this.#handleWords()], encode, cost: Infinity };
  }

  /**
   * Finds entities by the hints for their slots. A hint is right if the row that it names holds the handle. If it
   * does not, JavaScript is asked, for the rows where `wanted` holds.
   */
  locate(given: Instruction, wanted: Instruction, warns: boolean): Located {
    const emit = this.#emit;
    const { slotMask, hintMask, locate, locateOrWarn } = this.#host;
    const ask = emit.call({ type: 'word', arity: 1, call: warns ? locateOrWarn : locate });
    // Even one handle for all rows is looked up for each, as its hints may be corrected on the way.
    const handles = emit.add({ ...byLane(emit, 'word', 2, [given], (handle) => handle), uniform: false });
    const [base, count, homeHints, rowHints] = [
      SLOT.records,
      SLOT.recordCount,
      SLOT.homeHints,
      SLOT.rowHints,
    ].map((slot) => wordAt(emit, slot));
    const hinted = (hints: Instruction, storage: 'u16' | 'i32', ...after: Instruction[]) =>
      byLane(emit, 'word', 2, [hints, handles, ...after], (table, handle) =>
        element(storage, table, and(handle, i32(hintMask))),
      );
    const guessed = byLane(emit, 'word', 3, [base, hinted(homeHints, 'u16'), count], (first, id, last) =>
      wasm.add(first, times(lesser(id, last), this.#recordBytes)),
    );
    const operands = [guessed, hinted(rowHints, 'i32'), handles, wanted, this.#deadRecord()];
    const records = byLane(emit, 'word', 30, operands, (record, row, handle, isWanted, dead) => {
      const holdsIt = and(
        equal(element('i32', wasm.load(record, 4), row), handle),
        below(i32(slotMask), handle),
      );
      const isRight = choose(wasm.I32, below(row, wasm.load(record, 0)), holdsIt, i32(0));
      return choose(wasm.I32, isRight, record, choose(wasm.I32, isWanted, [handle, ask], dead));
    });
    return { handles, records, rows: hinted(rowHints, 'i32', records) };
  }

  get #recordBytes(): number {
    return 4 * (RECORD_HEAD + this.#slots.recorded.size);
  }

  #deadRecord(): Instruction {
    const operands = [wordAt(this.#emit, SLOT.records), wordAt(this.#emit, SLOT.recordCount)];
    return byLane(this.#emit, 'word', 0, operands, (first, count) =>
      wasm.add(first, times(count, this.#recordBytes)),
    );
  }

  #position(row: Code): Code {
    return wasm.add(row, wasm.load(addressOf(SLOT.first), 0));
  }

  /** The place as a column, if its numbers lie side by side in the order of the visits. */
  #packed(place: Place): Column | undefined {
    if (this.#isList || place.owner.isSparse || place.stride > 1) return undefined;
    return this.#column(this.#slots.own.get(place)!, widthOf(place.storage));
  }

  #column(slot: number, width: number): SlotColumn {
    return this.#once(slot, 'column', () => ({ slot, width }));
  }

  #handleWords(): Instruction {
    return this.#once(SLOT.handles, 'words', () => loadWords(this.#emit, this.#column(SLOT.handles, 4)));
  }

  /** The visited rows. Past the end it is row 0, which is safe to read. */
  #rows(): Instruction {
    const emit = this.#emit;
    return this.#once(SLOT.rows, 'words', () => {
      // A list is padded with zeros.
      if (this.#isList) return loadWords(emit, this.#column(SLOT.rows, 4));
      const encode: Instruction['encode'] = (_, { row }) =>
        eachPart('word', (lane) => wasm.add(this.#position(row), i32(lane)));
      const positions = emit.custom('word', [], encode, { uniform: false, cost: 2 });
      return byLane(emit, 'word', 2, [positions, wordAt(emit, SLOT.end)], (row, end) =>
        pick(below(row, end), row, i32(0)),
      );
    });
  }

  /** The copy of a set's pages ends with the empty page, for all the slots beyond. */
  #pages(owner: Owner, handles: Instruction): Instruction {
    const emit = this.#emit;
    const slot = this.#slots.sparse.get(owner)!;
    return this.#once(handles, owner, () =>
      byLane(emit, 'word', 5, [wordAt(emit, slot), wordAt(emit, slot + 1), handles], (pages, count, handle) =>
        element('i32', pages, lesser(shiftRight(and(handle, i32(this.#host.slotMask)), i32(5)), count)),
      ),
    );
  }

  #addresses(place: Place, located: Located | undefined): Instruction {
    const emit = this.#emit;
    const slots = this.#slots;
    const { owner } = place;
    const at = (base: Code, row: Code) => wasm.add(base, times(row, rowBytesOf(place)));
    return this.#once(located ?? 'addresses', place, () => {
      if (owner.isSparse) {
        const handles = located?.handles ?? this.#handleWords();
        const operands = [wordAt(emit, slots.sparse.get(place)!), this.#pages(owner, handles), handles];
        return byLane(emit, 'word', 4, operands, (base, page, handle) =>
          at(base, wasm.add(times(page, 32), and(handle, i32(31)))),
        );
      }
      // Where the component is missing, the row is masked to 0.
      if (located) {
        const item = (record: Code, key: Place | Owner) => wasm.load(record, 4 * slots.recorded.get(key)!);
        return byLane(emit, 'word', 4, [located.records, located.rows], (record, row) =>
          at(item(record, place), and(row, item(record, owner))),
        );
      }
      const operands = [
        wordAt(emit, slots.own.get(place)!),
        this.#rows(),
        wordAt(emit, slots.own.get(owner)!),
      ];
      return byLane(emit, 'word', 2, operands, (base, row, present) => at(base, and(row, present)));
    });
  }

  #once<T>(first: unknown, second: unknown, make: () => T): T {
    const made = this.#made.get(first) ?? new Map<unknown, unknown>();
    this.#made.set(first, made);
    if (!made.has(second)) made.set(second, make());
    return made.get(second) as T;
  }
}
