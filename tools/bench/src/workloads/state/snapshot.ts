import { checkpoint as capturing, load, save } from 'ordo-ecs';
import type { Builder, Size } from '../../harness/types.js';
import { setUp } from '../move/ordo.js';
import { SPOILT, nudge } from './scene.js';

function roundTrip(
  { world, Position, handles, digest }: ReturnType<typeof setUp>,
  out: () => void,
  back: () => void,
) {
  const x = world.field(Position, 'x');
  const [first, second] = handles;
  const step = () => {
    x.set(first, nudge(x.get(first)!));
    out();
    x.set(second, SPOILT);
  };
  return { step, undo: back, digest };
}

export const checkpoint: Builder = (size) => {
  const staged = setUp(size);
  const point = capturing(staged.world);
  return roundTrip(
    staged,
    () => point.capture(),
    () => point.restore(),
  );
};

export const saveAndLoad = (size: Size) => {
  const staged = setUp(size);
  let bytes = save(staged.world);
  return roundTrip(
    staged,
    () => (bytes = save(staged.world)),
    () => load(staged.world, bytes),
  );
};

// Each times one half of the round trip.
export const loading: Builder = (size) => {
  const { step, undo, digest } = saveAndLoad(size);
  return { prepare: step, step: undo, digest };
};

export const saving: Builder = (size) => {
  const { step, undo, digest } = saveAndLoad(size);
  return {
    prepare: undo,
    step,
    digest(into) {
      undo();
      digest(into);
    },
  };
};
