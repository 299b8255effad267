import { type Builder, byLane, gatherAt, type Instruction, wasm } from '@ordo-ecs/kernel/internal';
import { isInt32, isPlainInt32, isSingle, truncatesToInt32 } from '../ir/facts.js';
import type { Node, Owner, Path, Place, Repetition } from '../ir/node.js';
import { unsigned, wrap, wrapAtLimit } from '../operations/exact.js';
import type { Cast, Form } from '../operations/operation.js';
import { operationOf } from '../operations/table.js';
import { GuessChecks } from './guess-checks.js';
import { InnerLoops } from './inner-loops.js';
import type { Program } from './program.js';
import { Sequences } from './sequences.js';
import type { Guesses } from './inference.js';
import { addressOf, CASTS, type ProgramLayout, PARAMETER_BYTES } from './layout.js';
import type { Located, Memory } from './memory.js';

const isBits = (node: Node) => operationOf(node).isBits?.(node) === true;

/** Gives each node the cheapest lanes that are exact for its use. */
export class Numbers implements Program {
  readonly build: Builder;
  readonly facts: Guesses;
  readonly isCheck: boolean;
  readonly loops: InnerLoops = new InnerLoops(this);
  readonly checks: GuessChecks = new GuessChecks(this);
  private readonly memory: Memory;
  private readonly layout: ProgramLayout;
  /** The rows that the loop visits. */
  private readonly visited: () => Instruction;
  private readonly lowered = new Map<string, unknown>();
  private readonly sequences: Sequences;

  constructor(
    build: Builder,
    memory: Memory,
    layout: ProgramLayout,
    facts: Guesses,
    visited: () => Instruction,
    isCheck: boolean,
  ) {
    this.isCheck = isCheck;
    this.build = build;
    this.memory = memory;
    this.layout = layout;
    this.facts = facts;
    this.visited = visited;
    this.sequences = new Sequences(this, layout);
  }

  as(form: Form, node: Node): Instruction {
    return this.once(form, node, () => {
      const operation = operationOf(node);
      if (node.uniform) return this.uniform(node, form);
      if (form === 'condition') return operation.condition!(node, this);
      if (form === 'i32') return this.whole(node) ?? this.truncate(node);
      const direct = this.fromInteger(node, form) ?? operation[form]?.(node, this);
      return direct ?? this.build.convert(this.as('f64', node), form);
    });
  }

  uniform(node: Node, cast: Cast): Instruction {
    const { type, convert } = CASTS[cast];
    if (node.op === 'constant') return this.build.constant(type, convert(node.data));
    const parameter = this.layout.parameterFor(node, cast);
    return this.build.parameter(`#${parameter}`, type, addressOf(parameter));
  }

  pick(form: Exclude<Form, 'condition'>, node: Node): Instruction {
    const first = addressOf(this.layout.tableFor(node, form));
    const last = wasm.i32(node.operands.length - 2);
    const addresses = byLane(
      this.build,
      'word',
      { name: 'address', cost: 2 },
      [this.as('i32', node.operands[0])],
      (index) => wasm.add(first, wasm.times(wasm.lesser(index, last), PARAMETER_BYTES)),
    );
    return gatherAt(this.build, form, addresses);
  }

  float(node: Node): Instruction {
    return this.as(this.facts.hold(isSingle, node) ? 'f32' : 'f64', node);
  }

  reaching({ path, loop }: Pick<Node, 'path' | 'loop'>): Instruction {
    return this.along(path, loop ? this.build.true : this.visited(), loop);
  }

  handles(): Instruction {
    return this.memory.handles();
  }

  has(owner: Owner, located: Node | undefined): Instruction {
    return this.memory.has(owner, located && this.locate(located));
  }

  load(place: Place, located: Node | undefined, isWidened = false): Instruction {
    return this.memory.load(place, located && this.locate(located), isWidened);
  }

  loadAt(node: Node & { op: 'loadAt' }): Instruction {
    const [index, located] = node.operands;
    const at = index.op === 'rounds' ? this.loops.counter(index.data) : this.as('i32', index);
    return this.once('loadAt', node, () =>
      this.memory.loadAt(node.data, at, located && this.locate(located)),
    );
  }

  sequenced(node: Node): Instruction {
    return this.once('sequenced', node, () => this.sequences.lower(node));
  }

  recorded(node: Node & { op: 'record' }): Instruction {
    return this.layout.records.lower(this, node);
  }

  repeated(node: Node): Instruction {
    return this.once('repeated', node, () => this.loops.lower(node as Node & { op: 'carried' }));
  }

  /**
   * A condition, in the rows that take a path. Its nesting follows the callback's, so it is skipped where that is.
   * A loop's active rows have taken the path to it already.
   */
  along(path: Path | undefined, condition: Instruction, loop: Repetition | undefined): Instruction {
    for (; path && path !== loop?.path; path = path.outer)
      condition = this.build.both(this.as('condition', path.condition), condition);
    return condition;
  }

  /** The rows in which a guess is wrong. Ask once all else is lowered. */
  finish(): Instruction {
    while (this.loops.lowerNext() || this.checks.lowerNext());
    return this.checks.finish();
  }

  private once<T>(aspect: string, node: Node, make: () => T): T {
    const key = aspect + node.id;
    if (!this.lowered.has(key)) {
      const { rank } = this.build;
      this.build.rank = node.id;
      this.lowered.set(key, make());
      this.build.rank = rank;
    }
    return this.lowered.get(key) as T;
  }

  private locate(node: Node): Located {
    return this.once('row', node, () => {
      const [handle] = node.operands;
      const words = handle.op === 'load' && handle.operands.length === 0 && this.memory.words(handle.data);
      // A relation's target may be what decides whether the row is visited.
      const wanted = node.data ? this.reaching(node) : this.along(node.path, this.memory.live(), undefined);
      return this.memory.locate(words || this.as('i32', handle), wanted, node.data === true);
    });
  }

  /** `| 0` from the integers of the operands, where that is exact. */
  private whole(node: Node): Instruction | undefined {
    return this.once('whole', node, () => operationOf(node).i32?.(node, this));
  }

  /** `| 0` of a number that has to be computed as a float. */
  private truncate(node: Node): Instruction {
    const { build, facts } = this;
    if (facts.hold(truncatesToInt32, node)) return build.convert(this.float(node), 'i32');
    // A large integer is usually meant to wrap, as in a hash.
    if (facts.areLikely(({ whole }) => whole, node)) return wrap(build, this.as('f64', node));
    const clamped = build.convert(this.float(node), 'i32');
    const isAtLimit = build.op(
      'ge',
      build.convert(build.op('add', clamped, 2 ** 31 - 1), 'u32'),
      2 ** 32 - 2,
    );
    if (!facts.areAllowed) return wrapAtLimit(build, isAtLimit, this.as('f64', node), clamped);
    this.checks.add(node, isAtLimit);
    return clamped;
  }

  /** A float from the node's `i32`, if that is exact and needs no float itself. */
  private fromInteger(node: Node, type: 'f32' | 'f64'): Instruction | undefined {
    const { build, facts } = this;
    if (isBits(node))
      return build.convert(facts.areSure(isInt32, node) ? this.as('i32', node) : unsigned(this, node), type);
    const whole = facts.areLikely(isPlainInt32, node) && this.whole(node);
    return whole && facts.hold(isPlainInt32, node) ? build.convert(whole, type) : undefined;
  }
}
