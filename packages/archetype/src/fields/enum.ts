import { template } from '@ordo-ecs/codegen';
import { describeValue, integerOption, requireOption } from '@ordo-ecs/core';
import type { EnumType } from '../schema/types.js';
import { FieldDefinition, INVALID } from './kind.js';
import type { Accessor, FieldKind } from './kind.js';
import { SCALARS } from './scalars.js';

const MAX_VARIANTS = 65_536;

/** A template. The first variants are constants, so that assigning a literal costs no look-up in a hot loop. */
// prettier-ignore
const bindEnum = /* @__PURE__ */ template(function (
  variants: readonly string[], indexOf: (value: unknown) => number,
  a: string, b: string, c: string, d: string, e: string, f: string, g: string, h: string,
): Accessor {
  return {
    get: (data, row) => variants[data[row] as number],
    set(data, row, value) {
      const index =
        value === a ? 0 : value === b ? 1 : value === c ? 2 : value === d ? 3 :
        value === e ? 4 : value === f ? 5 : value === g ? 6 : value === h ? 7 : indexOf(value);
      if (index >= 0) data[row] = index;
      return index >= 0;
    },
  };
});

export function enumKind(variants: readonly string[]): FieldKind {
  const indices = new Map<unknown, number>(variants.map((variant, index) => [variant, index]));
  const indexOf = (value: unknown) => indices.get(value) ?? -1;
  const [a, b = a, c = a, d = a, e = a, f = a, g = a, h = a] = variants;
  const shown = variants.slice(0, 12).map(describeValue).join(', ');
  const { arrayType } = variants.length > 256 ? SCALARS.u16 : SCALARS.u8;
  return {
    name: 'enum',
    details: variants,
    arrayType,
    stride: 1,
    isNumber: false,
    initial: a,
    expected: `one of ${shown}${variants.length > 12 ? ', …' : ''}`,
    toCell: (value) => indices.get(value) ?? INVALID,
    keeps: () => true,
    // A copy, because V8 does not inline reads of a frozen array.
    accessor: (copy) => copy(bindEnum)([...variants], indexOf, a, b, c, d, e, f, g, h),
  };
}

class EnumField extends FieldDefinition {
  readonly variants: readonly string[];
  readonly kind: FieldKind;

  constructor(variants: readonly string[]) {
    super();
    integerOption('The number of variants of enumOf()', variants.length, 1, MAX_VARIANTS);
    const seen = new Set<string>();
    for (const variant of variants) {
      const isNew = typeof variant === 'string' && !seen.has(variant);
      requireOption(isNew, 'Each argument of enumOf()', variant, 'a string that is given once');
      seen.add(variant);
    }
    this.variants = Object.freeze(variants);
    this.kind = enumKind(variants);
    Object.freeze(this);
  }
}

/** A field that holds one of these strings, the first by default. Its column holds their indices. */
export function enumOf<const V extends readonly string[]>(
  ...variants: V
): EnumType<V[number], number extends V['length'] ? 'u8' | 'u16' : '256' extends keyof V ? 'u16' : 'u8'> {
  return new EnumField(variants);
}
