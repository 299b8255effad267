import { IntBuffer, type Store } from '@ordo-ecs/archetype/internal';
import { share } from '@ordo-ecs/codegen';
import type { Slab } from '@ordo-ecs/kernel/internal';
import type { Call } from '../deferring/defer.js';
import { Queue } from '../deferring/queue.js';
import { CALLER_AREA } from '../lowering/layout.js';
import { AREA_CALLS, CANCEL, RECORD, type Records } from '../lowering/records.js';
import { makeReplay, type Replay } from './replay.js';
import type { VisitOrder } from './visit-order.js';
import { areaOf } from './sweep.js';
import type { Supply } from './workspace.js';

/** A buffer has about so many words, which stay in the nearest cache. */
const BUFFER_WORDS = 4096;

/** The records of one run, out of the slab, which a deferred call may use for another run. */
class Batch extends Queue {
  words = new Int32Array(0);
  length = 0;
  /** The rows that call, if the records are not in their order. */
  readonly rows = new IntBuffer();
  rowCount = -1;
  private readonly replayOf: (words: Int32Array) => Replay;
  private replay: Replay | undefined = undefined;

  constructor(replayOf: (words: Int32Array) => Replay) {
    super();
    this.replayOf = replayOf;
  }

  append(source: Int32Array, start: number, end: number): void {
    const length = this.length + end - start;
    if (length > this.words.length) {
      const words = new Int32Array(Math.max(2 * length, BUFFER_WORDS));
      words.set(this.words.subarray(0, this.length));
      this.words = words;
      this.replay = undefined;
    }
    this.words.set(source.subarray(start, end), this.length);
    this.length = length;
  }

  play(replay: Replay): void {
    const { rowCount } = this;
    replay(this.length, rowCount < 0 ? undefined : this.rows.data, rowCount, this);
  }

  protected destination(): undefined {
    return undefined;
  }

  protected make(): void {
    if (this.length > 0) this.play((this.replay ??= this.replayOf(this.words)));
  }
}

const empty = (batch: Batch) => void (batch.length = 0);

/** Gives programs room to record deferred calls, and puts those in order. */
export class RecordedCalls implements Supply {
  private readonly order: VisitOrder;
  private readonly records: Records;
  private areas = 1;
  /** By area: what has been drained from another thread's, whose records must stay together. */
  private readonly spills = new Map<number, Batch>();
  private readonly bufferWords: number;
  private readonly replayOf: (words: Int32Array) => Replay;
  /** One for each depth to which deferred calls have run the same system. */
  private readonly batches: Batch[];
  private batch: Batch;
  private slab: Slab | undefined = undefined;

  constructor(store: Store, records: Records, order: VisitOrder) {
    const sites = records.sites.map(({ data }) => data);
    this.order = order;
    this.records = records;
    this.bufferWords = records.words * Math.ceil(BUFFER_WORDS / records.words);
    this.replayOf = (words) => makeReplay(store.specialiser.copy, sites, records.words, words);
    this.batches = [(this.batch = new Batch(this.replayOf))];
  }

  bind(slab: Slab | undefined): void {
    this.slab = slab;
  }

  measure(areas: number): number {
    return areas * (this.bufferWords + this.records.words);
  }

  lay(words: Int32Array, at: number, areas: number): void {
    this.areas = areas;
    for (let index = 0; index < areas; index++, at += this.bufferWords + this.records.words) {
      const area = areaOf(index) >>> 2;
      words[area + AREA_CALLS.start] = words[area + AREA_CALLS.cursor] = at << 2;
      words[area + AREA_CALLS.end] = (at + this.bufferWords) << 2;
    }
    let depth = 0;
    while ((this.batches[depth] ??= new Batch(this.replayOf)).isBusy) depth++;
    this.batch = this.batches[depth];
    this.batch.length = 0;
    this.spills.forEach(empty);
  }

  /** Empties the buffer of an area, whose thread is waiting for that. */
  readonly drain = (area: number): number => {
    if (area !== CALLER_AREA && !this.spills.has(area)) this.spills.set(area, new Batch(this.replayOf));
    this.move(area, area === CALLER_AREA ? this.batch : this.spills.get(area)!);
    return 1;
  };

  /** Call it when the programs have ended, before any entity moves. */
  collect(): void {
    const { batch, areas } = this;
    let isAscending = true;
    for (let index = 0, start = 0; index < areas; index++, start = batch.length) {
      const spill = index === 0 ? undefined : this.spills.get(areaOf(index));
      if (spill !== undefined && spill.length > 0) batch.append(spill.words, 0, spill.length);
      this.move(areaOf(index), batch);
      if (!this.review(start)) isAscending = false;
    }
    batch.rowCount = batch.length === 0 || (isAscending && this.order.isByPosition()) ? -1 : this.sort();
  }

  /** The calls that have been collected. */
  get queue(): Queue {
    return this.batch;
  }

  /** The first of the calls that have been collected, for comparing. */
  first(count: number): Call[] {
    const calls: Call[] = [];
    const sites = this.records.sites.map(({ data }) => ({
      ...data,
      target: (...given: unknown[]) => calls.length < count && calls.push([data.target, ...given]),
    }));
    this.batch.play(makeReplay(share, sites, this.records.words, this.batch.words));
    return calls;
  }

  private move(address: number, batch: Batch): void {
    const { words } = this.slab!;
    const area = address >>> 2;
    const start = words[area + AREA_CALLS.start];
    const cursor = words[area + AREA_CALLS.cursor];
    if (cursor !== start) batch.append(words, start >>> 2, cursor >>> 2);
    words[area + AREA_CALLS.cursor] = start;
  }

  /** Applies the cancellations among one area's records, and returns whether their positions ascend. */
  private review(start: number): boolean {
    const { words, length } = this.batch;
    const size = this.records.words;
    let isAscending = true;
    let last = start > 0 ? words[start - size + RECORD.position] : 0;
    for (let record = start; record < length; record += size) {
      const position = words[record + RECORD.position];
      if (position < last) isAscending = false;
      last = position;
      if (words[record + RECORD.site] !== CANCEL) continue;
      for (let at = record; at >= start && words[at + RECORD.position] === position; at -= size)
        words[at + RECORD.rows] = 0;
    }
    return isAscending;
  }

  /** Lists the rows that call, in order, and returns how many there are. */
  private sort(): number {
    const { words, length } = this.batch;
    const { order } = this;
    order.start();
    for (let record = 0; record < length; record += this.records.words) {
      for (let lanes = words[record + RECORD.rows]; lanes !== 0; lanes &= lanes - 1) {
        const row = record + 31 - Math.clz32(lanes & -lanes);
        order.add(words[row + RECORD.handles], row);
      }
    }
    order.sort();
    const rows = this.batch.rows.reserve(order.count);
    for (let index = 0; index < order.count; index++) rows[index] = order.items.data[index];
    return order.count;
  }
}
