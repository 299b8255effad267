import type { Column, ColumnData, FieldKind } from '@ordo-ecs/archetype/internal';

type Differ = (left: ColumnData, leftAt: number, right: ColumnData, rightAt: number) => boolean;

// One function for each family of arrays, so that none becomes megamorphic.
const floatsDiffer: Differ = (left, i, right, j) => !Object.is(left[i], right[j]);
const integersDiffer: Differ = (left, i, right, j) => left[i] !== right[j];
const booleansDiffer: Differ = (left, i, right, j) => (left[i] === 0) !== (right[j] === 0);
const referencesDiffer: Differ = (left, i, right, j) => !Object.is(left[i], right[j]);

function differOf({ name, arrayType }: FieldKind): Differ {
  if (arrayType === Float32Array || arrayType === Float64Array) return floatsDiffer;
  return arrayType === undefined ? referencesDiffer : name === 'bool' ? booleansDiffer : integersDiffer;
}

/** Whether two cells hold different values. Different bits are not enough: NaN and true each have many spellings. */
export function cellsDiffer(now: Column, row: number, known: Column, place: number): boolean {
  const { stride } = now;
  if (now.width === 4 && stride === 1 && now.lane[row] === known.lane[place]) return false;
  const differ = differOf(now.kind);
  for (let at = 0; at < stride; at++) {
    if (differ(now.data, row * stride + at, known.data, place * stride + at)) return true;
  }
  return false;
}
