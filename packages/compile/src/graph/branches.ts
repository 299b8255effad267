import { tooLarge } from '../ir/unsupported.js';
import { Choices } from './choices.js';
import { Graph } from './graph.js';
import type { Node } from '../ir/node.js';
import { type Case, type Value, ValueMaker } from './values.js';

/** What one side of a branch has overwritten. */
export type Journal = Map<Cell, Value | undefined>;

/** A variable or a field. */
export interface Cell {
  /** Undefined for a `let` or `const` before its declaration. */
  value: Value | undefined;
  /** The side of a branch that made it, which need not record writes to it. */
  readonly home: Journal | undefined;
  /** The `time` at which it was made. A field, which is there from the start, has none. */
  readonly born?: number;
}

const MAX_STEPS = 100_000;
const MAX_DEPTH = 400;

/** Runs both sides of each branch, and joins what they assigned with selections. */
export class Branches {
  readonly graph = new Graph();
  readonly values = new ValueMaker(this.graph);
  readonly choices: Choices = new Choices(this);
  /** 1 in the rows that have thrown, or done something that the world refuses. As a condition it would tax the logic. */
  private readonly failed: Cell = { value: this.values.number(0), home: undefined };
  /** Goes up each time that a loop's body is read. */
  time = 0;
  /** How many copies of a loop's body may still be made by unrolling. */
  unrolling: number;
  private journal: Journal | undefined = undefined;
  private steps = 0;
  private depth = 0;

  constructor(unrolling: number) {
    this.unrolling = unrolling;
  }

  cell(value: Value | undefined): Cell {
    return { value, home: this.journal, born: this.time };
  }

  read({ value }: Cell): Value {
    return this.values.narrow(value!);
  }

  write(cell: Cell, value: Value | undefined): void {
    const journal = this.journal;
    if (journal && cell.home !== journal && !journal.has(cell)) journal.set(cell, cell.value);
    cell.value = value;
  }

  /** Records that the rows on the current path fail, or those of them where a condition holds. */
  fail(condition = this.graph.true): Value {
    const { graph, values, failed } = this;
    this.write(failed, values.select(graph.narrow(condition), values.number(1), failed.value!));
    return [];
  }

  /** The rows that have failed so far. */
  failures(): Node {
    return this.graph.apply('truthy', this.failed.value![0].node!);
  }

  /** Counts work that is not done in steps. */
  spend(steps: number): void {
    this.steps += steps;
  }

  /** Does one step of the callback, within the limits on work and on the stack. */
  step<T>(action: () => T): T {
    if (++this.steps > MAX_STEPS || ++this.depth > MAX_DEPTH) throw tooLarge();
    const result = action();
    this.depth--;
    return result;
  }

  branch(condition: Node, whenTrue: () => Value | void, whenFalse: () => Value | void = () => []): Value {
    const { graph, values } = this;
    const known = graph.decide(condition);
    if (known !== undefined) return (known ? whenTrue() : whenFalse()) ?? [];
    const [a, b] = [this.side(condition, whenTrue), this.side(graph.not(condition), whenFalse)];
    for (const cell of new Set([...a.writes.keys(), ...b.writes.keys()])) {
      const [left, right] = [a, b].map(({ writes }) => (writes.has(cell) ? writes.get(cell) : cell.value));
      this.write(cell, left && right && values.select(condition, left, right));
    }
    return values.select(condition, a.result, b.result);
  }

  /** Takes a branch for each type that a value can have. */
  split(value: Value, action: (each: Case) => Value | void): Value {
    if (value.length <= 1) return (value[0] && action(value[0])) ?? [];
    return this.branch(
      value[0].when,
      () => action(value[0]),
      () => this.split(value.slice(1), action),
    );
  }

  revise(action: () => Value, improve: (value: Value) => Value): Value {
    const { result, writes } = this.undoing(action);
    for (const [cell, value] of writes) this.write(cell, value && improve(value));
    return improve(result);
  }

  /** Runs one side, and then undoes its writes. */
  side(condition: Node, action: () => Value | void): { result: Value; writes: Journal } {
    return this.graph.on(this.graph.pathWith(condition), () => this.undoing(action));
  }

  private undoing(action: () => Value | void): { result: Value; writes: Journal } {
    const outer = this.journal;
    const writes: Journal = (this.journal = new Map());
    const result = this.step(action) ?? [];
    for (const [cell, before] of writes) {
      writes.set(cell, cell.value);
      cell.value = before;
    }
    this.spend(writes.size);
    this.journal = outer;
    return { result, writes };
  }
}
