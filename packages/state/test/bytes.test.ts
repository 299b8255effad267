import { ArrayCopy, Reader, Writer } from '@ordo-ecs/state';
import { expect, it } from 'vitest';

const readerOf = (bytes) => new Reader(new DataView(bytes.buffer), 0, bytes.length, (fault) => fault);

it('reads back every item that was written', () => {
  const writer = new Writer();
  writer.u32(2 ** 32 - 1);
  writer.sized(() => {
    writer.text('é\ud800!');
    writer.later(2, (index) => Uint8Array.of(7, 8, 9, 10, 11).subarray(0, 5 * index));
    writer.texts(['', 'x'.repeat(70_001)]);
  });
  writer.words(Int32Array.of(-1, 2, 3), 2);
  const reader = readerOf(writer.finish());
  expect(reader.u32()).toBe(2 ** 32 - 1);
  const inner = reader.sized();
  expect([inner.text(), [...inner.blob()], [...inner.blob()]]).toEqual(['é\ud800!', [], [7, 8, 9, 10, 11]]);
  expect([inner.text(), inner.text().length, inner.isDone]).toEqual(['', 70_001, true]);
  expect([[...reader.words()], reader.isDone]).toEqual([[-1, 2], true]);
});

it('writes a block as it was before user code ran', () => {
  const writer = new Writer();
  const live = Int32Array.of(1);
  writer.later(1, () => (live.fill(2), new Uint8Array(0)));
  writer.words(live);
  expect([...new Int32Array(writer.finish().buffer)]).toEqual([0, 1, 1]);
});

it('refuses 4 GiB before it asks for the memory', () => {
  const texts = new Array(3000).fill('x'.repeat(1_000_000));
  expect(() => new Writer().texts(texts)).toThrow(/under 4 GiB/);
});

it('believes no count without its bytes', () => {
  for (const item of ['text', 'blob', 'words', 'sized']) {
    expect(() => readerOf(Uint8Array.of(0, 0, 0, 64))[item]()).toThrow(/past its end/);
  }
});

it('puts the start of an array back into a larger or smaller one', () => {
  const live = Int32Array.from({ length: 100 }, (_, index) => index);
  const copy = new ArrayCopy(live);
  copy.capture(live, 3);
  for (const other of [new Int32Array(3), new Int32Array(500)]) {
    copy.restore(other);
    expect([...other.subarray(0, 3)]).toEqual([0, 1, 2]);
  }
});
