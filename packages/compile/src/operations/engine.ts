import { template } from '@ordo-ecs/codegen';

type Compute = (...operands: number[]) => number;

/**
 * The engine's own function for `%`, `**` or a name in `Math`, for four rows at a time. The rows that are wanted, and
 * four f64s for each operand, are at these byte offsets from the address that it is given. A template, so that each
 * copy calls one function and boxes nothing.
 */
// prettier-ignore
export const bindEngine = /* @__PURE__ */ template(function (
  name: string, arity: number, buffer: ArrayBufferLike, wantedAt: number, operandsAt: number,
) {
  const words = new Int32Array(buffer);
  const numbers = new Float64Array(buffer);
  const kind = ['%', '**'].indexOf(name);
  const compute = Math[name as 'hypot'] as Compute;
  return (area: number) => {
    for (let row = 0; row < 4; row++) {
      if (words[((area + wantedAt) >>> 2) + row] === 0) continue;
      const at = ((area + operandsAt) >>> 3) + row;
      const a = numbers[at];
      const b = numbers[at + 4];
      if (kind === 0) numbers[at] = a % b;
      else if (kind === 1) numbers[at] = a ** b;
      else if (arity === 1) numbers[at] = compute(a);
      else if (arity === 2) numbers[at] = compute(a, b);
      else if (arity === 3) numbers[at] = compute(a, b, numbers[at + 8]);
      else numbers[at] = Reflect.apply(compute, undefined, numbers.slice(at, at + 4 * arity).filter((_, index) => index % 4 === 0));
    }
    return 0;
  };
});

/** The name under which a program imports such a function. */
export const engineImport = (name: string, arity: number): string => `${name} ${arity}`;
