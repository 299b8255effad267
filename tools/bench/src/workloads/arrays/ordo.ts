// Ways to copy each entity's matrix.
import { World, array, component, read, write } from 'ordo-ecs';
import type { Digest } from '../../harness/digest.js';
import { pick } from '../../harness/random.js';
import type { Builder, Size } from '../../harness/types.js';

const LENGTH = 16;

const matricesOf = ({ entities }: Size) =>
  Float32Array.from({ length: entities * LENGTH }, (_, i) => pick(100, i, 1));

function digestMatrices(into: Digest, values: Float32Array): void {
  const records = Array.from({ length: LENGTH }, (_, index) => into.field(`m${index}`));
  values.forEach((value, i) => records[i % LENGTH](Math.floor(i / LENGTH), value));
}

function setUp(size: Size) {
  const Local = component('Local', { matrix: array('f32', LENGTH) });
  const Global = component('Global', { matrix: array('f32', LENGTH) });
  const world = new World({ capacity: size.entities, components: [Local, Global] });
  const values = matricesOf(size);
  for (let at = 0; at < values.length; at += LENGTH)
    world.spawn(Local.with({ matrix: values.subarray(at, at + LENGTH) }), Global);
  const digest = (into: Digest) =>
    world.query(read(Global)).eachChunk(({ count }, { matrix }) => {
      digestMatrices(
        into,
        Float32Array.from({ length: count * LENGTH }, (_, i) => matrix[i]),
      );
    });
  return { locals: world.query(read(Local)), pairs: world.query(write(Global), read(Local)), digest };
}

export const assign: Builder = (size) => {
  const { pairs, digest } = setUp(size);
  const step = () =>
    pairs.each((_entity, global, local) => {
      global.matrix = local.matrix;
    });
  return { step, digest };
};

export const elements: Builder = (size) => {
  const { pairs, digest } = setUp(size);
  const step = () =>
    pairs.each((_entity, { matrix: to }, { matrix: from }) => {
      for (let i = 0; i < LENGTH; i++) to.set(i, from.get(i));
    });
  return { step, digest };
};

export const copyTo: Builder = (size) => {
  const { locals } = setUp(size);
  const out = new Float32Array(size.entities * LENGTH);
  const step = () => {
    let offset = 0;
    locals.each((_entity, local) => {
      local.matrix.copyTo(out, offset);
      offset += LENGTH;
    });
  };
  return { step, digest: (into) => digestMatrices(into, out) };
};

export const raw: Builder = (size) => {
  const from = matricesOf(size);
  const to = new Float32Array(from.length);
  const { entities } = size;
  const step = () => {
    for (let row = 0; row < entities; row++) {
      const start = row * LENGTH;
      for (let i = 0; i < LENGTH; i++) to[start + i] = from[start + i];
    }
  };
  return { step, digest: (into) => digestMatrices(into, to) };
};
