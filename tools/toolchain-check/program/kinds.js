// Sparse components, enum and array fields, and compiled callbacks, run by a schedule.
import {
  array,
  compile,
  component,
  enumOf,
  insert,
  load,
  optional,
  read,
  save,
  schedule,
  take,
  unwrap,
  without,
  write,
} from 'ordo-ecs';

const Brain = component('Brain', { state: enumOf('idle', 'chase', 'flee'), fear: 'f32' });
const Pose = component('Pose', { matrix: array('f32', 4) });
const Stunned = component('Stunned', { ticks: 'u8' }, { storage: 'sparse' });

function setUp(world) {
  world.prefab(Brain, Pose).spawn(3000, (entity, brain, pose) => {
    brain.fear = world.slotOf(entity) % 11;
    pose.matrix.copyFrom([1, 0, 0, brain.fear]);
  });

  // A tool may rewrite these callbacks into something that does not compile, but the result must be the same.
  const think = compile(world.query(write(Brain), without(Stunned)), { dt: 0 }, (entity, brain, { dt }) => {
    brain.fear = (brain.fear + dt * 50) % 10;
    brain.state = brain.fear > 7 ? 'flee' : brain.fear > 3 ? 'chase' : 'idle';
  });
  const stun = compile(
    world.transform(read(Brain), without(Stunned), insert(Stunned)),
    (entity, brain, stunned) => {
      stunned.ticks = brain.fear ** 2 / 20;
      return brain.state === 'flee' && (entity & 3) === 0;
    },
  );

  const game = schedule(world);
  game.add('think', ({ dt }) => think.run({ dt }));
  game.add('stun', () => stun.run());
  game.add('pose', () =>
    world.query(read(Brain), write(Pose), optional(write(Stunned))).each((entity, brain, pose, stunned) => {
      if (stunned) stunned.ticks--;
      const [first, ...others] = pose.matrix;
      if (brain.state === 'chase') pose.matrix = [...others, first + 1];
    }),
  );
  game.add('wake', () => world.transform(take(Stunned)).where((entity, { ticks }) => ticks === 0), {
    after: 'pose',
  });

  return (tick) => {
    unwrap(game.tick());
    if (tick === 30) unwrap(load(world, save(world)));
  };
}

export const kinds = { components: [Brain, Pose, Stunned], setUp };
