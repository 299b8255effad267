import { broadcastAt, byLane, gatherAt, type Instruction, wasm, wordOf } from '@ordo-ecs/kernel/internal';
import type { Node, Sequence } from '../ir/node.js';
import { addressOf, type ProgramLayout } from './layout.js';
import { listMembers, listOf } from './listing.js';
import type { Program } from './program.js';

/** Whether a node is the same in all four rows of a step. */
function isEven({ op, uniform, operands }: Node): boolean {
  return uniform || op === 'rounds' || (op === 'element' && isEven(operands[0]));
}

/** Reads the copies of typed arrays, and searches those of spatial indexes. */
export class Sequences {
  private readonly to: Program;
  private readonly layout: ProgramLayout;
  private readonly members = new Map<Node, Instruction>();

  constructor(to: Program, layout: ProgramLayout) {
    this.to = to;
    this.layout = layout;
  }

  lower(node: Node): Instruction {
    const { to, layout } = this;
    const { build } = to;
    switch (node.op) {
      case 'length': {
        const parameter = layout.sequences.get(node.data)! + 1;
        return build.parameter(`#${parameter}`, 'i32', addressOf(parameter));
      }
      case 'element': {
        const [index] = node.operands;
        const addresses = this.addresses(node.data, index);
        return (isEven(index) ? broadcastAt : gatherAt)(build, node.data.storage, addresses);
      }
      case 'search': {
        const wanted = build.op('and', to.reaching(node), to.checks.rightBefore(node.loop, node.id));
        return listMembers(to, layout, node, wanted);
      }
      default:
        return byLane(build, 'i32', { name: 'vector', cost: 4 }, [this.member(node)], (member) => member);
    }
  }

  private parameter(index: number): Instruction {
    return wordOf(this.to.build, `#${index}`, addressOf(index));
  }

  /** An index that is out of range gives the address just past the end, which is safe to read. */
  private addresses(sequence: Sequence, index: Node): Instruction {
    const first = this.layout.sequences.get(sequence)!;
    const { to } = this;
    const { build } = to;
    const compute = (operands: Instruction[], within: (at: wasm.Code, end: wasm.Code) => wasm.Code) =>
      byLane(
        build,
        'word',
        { name: `address ${sequence.name}`, cost: 2 },
        [this.parameter(first), ...operands],
        (start, at, end) => wasm.add(start, wasm.times(within(at, end), wasm.widthOf(sequence.storage))),
      );
    if (index.op === 'member') return compute([this.word(index)], (at) => at);
    if (isEven(index)) return compute([this.word(index), this.parameter(first + 1)], wasm.lesser);
    const length = build.parameter(`#${first + 1}`, 'u32', addressOf(first + 1));
    return compute([build.op('min', build.convert(to.as('i32', index), 'u32'), length)], (at) => at);
  }

  private word(node: Node): Instruction {
    if (node.op === 'member') return this.member(node);
    return node.op === 'rounds' ? this.to.loops.counter(node.data) : this.to.as('i32', node);
  }

  /** Up to the longest of the four lists, each holds some member's number. Other places may hold anything. */
  private member(node: Node): Instruction {
    const { to, layout } = this;
    const [search, index] = node.operands as [Node & { op: 'search' }, Node];
    if (!this.members.has(node)) {
      const count = this.parameter(layout.sequences.get(search.data.grid.coordinates[0])! + 1);
      const read = (list: wasm.Code, at: wasm.Code, end: wasm.Code) =>
        index.op === 'rounds'
          ? wasm.element('i32', list, at)
          : wasm.lesser(wasm.element('i32', list, wasm.lesser(at, end)), end);
      // The search is an operand so that it comes first.
      const operands = [listOf(to.build, layout, search), this.word(index), count, to.sequenced(search)];
      this.members.set(node, byLane(to.build, 'word', { name: 'member', cost: 3 }, operands, read));
    }
    return this.members.get(node)!;
  }
}
