import { Specialiser, template } from '@ordo-ecs/codegen';
import { afterEach, expect, test, vi } from 'vitest';

const bindSum = template((a) => (b) => a + b, '(a) => (b) => a + b');

afterEach(() => void vi.unstubAllGlobals());

test('a copy is compiled from the text', () => {
  const specialiser = new Specialiser();
  expect(specialiser.copy(bindSum)).not.toBe(bindSum.shared);
  expect(specialiser.copy({ ...bindSum, source: '(a) => (b) => a * b' })(3)(4)).toBe(12);
});

test('a broken text is an error', () => {
  expect(() => new Specialiser().copy({ ...bindSum, source: '}' })).toThrow(SyntaxError);
});

test('the template itself serves once code generation is refused, which is not tried again', () => {
  const specialiser = new Specialiser();
  specialiser.copy(bindSum);
  const refuse = vi.fn(function () {
    throw new EvalError('refused');
  });
  vi.stubGlobal('Function', refuse);
  const copies = [specialiser.copy(bindSum), specialiser.copy(bindSum)];
  vi.unstubAllGlobals();
  expect(copies).toEqual([bindSum.shared, bindSum.shared]);
  expect(refuse).toHaveBeenCalledTimes(1);
});
