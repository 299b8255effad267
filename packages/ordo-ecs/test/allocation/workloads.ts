import {
  array,
  component,
  despawn,
  ensure,
  enumOf,
  has,
  insert,
  object,
  optional,
  read,
  remove,
  take,
  without,
  write,
} from 'ordo-ecs';
import { ORDER_WORKLOADS } from './order-workloads.js';
import { RELATION_WORKLOADS } from './relation-workloads.js';
import { SPATIAL_WORKLOADS } from './spatial-workloads.js';
import { SYSTEM_WORKLOADS } from './system-workloads.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Velocity = component('Velocity', { x: 'f32', y: 'f32' });
const Heat = component('Heat', { degrees: 'f64' }, { defaults: { degrees: 0.5 } });
const Label = component('Label', {
  text: 'string',
  shown: 'bool',
  owner: 'entity',
  count: 'u32',
  mesh: object(),
});
const Frozen = component('Frozen');
const Stun = component('Stun', { seconds: 'f32' }, { storage: 'sparse', defaults: { seconds: 0.5 } });
const Mark = component('Mark', {}, { storage: 'sparse' });
const Brain = component('Brain', { state: enumOf('idle', 'chase', 'flee') });
const Route = component(
  'Route',
  { from: array('f32', 3), to: array('f32', 3) },
  { defaults: { from: [0.5, 1.5, 2.5] } },
);

export const COMPONENTS = [Position, Velocity, Heat, Label, Frozen, Stun, Mark, Brain, Route];
export const ENTITIES = 10_000;

export function populate(world) {
  const entities = new Int32Array(ENTITIES);
  let count = 0;
  world
    .prefab(Position, Velocity.with({ x: 0.25, y: 0.5 }))
    .spawn(ENTITIES, (entity) => (entities[count++] = entity));
  return entities;
}

/** Where results go. A fraction in a variable of a closure would itself be boxed. */
const total = new Float64Array(1);

/** Each takes a world and its entities, and returns a step that leaves the same entities alive. */
export const WORKLOADS = {
  ...SYSTEM_WORKLOADS,
  ...SPATIAL_WORKLOADS,
  ...ORDER_WORKLOADS,
  ...RELATION_WORKLOADS,
  'each-10000x2'(world) {
    const [movers, placed] = [world.query(write(Position), read(Velocity)), world.query(read(Position))];
    const move = (_, position, velocity) => {
      position.x += velocity.x;
      position.y += velocity.y;
    };
    const sum = (_, position) => {
      total[0] += position.x;
    };
    return () => {
      movers.each(move);
      placed.each(sum);
    };
  },
  'add-remove-20000'(world, entities) {
    let seed = 1;
    const picks = Int32Array.from(
      { length: 20_000 },
      () => entities[(seed = (seed * 48_271) % 0x7fffffff) % ENTITIES],
    );
    return () => {
      for (let turn = 0; turn < picks.length; turn++) {
        const toggled = turn % 3 === 0 ? Frozen : Heat;
        if (world.has(picks[turn], toggled)) world.removeComponent(picks[turn], toggled);
        else world.addComponent(picks[turn], toggled);
      }
    };
  },
  'add-fractions'(world, entities) {
    // A literal would share its shape with the schema above, whose strings make V8 box these fields.
    const heat = Object.assign(new (class {})(), { degrees: 0.5 });
    const position = Object.assign(new (class {})(), { x: 0.5, y: 0.5 });
    return () => {
      for (let index = 0; index < ENTITIES; index++) {
        position.x = heat.degrees = index + 0.25;
        world.addComponent(entities[index], Heat, heat);
        world.addComponent(entities[index], Position, position);
        world.removeComponent(entities[index], Heat);
      }
    };
  },
  'add-other-types'(world, entities) {
    const label = { text: 'text', shown: true, owner: entities[0], count: 2 ** 32 - 1, mesh: {} };
    return () => {
      for (let index = 0; index < ENTITIES; index++) world.addComponent(entities[index], Label, label);
      for (let index = 0; index < ENTITIES; index++) world.removeComponent(entities[index], Label);
    };
  },
  'create-destroy'(world) {
    const made = new Int32Array(ENTITIES);
    return () => {
      for (let index = 0; index < ENTITIES; index++) made[index] = world.create();
      for (let index = 0; index < ENTITIES; index += 2) world.addComponent(made[index], Heat);
      for (let index = 0; index < ENTITIES; index++) world.destroy(made[index]);
    };
  },
  'field-fractions'(world, entities) {
    const [x, speed] = [world.field(Position, 'x'), world.field(Velocity, 'x')];
    return () => {
      for (let index = 0; index < ENTITIES; index++)
        x.set(entities[index], x.get(entities[index]) + speed.get(entities[index]));
    };
  },
  'field-in-loop'(world) {
    const [x, movers] = [world.field(Position, 'x'), world.query(read(Velocity))];
    const move = (entity, velocity) => {
      x.set(entity, x.get(entity) + velocity.x);
    };
    return () => movers.each(move);
  },
  'each-after-reorder'(world, entities) {
    const query = world.query(write(Position), optional(read(Heat)));
    const warm = (_, position, heat) => {
      if (heat) position.x += heat.degrees;
    };
    return () => {
      for (let index = ENTITIES - 1; index >= 0; index -= 3) world.addComponent(entities[index], Heat);
      query.each(warm);
      for (let index = 0; index < ENTITIES; index += 3) world.removeComponent(entities[index], Heat);
      query.each(warm);
    };
  },
  'each-chunk'(world) {
    const movers = world.query(write(Position), read(Velocity));
    const move = (chunk, position, velocity) => {
      for (let row = 0; row < chunk.count; row++) position.x[row] += velocity.x[row];
    };
    return () => movers.eachChunk(move);
  },
  'scan-count'(world) {
    const [placed, thawed] = [world.query(read(Position)), world.query(without(Frozen))];
    const isFirst = (_, position) => position.x < 0.5;
    const search = (_, position) => placed.scan(isFirst) === undefined || position.x > 0.5;
    const tally = () => {
      total[0]++;
    };
    return () => {
      placed.scan(search);
      thawed.scan(tally);
      thawed.each(tally);
      total[0] = placed.count() + thawed.count();
    };
  },
  'transformer-run'(world) {
    const [heat, cool] = [world.transform(has(Position), insert(Heat)), world.transform(remove(Heat))];
    return () => {
      heat.run();
      heat.run();
      cool.run();
    };
  },
  'transformer-each'(world) {
    const [heat, cool] = [
      world.transform(read(Velocity), insert(Heat)),
      world.transform(write(Position), take(Heat)),
    ];
    const give = (_, velocity, given) => {
      given.degrees = velocity.x;
    };
    const absorb = (_, position, taken) => {
      position.x += taken.degrees;
    };
    return () => {
      heat.each(give);
      cool.each(absorb);
    };
  },
  'transformer-where'(world) {
    const [heat, cool] = [world.transform(read(Velocity), ensure(Heat)), world.transform(take(Heat))];
    const give = (entity, velocity, given) => {
      given.degrees += velocity.x;
      return entity % 3 !== 0;
    };
    const isEven = (entity, taken) => taken.degrees > 0 && entity % 2 === 0;
    return () => {
      heat.where(give);
      cool.where(isEven);
    };
  },
  'prefab-despawn'(world) {
    const [sparks, burnOut] = [
      world.prefab(Position, Heat.with({ degrees: 1.5 })),
      world.transform(has(Heat), despawn()),
    ];
    const place = (_, position, heat) => {
      position.x = heat.degrees;
    };
    return () => {
      sparks.spawn(ENTITIES / 2, place);
      sparks.spawn(ENTITIES / 2);
      burnOut.run();
    };
  },
  'sparse-calls'(world, entities) {
    const seconds = world.field(Stun, 'seconds');
    return () => {
      for (let index = 0; index < ENTITIES; index += 3) world.addComponent(entities[index], Stun);
      for (let index = 0; index < ENTITIES; index++) {
        if (!world.has(entities[index], Stun)) continue;
        seconds.set(entities[index], seconds.get(entities[index]) + 0.25);
        world.removeComponent(entities[index], Stun);
      }
    };
  },
  'sparse-loops'(world, entities) {
    for (let index = 0; index < ENTITIES; index += 2) world.addComponent(entities[index], Stun);
    for (let index = 0; index < ENTITIES; index += 500) world.addComponent(entities[index], Mark);
    const stunned = world.query(read(Velocity), write(Stun), without(Mark));
    const all = world.query(write(Position), optional(read(Stun)));
    const rare = world.query(has(Mark));
    const wear = (_, velocity, stun) => {
      stun.seconds += velocity.x;
    };
    const drift = (_, position, stun) => {
      if (stun) position.x += stun.seconds;
    };
    const isOver = (_, velocity, stun) => stun.seconds < velocity.x;
    return () => {
      stunned.each(wear);
      all.each(drift);
      stunned.scan(isOver);
      total[0] = rare.count() + stunned.count();
    };
  },
  'sparse-transformers'(world) {
    const stun = world.transform(read(Velocity), without(Stun), insert(Stun));
    const extend = world.transform(has(Velocity), ensure(Stun), insert(Mark));
    const wake = world.transform(take(Stun), remove(Mark));
    const pick = (entity, velocity, given) => {
      given.seconds = velocity.x;
      return entity % 3 === 0;
    };
    const lengthen = (_, held) => {
      held.seconds += 0.25;
    };
    return () => {
      stun.where(pick);
      extend.each(lengthen);
      wake.run();
    };
  },
  'sparse-prefab-despawn'(world) {
    const [sparks, burnOut] = [world.prefab(Position, Stun, Mark), world.transform(has(Mark), despawn())];
    const place = (_, position, stun) => {
      stun.seconds += position.x;
    };
    return () => {
      sparks.spawn(ENTITIES / 2, place);
      burnOut.run();
    };
  },
  'enum-fields'(world, entities) {
    world.transform(insert(Brain)).run();
    const [brains, state, values] = [
      world.query(write(Brain)),
      world.field(Brain, 'state'),
      { state: 'flee' },
    ];
    const think = (_, brain) => {
      brain.state = brain.state === 'idle' ? 'chase' : 'idle';
    };
    return () => {
      brains.each(think);
      for (let index = 1; index < ENTITIES; index++) {
        state.set(entities[index - 1], state.get(entities[index]));
        world.addComponent(entities[index], Brain, values);
      }
    };
  },
  'array-fields'(world) {
    const [plan, forget] = [world.transform(has(Position), insert(Route)), world.transform(remove(Route))];
    const [routes, out] = [world.query(write(Route)), new Float32Array(3)];
    const start = (_, route) => {
      route.to = route.from;
    };
    const follow = (_, route) => {
      route.to.set(0, route.from.get(1) + route.to.length);
      route.to.copyTo(out);
      route.from = out;
    };
    return () => {
      plan.each(start);
      routes.each(follow);
      forget.run();
    };
  },
};

/** Steps that do allocate, to show that the meter can tell. */
export const CONTROLS = {
  'object-per-row'(world) {
    const [placed, kept] = [world.query(read(Position)), [{}]];
    const keep = (_, position) => {
      kept[0] = { x: position.x };
    };
    return () => placed.each(keep);
  },
  'object-per-call'() {
    const kept = [{}];
    return () => (kept[0] = {});
  },
  'buffer-per-call'() {
    const kept = [{}];
    return () => (kept[0] = new Float32Array(1000));
  },
};
