// Systems of other kinds than the game's, written as one would without a thought for SIMD.
import { component, enumOf, optional, read, write, type Entity, type Query, type World } from 'ordo-ecs';
import { pick } from '../../harness/random.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Brain = component('Brain', {
  state: enumOf('idle', 'chase', 'attack', 'flee'),
  timer: 'u8',
  stamina: 'i16',
});
const Orbit = component('Orbit', { angle: 'f32', radius: 'f32', speed: 'f32' });
const Health = component('Health', { points: 'i32', incoming: 'u16' });
const Armour = component('Armour', { factor: 'f32' });
const Shield = component('Shield', { charge: 'i32' }, { storage: 'sparse' });
const Homing = component('Homing', { target: 'entity', vx: 'f32', vy: 'f32' });
const Cell = component('Cell', { alive: 'bool', next: 'bool', left: 'entity', right: 'entity' });
const Timer = component('Timer', { ticks: 'i32', a: 'f32', b: 'f32' });

export const COMPONENTS = [Position, Brain, Orbit, Health, Armour, Shield, Homing, Cell, Timer];

const RULES = { rested: 120, dt: 1 / 60, full: 500, period: 200 };

/** Gives the function that runs a callback over a query. `each` passes no inputs, so the callback has a default. */
export type Adapter = <Views extends unknown[], Inputs extends object>(
  query: Query<Views>,
  inputs: Inputs,
  callback: NoInfer<(entity: Entity, ...views: [...Views, Inputs]) => void>,
) => () => unknown;

export type Kind = (world: World, count: number, adapt: Adapter) => () => unknown;

const times = (count: number, spawn: (index: number) => Entity) =>
  Array.from({ length: count }, (_, index) => spawn(index));
const placed = (index: number) => Position.with({ x: pick(1000, index, 1), y: pick(1000, index, 2) });

const states: Kind = (world, count, adapt) => {
  times(count, (index) =>
    world.spawn(Brain.with({ timer: pick(40, index, 1), stamina: pick(200, index, 2) })),
  );
  return adapt(world.query(write(Brain)), RULES, (entity, brain, { rested } = RULES) => {
    if (brain.timer > 0) brain.timer--;
    switch (brain.state) {
      case 'idle':
        brain.stamina += 3;
        if (brain.timer === 0 && brain.stamina > rested)
          [brain.state, brain.timer] = ['chase', 5 + (entity & 15)];
        break;
      case 'chase':
        brain.stamina -= 2;
        if (brain.timer === 0) [brain.state, brain.timer] = [brain.stamina % 3 === 0 ? 'flee' : 'attack', 9];
        break;
      case 'attack':
        brain.stamina -= 5;
        if (brain.stamina < 40) [brain.state, brain.timer] = ['flee', 12];
        break;
      default:
        if (brain.timer === 0) [brain.state, brain.timer] = ['idle', brain.stamina & 31];
    }
  });
};

const orbits: Kind = (world, count, adapt) => {
  times(count, (index) =>
    world.spawn(
      Position,
      Orbit.with({
        angle: pick(628, index, 1) / 100,
        radius: 1 + pick(99, index, 2),
        speed: 1 + pick(8, index, 3),
      }),
    ),
  );
  return adapt(
    world.query(write(Position), write(Orbit)),
    RULES,
    (_entity, position, orbit, { dt } = RULES) => {
      orbit.angle = (orbit.angle + orbit.speed * dt) % (2 * Math.PI);
      position.x = Math.cos(orbit.angle) * orbit.radius;
      position.y = Math.sin(orbit.angle) * orbit.radius;
    },
  );
};

const damage: Kind = (world, count, adapt) => {
  times(count, (index) =>
    world.spawn(
      Health.with({ points: 500, incoming: pick(40, index, 1) }),
      ...(pick(2, index, 2) ? [Armour.with({ factor: 0.3 })] : []),
      ...(pick(5, index, 3) ? [] : [Shield.with({ charge: 50 })]),
    ),
  );
  const targets = world.query(write(Health), optional(read(Armour)), optional(write(Shield)));
  return adapt(targets, RULES, (_entity, health, armour, shield, { full } = RULES) => {
    let harm = Math.round(health.incoming * (1 - (armour?.factor ?? 0)));
    if (shield) {
      const absorbed = Math.min(shield.charge, harm);
      shield.charge += 7 - absorbed;
      harm -= absorbed;
    }
    health.points = health.points > harm ? health.points - harm : full;
    health.incoming = (health.incoming * 7 + 3) % 41;
  });
};

const homing: Kind = (world, count, adapt) => {
  const prey = times(count, (index) => world.spawn(placed(index)));
  times(count, (index) =>
    world.spawn(placed(count + index), Homing.with({ target: prey[pick(count, index, 3)] })),
  );
  const inputs = { x: world.field(Position, 'x'), y: world.field(Position, 'y'), turn: 0.1 };
  return adapt(
    world.query(read(Position), write(Homing)),
    inputs,
    (_entity, from, missile, { x, y, turn } = inputs) => {
      const toX = x.get(missile.target);
      if (toX === undefined) return;
      const [dx, dy] = [toX - from.x, y.get(missile.target)! - from.y];
      const distance = Math.sqrt(dx * dx + dy * dy) || 1;
      missile.vx += (dx / distance + 2 - missile.vx) * turn;
      missile.vy += (dy / distance + 2 - missile.vy) * turn;
    },
  );
};

/** Rule 30, on a ring. */
const cells: Kind = (world, count, adapt) => {
  const ring = times(count, (index) => world.spawn(Cell.with({ alive: pick(2, index, 1) === 0 })));
  ring.forEach((cell, index) =>
    world.addComponent(cell, Cell, { left: ring.at(index - 1)!, right: ring[(index + 1) % count] }),
  );
  const all = world.query(write(Cell));
  const inputs = { alive: world.field(Cell, 'alive') };
  const decide = adapt(all, inputs, (_entity, cell, { alive } = inputs) => {
    cell.next = alive.get(cell.left) !== (cell.alive || alive.get(cell.right));
  });
  const advance = adapt(all, {}, (_entity, cell) => {
    cell.alive = cell.next;
  });
  return () => (decide(), advance());
};

/** Nearly every row returns at once, which is the best case of a scalar loop. */
const timers: Kind = (world, count, adapt) => {
  times(count, (index) => world.spawn(Timer.with({ ticks: pick(200, index, 1), a: index })));
  return adapt(world.query(write(Timer)), RULES, (_entity, timer, { period } = RULES) => {
    if (--timer.ticks > 0) return;
    timer.ticks = period;
    for (let round = 0; round < 8; round++) timer.a = Math.sqrt(timer.a * 3 + round) / 1.5;
    timer.b = Math.atan2(timer.a, timer.b + 1);
  });
};

export const KINDS = { states, orbits, damage, homing, cells, timers };
