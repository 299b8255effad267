import { choiceOption, integerOption } from '@ordo-ecs/core';
import { FieldDefinition, INVALID } from '../fields/kind.js';
import type { FieldKind, TypedColumn } from '../fields/kind.js';
import { SCALARS } from '../fields/scalars.js';
import type { ArrayType, NumberType } from '../schema/types.js';
import { arrayParts } from './array-parts.js';
import { bindAssign } from './array-view.js';
import { STRIDED } from './strided.js';

const MAX_LENGTH = 65_536;

export function arrayKind(element: FieldKind, length: number): FieldKind {
  const arrayType = element.arrayType!;
  const assignCold = bindAssign.shared(length);
  return {
    name: 'array',
    details: [element.name, length],
    arrayType,
    stride: length,
    isNumber: false,
    initial: Object.freeze(new Array<number>(length).fill(0)),
    expected: `an array of ${length} numbers`,
    toCell(value) {
      const cell = new arrayType(length);
      return assignCold(cell, 0, value) ? cell : INVALID;
    },
    keeps: (values: Iterable<never>) => Array.from(values).every(element.keeps),
    defaultOf: (cell) => Object.freeze(Array.from(cell as TypedColumn)),
    strided: STRIDED,
    accessor(copy) {
      const set = copy(bindAssign)(length);
      return {
        get: (data, row) => Array.from((data as TypedColumn).subarray(row * length, (row + 1) * length)),
        set,
        parts: arrayParts(length, set, copy),
      };
    },
  };
}

class ArrayField<T extends NumberType> extends FieldDefinition implements ArrayType<T> {
  readonly element: T;
  readonly length: number;
  readonly kind: FieldKind;

  constructor(element: T, length: number) {
    super();
    const numeric = Object.values(SCALARS).filter(({ isNumber, name }) => isNumber && name !== 'entity');
    this.element = choiceOption(
      'The type of array()',
      element,
      numeric.map(({ name }) => name as T),
    );
    this.length = integerOption('The length of array()', length, 1, MAX_LENGTH);
    this.kind = arrayKind(SCALARS[element], length);
    Object.freeze(this);
  }
}

/** A field that holds `length` numbers, zeros by default. Its column holds them row after row. */
export function array<T extends NumberType>(element: T, length: number): ArrayType<T> {
  return new ArrayField(element, length);
}
