import { admits, classOf, either, type Facts } from '../ir/facts.js';
import type { Node } from '../ir/node.js';
import type { Plan } from '../ir/plan.js';
import { CASTS, type ProgramLayout, MAX_PARAMETERS, PARAMETER_BYTES, wordFor } from '../lowering/layout.js';
import { operationOf } from '../operations/table.js';
import type { Readings } from './readings.js';

/**
 * Computes, in JavaScript, what depends on the inputs alone. Programs are made for the class of each such number,
 * such as "a small positive integer", and a class only ever widens.
 */
export class Uniforms {
  /** The programs' parameters. */
  private readonly words = new Int32Array(wordFor(MAX_PARAMETERS));
  private readonly bytes = new DataView(this.words.buffer);
  private readonly readings: Readings;
  private readonly layout: ProgramLayout;
  private readonly nodes: readonly Node[];
  /** By node number. */
  private readonly values: Float64Array;
  private readonly classes: { readonly node: Node; facts: Facts }[] = [];

  constructor({ nodes }: Plan, readings: Readings, layout: ProgramLayout) {
    this.readings = readings;
    this.layout = layout;
    this.nodes = nodes.filter(({ uniform }) => uniform);
    this.values = new Float64Array(nodes.at(-1)!.id + 1);
    this.evaluate();
  }

  valueOf({ id }: Node): number {
    return this.values[id];
  }

  classOf(node: Node): Facts {
    let known = this.classes.find((each) => each.node === node);
    if (!known) this.classes.push((known = { node, facts: classOf(this.values[node.id]) }));
    return known.facts;
  }

  /** Takes in the inputs as they are now. Returns `false` if a class had to widen, which outdates the programs. */
  update(): boolean {
    return !this.readings.update() || this.recompute();
  }

  /** Sets the parameters that the programs have asked for so far. */
  write(): void {
    for (const { node, cast, parameter } of this.layout.values) {
      const { type, convert } = CASTS[cast];
      const value = convert(this.values[node.id]);
      if (type === 'f64') this.bytes.setFloat64(parameter * PARAMETER_BYTES, value, true);
      else if (type === 'f32') this.bytes.setFloat32(parameter * PARAMETER_BYTES, value, true);
      else this.bytes.setInt32(parameter * PARAMETER_BYTES, value, true);
    }
  }

  copyTo(slab: Int32Array): void {
    const { values } = this.layout;
    for (let index = 0; index < values.length; index++) {
      const word = wordFor(values[index].parameter);
      slab[word] = this.words[word];
      slab[word + 1] = this.words[word + 1];
    }
  }

  private recompute(): boolean {
    this.evaluate();
    this.write();
    const outgrown = this.classes.filter(({ node, facts }) => !admits(facts, this.values[node.id]));
    for (const known of outgrown) known.facts = either(known.facts, classOf(this.values[known.node.id]));
    return outgrown.length === 0;
  }

  private evaluate(): void {
    const { values } = this;
    for (const node of this.nodes) {
      const operands = node.operands.map(({ id }) => values[id]);
      values[node.id] =
        node.op === 'input'
          ? this.readings.valueOf(node.data)
          : operationOf(node).meaning!(node.data, operands);
    }
  }
}
