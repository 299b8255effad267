import { PARAMETER_BYTES } from '@ordo-ecs/kernel/internal';
import type { Trace } from '../arguments/trace.js';
import { meaningOf, type Node } from '../graph/node.js';
import { admits, classOf, either, type Facts } from '../inference/facts.js';
import { CASTS, MAX_SLOTS, type Slots } from '../lowering/slots.js';
import { quote, Unsupported } from '../unsupported.js';
import { wordOf } from './programs.js';

const isVariable = (value: unknown) => typeof value === 'number' || typeof value === 'boolean';

/**
 * Computes, in JavaScript, what depends on the inputs alone. Programs are made for the class of each such number,
 * such as "a small positive integer", and a class only ever widens.
 */
export class Uniforms {
  /** The programs' parameters. */
  readonly #words = new Int32Array((MAX_SLOTS * PARAMETER_BYTES) / 4);
  readonly #inputs: Readonly<Record<string, unknown>>;
  readonly #keys: readonly string[];
  readonly #originals: readonly unknown[];
  readonly #latest: Float64Array;
  readonly #nodes: readonly Node[];
  /** By node number. */
  readonly #values: Float64Array;
  readonly #classes: { readonly node: Node; facts: Facts }[] = [];
  readonly #slots: Slots;
  readonly #bytes = new DataView(this.#words.buffer);

  constructor({ plan, used }: Trace, inputs: object, slots: Slots) {
    this.#inputs = inputs as Record<string, unknown>;
    this.#keys = [...used.keys()];
    this.#originals = [...used.values()];
    this.#latest = Float64Array.from(this.#originals, (value) => (isVariable(value) ? Number(value) : 0));
    this.#nodes = plan.nodes.filter(({ uniform }) => uniform);
    this.#values = new Float64Array(plan.nodes.at(-1)!.id + 1);
    this.#slots = slots;
    this.#evaluate();
  }

  valueOf({ id }: Node): number {
    return this.#values[id];
  }

  classOf(node: Node): Facts {
    let known = this.#classes.find((each) => each.node === node);
    if (!known) this.#classes.push((known = { node, facts: classOf(this.#values[node.id]) }));
    return known.facts;
  }

  /** Takes in the inputs as they are now. Returns `false` if a class had to widen, which outdates the programs. */
  update(): boolean {
    if (!this.#read()) return true;
    this.#evaluate();
    this.write();
    let fits = true;
    for (const known of this.#classes) {
      const value = this.#values[known.node.id];
      if (admits(known.facts, value)) continue;
      known.facts = either(known.facts, classOf(value));
      fits = false;
    }
    return fits;
  }

  /** Sets the parameters that the programs have asked for so far. */
  write(): void {
    for (const { node, cast, slot } of this.#slots.values) {
      const { type, convert } = CASTS[cast];
      const value = convert(this.#values[node.id]);
      if (type === 'f64') this.#bytes.setFloat64(slot * PARAMETER_BYTES, value, true);
      else if (type === 'f32') this.#bytes.setFloat32(slot * PARAMETER_BYTES, value, true);
      else this.#bytes.setInt32(slot * PARAMETER_BYTES, value, true);
    }
  }

  copyTo(slab: Int32Array): void {
    const { values } = this.#slots;
    for (let index = 0; index < values.length; index++) {
      const word = wordOf(values[index].slot);
      slab[word] = this.#words[word];
      slab[word + 1] = this.#words[word + 1];
    }
  }

  /** Returns whether any input has changed. */
  #read(): boolean {
    let hasChanged = false;
    for (let index = 0; index < this.#keys.length; index++) {
      const value = this.#inputs[this.#keys[index]];
      const original = this.#originals[index];
      if (typeof value !== typeof original || (!isVariable(value) && value !== original))
        throw this.#refuse(index);
      if (!isVariable(value) || Object.is(Number(value), this.#latest[index])) continue;
      this.#latest[index] = Number(value);
      hasChanged = true;
    }
    return hasChanged;
  }

  #refuse(index: number): Unsupported {
    return new Unsupported(
      `The input ${quote(this.#keys[index])} was replaced after compiling`,
      'Change only numbers and booleans, and keep the type of each',
    );
  }

  #evaluate(): void {
    const values = this.#values;
    for (const node of this.#nodes) {
      if (node.op === 'constant') values[node.id] = node.data;
      else if (node.op === 'input') values[node.id] = this.#latest[this.#keys.indexOf(node.data)];
      else values[node.id] = meaningOf(node)(...node.operands.map(({ id }) => values[id]));
    }
  }
}
