import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Store, Table, TypedColumn } from '@ordo-ecs/archetype/internal';
import { template } from '@ordo-ecs/codegen';
import { type Slab, wasm } from '@ordo-ecs/kernel/internal';
import type { Node, Place } from '../ir/node.js';
import { effectsOf, type Plan } from '../ir/plan.js';
import { type ProgramLayout, wordFor } from '../lowering/layout.js';
import type { Uniforms } from './uniforms.js';

/**
 * Copies the numbers at some positions to some rows, which are counted from `to`. With a `step` of 0, one number serves
 * every position. A template, so that each place's copy meets one type of array.
 */
// prettier-ignore
const bindCopy = /* @__PURE__ */ template(function (stride: number, step: number) {
  return (source: TypedColumn, from: number, positions: Int32Array, count: number, target: TypedColumn, to: number, rows: Int32Array) => {
    for (let index = 0; index < count; index++)
      target[to + rows[index] * stride] = source[step === 0 ? from : from + positions[index]];
  };
});

/** The new values of one place. */
interface Given {
  readonly place: Place;
  readonly copy: ReturnType<typeof bindCopy.shared>;
  /** For a value that is the same for all. The others wait in a column of the slab, by position. */
  readonly uniform: Node | undefined;
  /** The slab, or one cell, in the array type of the field. */
  source: TypedColumn | undefined;
  first: number;
}

/** The values that a callback gives to what its transformer adds. */
export class NewValues {
  private readonly given: readonly Given[];
  private readonly staged: readonly {
    readonly given: Given;
    readonly word: number;
    readonly width: number;
  }[];
  private readonly uniforms: Uniforms;
  private slab: Slab | undefined = undefined;

  constructor({ specialiser }: Store, plan: Plan, layout: ProgramLayout, uniforms: Uniforms) {
    const givenTo = (place: Place, uniform?: Node): Given => {
      const copy = specialiser.copy(bindCopy)(place.stride, uniform ? 0 : 1);
      return { place, copy, uniform, source: undefined, first: 0 };
    };
    this.staged = [...layout.staged].map(([place, parameter]) => ({
      given: givenTo(place),
      word: wordFor(parameter),
      width: wasm.widthOf(place.storage),
    }));
    const filled = effectsOf(plan, 'fill').map(({ place, operands }) => givenTo(place, operands[0]));
    this.given = [...this.staged.map(({ given }) => given), ...filled];
    this.uniforms = uniforms;
  }

  /** Whether any differs from entity to entity. */
  get vary(): boolean {
    return this.staged.length > 0;
  }

  bind(slab: Slab | undefined): void {
    if (slab !== this.slab) for (const { given } of this.staged) given.source = undefined;
    this.slab = slab;
  }

  /** In words. */
  measure(positions: number): number {
    let size = 0;
    for (let index = 0; index < this.staged.length; index++)
      size += (positions >> 2) * this.staged[index].width;
    return size;
  }

  lay(words: Int32Array, at: number, positions: number): void {
    for (let index = 0; index < this.staged.length; index++) {
      const { given, word, width } = this.staged[index];
      words[word] = 4 * at;
      given.first = (4 * at) / width;
      at += (positions >> 2) * width;
    }
  }

  /** Those that are given values, of one component or of all. */
  placesOf(component?: AnyComponent): Place[] {
    return this.given
      .map(({ place }) => place)
      .filter(({ owner }) => (component ?? owner.component) === owner.component);
  }

  /** The number that an accepted position is to get in one of the places. */
  at(place: Place, position: number): number {
    let index = 0;
    while (this.given[index].place !== place) index++;
    const given = this.given[index];
    return this.sourceOf(given)[given.uniform ? 0 : given.first + position];
  }

  /** Gives rows of a table, from `base` on, the values that a component is to have at some positions, from `start` on. */
  // prettier-ignore
  copy(component: AnyComponent, start: number, positions: Int32Array, count: number, table: Table, base: number, rows: Int32Array): void {
    for (let index = 0; index < this.given.length; index++) {
      const given = this.given[index];
      const { owner, field, stride, element } = given.place;
      if (owner.component !== component) continue;
      const target = table.columnsOf(component)![field].data as TypedColumn;
      const from = given.uniform ? 0 : given.first + start;
      given.copy(this.sourceOf(given), from, positions, count, target, base * stride + element, rows);
    }
  }

  private sourceOf(given: Given): TypedColumn {
    const { place, uniform } = given;
    const arrayType = place.owner.component.fields[place.field].kind.arrayType as Int32ArrayConstructor;
    given.source ??= uniform ? new arrayType(1) : new arrayType(this.slab!.buffer);
    if (uniform) given.source[0] = this.uniforms.valueOf(uniform);
    return given.source;
  }
}
