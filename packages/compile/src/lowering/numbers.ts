import type { Builder, Instruction } from '@ordo-ecs/kernel/internal';
import { isInt32, isPlainInt32, isSingle, SMALL, truncatesToInt32 } from '../ir/facts.js';
import type { Node, Owner, Path, Place } from '../ir/node.js';
import { unsigned, wrap } from '../operations/exact.js';
import type { Cast, Form, Lowering } from '../operations/operation.js';
import { operationOf } from '../operations/table.js';
import type { Guesses } from './inference.js';
import { addressOf, CASTS, type Layout } from './layout.js';
import type { Located, Memory } from './memory.js';

const isBits = (node: Node) => operationOf(node).isBits?.(node) === true;

/** Gives each node the cheapest lanes that are exact for its use. */
export class Numbers implements Lowering {
  readonly build: Builder;
  readonly facts: Guesses;
  private readonly memory: Memory;
  private readonly layout: Layout;
  /** The rows that the loop visits. */
  private readonly visited: () => Instruction;
  private readonly lowered = new Map<string, unknown>();
  /** Where a clamped conversion differs from `| 0`. */
  private readonly overflows: Instruction[] = [];

  constructor(build: Builder, memory: Memory, layout: Layout, facts: Guesses, visited: () => Instruction) {
    this.build = build;
    this.memory = memory;
    this.layout = layout;
    this.facts = facts;
    this.visited = visited;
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

  float(node: Node): Instruction {
    return this.as(this.facts.hold(isSingle, node) ? 'f32' : 'f64', node);
  }

  reaching({ path }: Node): Instruction {
    return this.along(path, this.visited());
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

  /** The rows in which a guess is wrong. Ask once all else is lowered. */
  wrongGuesses(): Instruction {
    const { build } = this;
    const isLarge = (biased: Instruction) => build.op('ge', build.convert(biased, 'u32'), 2 * SMALL);
    const checks: Instruction[] = [];
    let always: Instruction | undefined;
    for (const node of this.facts.made()) {
      build.rank = node.id;
      if (isBits(node)) {
        const bits = this.as('i32', node);
        const biased = build.op('add', bits, SMALL);
        // As a u32, a number just below 2³² would pass for a small negative one.
        const high = this.facts.areSure(isInt32, node) ? biased : build.op('or', biased, bits);
        if (node.path) checks.push(this.along(node.path, isLarge(high)));
        else always = always ? build.op('or', always, high) : high;
      } else {
        const isSmall = build.op('le', build.op('abs', this.as('f32', node)), SMALL);
        checks.push(this.along(node.path, build.not(isSmall)));
      }
    }
    if (always) checks.push(isLarge(always));
    build.rank = Infinity;
    return [...checks, ...this.overflows].reduce(
      (a, b) => (a === build.false ? b : build.op('or', a, b)),
      build.false,
    );
  }

  /** A condition, in the rows that take a path. Its nesting follows the callback's, so it is skipped where that is. */
  private along(path: Path | undefined, condition: Instruction): Instruction {
    for (; path; path = path.outer)
      condition = this.build.both(this.as('condition', path.condition), condition);
    return condition;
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
      const wanted = node.data ? this.reaching(node) : this.along(node.path, this.memory.live());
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
    if (!facts.areAllowed || facts.areLikely(({ whole }) => whole, node))
      return wrap(build, this.as('f64', node));
    const clamped = build.convert(this.float(node), 'i32');
    const isAtLimit = build.op(
      'ge',
      build.convert(build.op('add', clamped, 2 ** 31 - 1), 'u32'),
      2 ** 32 - 2,
    );
    this.overflows.push(this.along(node.path, isAtLimit));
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
