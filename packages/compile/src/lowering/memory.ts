import { type Column, CURSOR, eachPart, type Instruction, wasm } from '@ordo-ecs/kernel/internal';
import type { Owner, Place } from '../graph/node.js';
import type { Emitter } from './emitter.js';
import { addressOf, below, byLane, choose, element, equal, i32, lesser, pick } from './scalars.js';
import { shiftRight, testByLane, times, unequal, widthOf, wordAt } from './scalars.js';
import { type Item, RECORD_HEAD, SLOT, type Slots } from './slots.js';
import { gather, loadColumn, loadWidened, loadWords, scatter, storeColumn, storeLane } from './transfers.js';

type Code = wasm.Code;

/** A column whose first position has its address in a parameter. */
export interface SlotColumn extends Column {
  readonly slot: number;
}

/** Where four entities are, which may be in different archetypes. */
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

/** Reads and writes the world. A program visits either the rows of an archetype, or a list of entities. */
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

  /** False for a hole, and for the rows past the end, whose handles are set to 0. */
  live(): Instruction {
    const emit = this.#emit;
    return this.#once('live', undefined, () =>
      emit.op('gt', emit.convert(this.handles(), 'u32'), this.#host.slotMask),
    );
  }

  has(owner: Owner, located?: Located): Instruction {
    const emit = this.#emit;
    const slots = this.#slots;
    return this.#once(owner, located, () => {
      if (!owner.isSparse) {
        const found = located ?? this.#listed();
        if (!found) return emit.parameter('condition', slots.own.get(owner)!);
        return byLane(emit, 'condition', 4, [this.#recorded(found, owner)], (word) => word);
      }
      const handles = located?.handles ?? this.#handleWords();
      const operands = [wordAt(emit, slots.sparse.get(owner)! + 2), this.#pages(owner, handles), handles];
      const isMember = testByLane(emit, 8, operands, (bits, page, handle) =>
        wasm.and(shiftRight(element('i32', bits, page), handle), i32(1)),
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

  /** Adds the handles where a condition holds to the picks. Each is written, but only a picked one moves the cursor. */
  pick(picked: Instruction): Instruction {
    const cursor = wasm.get(CURSOR);
    const start = wasm.set(CURSOR, wasm.load(addressOf(SLOT.picks), 0));
    const started = this.#emit.custom('i32', [], () => [[start, wasm.zeroVector()]]);
    const encode: Instruction['encode'] = ([mask, handles]) => [
      eachPart('word', (lane) => [
        storeLane(cursor, handles.parts[0], lane),
        wasm.set(CURSOR, wasm.subtract(cursor, times(wasm.extractLane(mask.parts[0], lane), 4))),
      ]),
      wasm.store(addressOf(SLOT.picks), 0, cursor),
    ];
    return {
      type: 'none',
      uniform: false,
      operands: [picked, this.handles(), started],
      encode,
      cost: Infinity,
    };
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
        element(storage, table, wasm.and(handle, i32(hintMask))),
      );
    const guessed = byLane(emit, 'word', 3, [base, hinted(homeHints, 'u16'), count], (first, id, last) =>
      wasm.add(first, times(lesser(id, last), this.#recordBytes)),
    );
    const operands = [guessed, hinted(rowHints, 'i32'), handles, wanted, this.#deadRecord()];
    const records = byLane(emit, 'word', 30, operands, (record, row, handle, isWanted, dead) => {
      const holdsIt = wasm.and(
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

  /** Where the visited entities are, if they come from a list. */
  #listed(): Located | undefined {
    if (!this.#isList) return undefined;
    return this.#once('listed', undefined, () => {
      const [homes, rows] = [SLOT.homes, SLOT.rows].map((slot) =>
        loadWords(this.#emit, this.#column(slot, 4)),
      );
      const records = byLane(this.#emit, 'word', 2, [wordAt(this.#emit, SLOT.records), homes], (first, id) =>
        wasm.add(first, times(id, this.#recordBytes)),
      );
      return { handles: this.#handleWords(), records, rows };
    });
  }

  #recorded({ records }: Located, item: Item): Instruction {
    const offset = 4 * this.#slots.recorded.get(item)!;
    return this.#once(records, item, () =>
      byLane(this.#emit, 'word', 2, [records], (record) => wasm.load(record, offset)),
    );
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

  /** The visited rows of an archetype. Past the end it is row 0, which is safe to read. */
  #rows(): Instruction {
    const emit = this.#emit;
    return this.#once('rows', undefined, () => {
      const first = wasm.load(addressOf(SLOT.first), 0);
      const encode: Instruction['encode'] = (_, { row }) =>
        eachPart('word', (lane) => wasm.add(wasm.add(row(), first), i32(lane)));
      const rows = emit.custom('word', [], encode, { uniform: false, cost: 2 });
      return byLane(emit, 'word', 2, [rows, wordAt(emit, SLOT.end)], (row, end) =>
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
        element('i32', pages, lesser(shiftRight(wasm.and(handle, i32(this.#host.slotMask)), i32(5)), count)),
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
          at(base, wasm.add(times(page, 32), wasm.and(handle, i32(31)))),
        );
      }
      const found = located ?? this.#listed();
      const wordOf = (item: Item) =>
        found ? this.#recorded(found, item) : wordAt(emit, slots.own.get(item)!);
      // Where the component is missing, the row is masked to 0.
      const operands = [wordOf(place), found?.rows ?? this.#rows(), wordOf(owner)];
      return byLane(emit, 'word', 2, operands, (base, row, present) => at(base, wasm.and(row, present)));
    });
  }

  #once<T>(first: unknown, second: unknown, make: () => T): T {
    const made = this.#made.get(first) ?? new Map<unknown, unknown>();
    this.#made.set(first, made);
    if (!made.has(second)) made.set(second, make());
    return made.get(second) as T;
  }
}
