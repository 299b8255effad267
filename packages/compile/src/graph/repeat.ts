import type { Node } from '../ir/node.js';
import { Unsupported } from '../ir/unsupported.js';
import type { Branches, Cell } from './branches.js';
import type { Graph } from './graph.js';
import {
  type Case,
  EARLIER,
  isSame,
  isThing,
  KEEP_NUMBERS,
  NUMBER,
  type Type,
  type Value,
} from './values.js';

type CarriedNode = Node & { op: 'carried' };

/** Each reading of a body may find a variable that the one before it did not reach. */
const MAX_READINGS = 16;

/** What a loop does to a variable or a field that it assigns. */
interface Assignment {
  /** The types that it can have, each with an example of its node. */
  readonly types: Map<Type, Node | undefined>;
  /** For a counter: what each round adds. It then follows from the number of rounds, which all rows share. */
  step: number | undefined;
}

function integerIn(value: Value | undefined): number | undefined {
  const node = value?.length === 1 && value[0].type === NUMBER ? value[0].node! : undefined;
  return node?.op === 'constant' && Object.is(node.data | 0, node.data) ? node.data : undefined;
}

/** `where ? value : before`. Branches that leave it as it was join that condition, which variables can then share. */
function assigned(graph: Graph, where: Node, value: Node, before: Node): Node {
  const [condition, a, b] = value.op === 'select' ? value.operands : [];
  if (b === before) return assigned(graph, graph.both(where, condition), a, before);
  if (a === before) return assigned(graph, graph.both(where, graph.not(condition)), b, before);
  return graph.select(where, value, before);
}

/** A value whose type may differ from row to row, as one round hands it to the next. */
class CarriedValue {
  private readonly graph: Graph;
  /** The last type needs no condition of its own. */
  private readonly cases: { type: Type; when: CarriedNode | undefined; node: CarriedNode | undefined }[];

  constructor(graph: Graph, { types }: Assignment, initial: Value) {
    this.graph = graph;
    this.cases = [...types].map(([type, example], index) => {
      const first = initial.find((each) => each.type === type);
      const unused = example?.formula === undefined ? graph.number(0) : graph.false;
      const when = index < types.size - 1 ? graph.carry(first?.when ?? graph.false) : undefined;
      return { type, when, node: example && graph.carry(first?.node ?? unused) };
    });
  }

  /** The value, with each carried node as `read` gives it. */
  as(read: (carried: CarriedNode) => Node): Value {
    const { graph } = this;
    let rest = graph.true;
    return this.cases.map(({ type, when: carried, node }) => {
      const when = carried ? graph.both(rest, read(carried)) : rest;
      rest = graph.both(rest, graph.not(when));
      return { type, when, node: node && read(node) };
    });
  }

  handOn(active: Node, value: Value): void {
    const { graph } = this;
    for (const { type, when, node } of this.cases) {
      const next = value.find((each) => each.type === type);
      if (when) when.data.next = assigned(graph, active, next?.when ?? graph.false, when);
      if (node) node.data.next = assigned(graph, active, next?.node ?? node, node);
    }
  }
}

/** Reads a loop's body until what it assigns, and the types of those, have settled. */
class LoopReader {
  private readonly branches: Branches;
  private readonly shapes = new Map<Cell, Assignment>();
  private readonly start: number;

  constructor(branches: Branches) {
    this.branches = branches;
    this.start = branches.time;
  }

  /** Returns whether this reading holds. The variables then have the loop's results. */
  read(isBounded: boolean, body: (rounds: Node) => Node): boolean {
    const { branches, shapes } = this;
    const { graph, values } = branches;
    branches.time++;
    const [active] = graph.openLoop(isBounded).carried;
    const carried = new Map<Cell, CarriedValue>();
    const counters = new Map<Cell, Node>();
    let again = graph.false;
    const { writes } = branches.side(active, () => {
      const rounds = graph.node({ op: 'rounds', data: graph.loop! });
      for (const [cell, shape] of shapes) {
        carried.set(cell, new CarriedValue(graph, shape, cell.value!));
        if (shape.step !== undefined)
          counters.set(cell, this.counter(integerIn(cell.value)!, shape.step, rounds));
        branches.write(
          cell,
          counters.has(cell) ? values.number(counters.get(cell)!) : carried.get(cell)!.as((node) => node),
        );
      }
      again = body(rounds);
      // A row that has thrown might never leave.
      again = graph.both(again, graph.not(graph.apply('failing', branches.failures())));
    });
    let isSettled = true;
    graph.on(graph.pathWith(active), () => {
      active.data.next = graph.both(active, again);
      for (const [cell, written] of writes) {
        if ((cell.born ?? 0) > this.start || !cell.value || !written) continue;
        if (!shapes.has(cell) && isSame(cell.value, written)) continue;
        const value = this.lasting(written);
        const continuing = graph.on(graph.pathWith(again), () => values.narrow(value));
        if (this.widen(cell, value, continuing, counters.get(cell))) isSettled = false;
        else carried.get(cell)!.handOn(active, value);
      }
    });
    graph.closeLoop();
    if (isSettled)
      for (const [cell, value] of carried)
        branches.write(
          cell,
          value.as((node) => graph.result(node)),
        );
    return isSettled;
  }

  private counter(initial: number, step: number, rounds: Node): Node {
    const { graph } = this.branches;
    if (initial === 0 && step === 1) return rounds;
    return graph.apply(
      'add',
      graph.number(initial),
      step === 1 ? rounds : graph.apply('mul', rounds, graph.number(step)),
    );
  }

  private lasting(value: Value): Value {
    const { values } = this.branches;
    const isOfRound = ({ type }: Case) => isThing(type) && (type.born ?? 0) > this.start;
    return value
      .filter(isOfRound)
      .reduce((rest, { type }) => values.replace(rest, type, values.of(EARLIER)), value);
  }

  /** Takes in what a round has left in a cell, and what it has where another follows. Returns whether that is news. */
  private widen(cell: Cell, value: Value, continuing: Value, counter: Node | undefined): boolean {
    const { graph } = this.branches;
    const known = this.shapes.get(cell);
    const [before, after] = [integerIn(cell.value), integerIn(continuing)];
    const shape = known ?? {
      types: new Map(),
      step: before !== undefined && after !== undefined ? after - before : undefined,
    };
    const typeCount = shape.types.size;
    for (const { type, node } of [...cell.value!, ...value]) shape.types.set(type, node);
    this.shapes.set(cell, shape);
    if (counter) {
      const steps = [
        graph.apply('add', counter, graph.number(shape.step!)),
        graph.apply('sub', counter, graph.number(-shape.step!)),
      ];
      if (continuing.length !== 1 || !steps.includes(continuing[0].node!)) shape.step = undefined;
    }
    return !known || shape.types.size > typeCount || (counter !== undefined && shape.step === undefined);
  }
}

/**
 * Makes a loop for the rows on the current path, which all go round at least once. `body` is given the number of earlier
 * rounds, and returns the rows that go round again.
 */
export function repeat(branches: Branches, isBounded: boolean, body: (rounds: Node) => Node): void {
  const reader = new LoopReader(branches);
  for (let readings = 0; readings < MAX_READINGS; readings++) if (reader.read(isBounded, body)) return;
  throw new Unsupported(
    'The callback has a loop that keeps another object in a variable each time round',
    KEEP_NUMBERS,
  );
}
