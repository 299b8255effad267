import { murmur3 } from '@ordo-ecs/state';
import { expect, it } from 'vitest';

// SMHasher's verification: the keys [], [0], [0, 1]… with the seeds 256, 255, 254…, and then their digests.
it.each([0, 1, 4])(
  "gives SMHasher's published value for MurmurHash3_x86_128, from byte offset %i",
  (offset) => {
    const key = Uint8Array.from({ length: 256 + offset }, (_, index) => index - offset).subarray(offset);
    const digests = new Int32Array(4 * 256);
    for (let length = 0; length < 256; length++)
      digests.set(murmur3(key.subarray(0, length), 256 - length), 4 * length);
    expect(murmur3(new Uint8Array(digests.buffer))[0] >>> 0).toBe(0xb3ece62a);
  },
);
