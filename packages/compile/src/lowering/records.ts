/*
 * A program writes down deferred calls through a cursor in its area. One record is for one site and four rows:
 *
 *   | position | site | a bit for each row that calls | unused | four handles | 32 bytes for each number … |
 *
 * A program that stops has not done those four rows, so it adds a record that cancels what they have recorded.
 */
import { AREA, entryWord, type Instruction, type Position, wasm } from '@ordo-ecs/kernel/internal';
import type { Node } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import type { Lowering } from '../operations/operation.js';

type Code = wasm.Code;
export type Recording = Node & { op: 'record' };

/** The words of a record. */
export const RECORD = { position: 0, site: 1, rows: 2, handles: 4, numbers: 8 } as const;
/** The site of a record that cancels. */
export const CANCEL = -1;
/** The words of an area that have addresses in its buffer. There is room for one more record at the end. */
export const AREA_CALLS = { start: 8, cursor: 9, end: 10 } as const;
/** The import that empties a full buffer. */
export const DRAIN = 'drain';

/** Enough to be skipped where no row calls. */
const RECORD_COST = 40;

const area = (word: keyof typeof AREA_CALLS): Code => wasm.load(wasm.get(AREA), 4 * AREA_CALLS[word]);

/** The records of one plan. */
export class Records {
  readonly sites: readonly Recording[];
  /** In each record. */
  readonly words: number;
  /** The word of an entry that has the position of its first row. */
  private readonly positionWord: number;

  constructor({ nodes }: Plan, positionWord: number) {
    this.positionWord = positionWord;
    this.sites = nodes.filter((node) => node.op === 'record');
    this.words = RECORD.numbers + 8 * Math.max(0, ...this.sites.map(({ operands }) => operands.length - 1));
  }

  /** Records a call for the rows that reach it. Its value is a token, which means nothing. */
  lower(to: Lowering, node: Recording): Instruction {
    const { build } = to;
    const [token, ...numbers] = node.operands;
    const isFloat = (index: number) =>
      node.data.passed.some(({ number, isInteger }) => number === index && !isInteger);
    const operands = [to.as('i32', token), to.reaching(node), to.handles()];
    operands.push(...numbers.map((number, index) => to.as(isFloat(index) ? 'f64' : 'i32', number)));
    const drain = build.call(DRAIN, wasm.get(AREA));
    const encode: Instruction['encode'] = ([before, wanted, handles, ...stored], position) => {
      const cursor = wasm.get(position.scratch);
      const findCursor = wasm.set(position.scratch, area('cursor'));
      const record = wasm.when(wasm.anyTrue(wanted.parts), [
        findCursor,
        wasm.when(wasm.isZero(wasm.below(cursor, area('end'))), [wasm.drop(drain), findCursor]),
        wasm.storeVector(cursor, 4 * RECORD.handles, handles.parts[0]),
        stored.map(({ parts }, index) =>
          parts.map((part, half) =>
            wasm.storeVector(cursor, 4 * RECORD.numbers + 32 * index + 16 * half, part),
          ),
        ),
        this.close(cursor, position, this.sites.indexOf(node), wasm.bitsOf(wanted.parts[0])),
      ]);
      return [[record, before.parts[0]]];
    };
    const details = { cost: RECORD_COST, uniform: false, scratch: [wasm.I32], isInTurn: true };
    return build.add(`call ${node.data.name}`, 'i32', operands, encode, details);
  }

  /** Stops a program, which may have recorded calls for the rows that it is at. */
  stop(position: Position): Code {
    if (this.sites.length === 0) return position.stop();
    // A cursor past the end follows a cancellation, with no record since.
    const hasRoom = wasm.isZero(wasm.below(area('end'), area('cursor')));
    return [wasm.when(hasRoom, this.close(area('cursor'), position, CANCEL, wasm.i32(0))), position.stop()];
  }

  /** Writes the head of a record, and moves on. */
  private close(cursor: Code, { row }: Position, site: number, rows: Code): Code {
    return [
      wasm.store(cursor, 4 * RECORD.position, wasm.add(wasm.load(entryWord(this.positionWord)), row())),
      wasm.store(cursor, 4 * RECORD.site, wasm.i32(site)),
      wasm.store(cursor, 4 * RECORD.rows, rows),
      wasm.store(wasm.get(AREA), 4 * AREA_CALLS.cursor, wasm.add(cursor, wasm.i32(4 * this.words))),
    ];
  }
}
