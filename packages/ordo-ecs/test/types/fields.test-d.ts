import { array, component, enumOf, has, insert, optional, read, take, watch, write } from 'ordo-ecs';
import type { AnyComponent, Entity, ReadView, Status, Tag } from 'ordo-ecs';
import { expectTypeOf, test } from 'vitest';
import { Frozen, Model, Position, entity, mesh, world } from './scene.js';

type State = 'idle' | 'chase';
const Brain = component('Brain', { state: enumOf('idle', 'chase') }, { defaults: { state: 'chase' } });
const Placed = component('Placed', { matrix: array('f32', 16) });

test('an enum is the union of its variants', () => {
  expectTypeOf(world.get(entity, Brain)!.state).toEqualTypeOf<State>();
  expectTypeOf(world.field(Brain, 'state').get(entity)).toEqualTypeOf<State | undefined>();
  expectTypeOf<ReadView<typeof Brain>['state']>().toEqualTypeOf<State>();
  world.query(write(Brain)).eachChunk((_, { state }) => expectTypeOf(state[0]).toEqualTypeOf<number>());
});

test('an unknown variant does not compile', () => {
  // @ts-expect-error: in values
  Brain.with({ state: 'fly' });
  // @ts-expect-error: in an update
  world.addComponent(entity, Brain, { state: 'fly' });
  // @ts-expect-error: by field
  world.field(Brain, 'state').set(entity, 'fly');
  // @ts-expect-error: through a view
  world.query(write(Brain)).each((_, brain) => (brain.state = 'fly'));
  // @ts-expect-error: in a comparison
  world.query(read(Brain)).scan((_, brain) => brain.state === 'fly');
  // @ts-expect-error: as a default
  component('Bad', { state: enumOf('idle') }, { defaults: { state: 'fly' } });
  // @ts-expect-error: an index is no variant
  Brain.with({ state: 0 });
});

test('an array field is given as an array, a typed array or an array view', () => {
  world.query(read(Placed)).each((_, placed) => {
    for (const matrix of [[1, 2], [1, 2] as const, new Float64Array(16), placed.matrix]) {
      Placed.with({ matrix });
      world.addComponent(entity, Placed, { matrix });
      world.field(Placed, 'matrix').set(entity, matrix);
    }
    Placed.with(placed);
    expectTypeOf([...placed.matrix]).toEqualTypeOf<number[]>();
    placed.matrix.copyTo(new Float32Array(32), 16);
  });
  component('Tint', { rgb: array('u8', 3) }, { defaults: { rgb: [1, 2, 3] } });
  // @ts-expect-error: a number is no array
  Placed.with({ matrix: 1 });
  // @ts-expect-error: strings are no numbers
  Placed.with({ matrix: ['1'] });
  // @ts-expect-error: only numeric types
  array('bool', 2);
});

test('a writable view assigns an array field, and its column is a typed array', () => {
  const Local = component('Local', { matrix: array('f32', 16) });
  world.query(write(Placed), read(Local)).each((_, placed, local) => {
    placed.matrix.set(0, local.matrix.get(0));
    placed.matrix = local.matrix;
    placed.matrix.copyFrom([1, 2]);
    placed.matrix.copyFrom(new Float32Array(16));
  });
  world.transform(insert(Placed)).each((_, placed) => placed.matrix.set(0, 1));
  world.get(entity, Placed)!.matrix.set(0, 1);
  world.query(write(Placed)).eachChunk((_, { matrix }) => expectTypeOf(matrix).toExtend<Float32Array>());
  world.query(read(Placed)).eachChunk((_, { matrix }) => new Float32Array(16).set(matrix.subarray(0, 16)));
});

test('a write to a read-only array view does not compile', () => {
  // @ts-expect-error: read
  world.query(read(Placed)).each((_, placed) => placed.matrix.set(0, 1));
  // @ts-expect-error: the whole field
  world.query(read(Placed)).each((_, placed) => placed.matrix.copyFrom([1]));
  // @ts-expect-error: optional
  world.query(has(Frozen), optional(read(Placed))).each((_, placed) => placed?.matrix.set(0, 1));
  // @ts-expect-error: all the views of a scan
  world.query(write(Placed)).scan((_, placed) => void placed.matrix.set(0, 1));
  // @ts-expect-error: take
  world.transform(take(Placed)).each((_, placed) => void placed.matrix.set(0, 1));
  // @ts-expect-error: a watcher
  watch(world, read(Placed)).poll({ added: (_, placed) => placed.matrix.set(0, 1) });
  // @ts-expect-error: an array view has no indices
  world.query(write(Placed)).each((_, placed) => (placed.matrix[0] = 1));
});

test('the storage changes no type', () => {
  const Sparse = component('Sparse', { x: 'f32', y: 'f32' }, { storage: 'sparse' });
  expectTypeOf(Sparse).toEqualTypeOf(Position);
  const Marked = component('Marked', {}, { storage: 'sparse' });
  expectTypeOf(Marked).toEqualTypeOf<Tag>();
  world.query(read(Marked), read(Sparse)).each((_, sparse) => expectTypeOf(sparse.x).toEqualTypeOf<number>());
  // @ts-expect-error: no such storage
  component('Bad', {}, { storage: 'dense' });
});

test('read and write take any component', () => {
  const count = (C: AnyComponent) => world.query(read(C)).count() + world.query(write(C)).count();
  expectTypeOf([Position, Frozen, Model].map(count)).toEqualTypeOf<number[]>();
});

test('a queued batch is typed as its prefab is', () => {
  const commands = world.commands();
  const status = commands.spawn(world.prefab(Position, Frozen, Brain), 2, (made, position, brain) => {
    expectTypeOf([made, position.x, brain.state] as const).toEqualTypeOf<readonly [Entity, number, State]>();
  });
  expectTypeOf(status).toEqualTypeOf<Status>();
  expectTypeOf(commands.willDestroy(entity)).toEqualTypeOf<boolean>();
  commands.spawn(world.prefab(Position), 2);
  commands.spawn(world.prefab(Model), 2, (_, model) => (model.mesh = mesh));
  // @ts-expect-error: nothing sets the mesh
  commands.spawn(world.prefab(Model), 2);
});
