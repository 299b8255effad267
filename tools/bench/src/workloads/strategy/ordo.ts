import {
  despawn,
  eventType,
  events,
  has,
  insert,
  math,
  optional,
  read,
  relation,
  remove,
  resource,
  schedule,
  spatialIndex,
  via,
  without,
  write,
  type Entity,
} from 'ordo-ecs';
import type { Size } from '../../harness/types.js';
import { stage } from '../../libraries/ordo.js';
import { bothWays, type Way } from '../../libraries/ways.js';
import { healthOf, makeMap, offsetOf, rulesOf, scene } from './scene.js';

const InSquad = relation('InSquad');
const MountedOn = relation('MountedOn', {}, { onTargetDestroyed: 'destroy', acyclic: true });
const AimsAt = relation('AimsAt');
const Clock = resource('Clock', { tick: 'i32' });
const Hit = eventType('Hit', { victim: 'entity', amount: 'i32' });
const Blast = eventType('Blast', { x: 'f32', y: 'f32', team: 'i32' });

type Game = ReturnType<typeof setUp>;

function setUp(size: Size, way: Way) {
  const staged = stage(scene(size), { ...way.options(), sparse: ['Slowed', 'Burning'] });
  const { world } = staged;
  const { Position, Unit } = staged.components;
  for (const definition of [InSquad, MountedOn, AimsAt, Clock, Hit, Blast]) world.register(definition);
  const inputs = {
    RULES: rulesOf(size),
    math,
    clock: world.resource(Clock),
    units: spatialIndex(world, { position: Position, unit: Unit }),
  };
  return { ...staged, size, way, inputs };
}

function rifles({ world, components, way, inputs: shared }: Game) {
  const { Position, Unit, Health, Rifle, Slowed } = components;
  const hits = events(world, Hit);
  const inputs = {
    ...shared,
    wound: way.defer((victim: Entity, amount: number) => hits.send({ victim, amount })),
  };
  const armed = world.query(read(Position), read(Unit), write(Rifle));
  const fight = way.each(
    armed,
    inputs,
    (_entity, position, unit, rifle, { RULES, math, clock, units, wound } = inputs) => {
      if (rifle.heat-- > 0) return;
      rifle.heat = RULES.rifle.reload;
      const enemy = units.nearest(position, RULES.rifle.range, (other) => other.unit.team !== unit.team);
      if (enemy)
        wound(enemy.entity, Math.floor(RULES.rifle.damage * (1 + math.random(unit.seed, clock.tick))));
    },
  );

  const reader = hits.reader('wounds');
  const health = world.field(Health, 'points');
  const { ticks } = shared.RULES.slowed;
  const wounds = () =>
    reader.read(({ victim, amount }) => {
      health.set(victim, health.get(victim)! - amount);
      world.addComponent(victim, Slowed, { ticks });
    });
  return { fight, wounds };
}

function turrets({ world, components, way, inputs: shared }: Game) {
  const { Position, Velocity, Turret, Shell } = components;
  const commands = world.commands();
  const fire = way.defer((x: number, y: number, vx: number, vy: number, team: number, ticks: number) =>
    commands.create(Position.with({ x, y }), Velocity.with({ x: vx, y: vy }), Shell.with({ team, ticks })),
  );
  const inputs = { ...shared, fire };
  const onHull = via(MountedOn, read(Position));

  const idle = world.transform(read(Turret), onHull, without(AimsAt), insert(AimsAt));
  const acquire = way.where(idle, inputs, (_entity, turret, hull, link, { RULES, clock, units } = inputs) => {
    if ((clock.tick + turret.seed) % RULES.turret.patience !== 0) return false;
    const enemy = units.nearest(hull, RULES.turret.range, (other) => other.unit.team !== turret.team);
    if (!enemy) return false;
    link.target = enemy.entity;
    return true;
  });

  const aiming = world.transform(write(Turret), onHull, via(AimsAt, read(Position)), remove(AimsAt));
  const aim = way.where(
    aiming,
    inputs,
    (_entity, turret, hull, target, { RULES, math, clock, fire } = inputs) => {
      const { leash, turn, reload, spread } = RULES.turret;
      const dx = target.x - hull.x;
      const dy = target.y - hull.y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      if (distance > leash) return true;
      const error = RULES.wrap(math.atan2(dy, dx) - turret.angle);
      turret.angle = RULES.wrap(turret.angle + Math.min(Math.max(error, -turn), turn));
      if (turret.heat > 0) turret.heat--;
      else if (Math.abs(error) < turn) {
        turret.heat = reload;
        const { speed } = RULES.shell;
        const angle = turret.angle + (math.random(turret.seed, clock.tick, 1) - 0.5) * spread;
        const ticks = Math.ceil(distance / (speed * RULES.dt));
        fire(hull.x, hull.y, math.cos(angle) * speed, math.sin(angle) * speed, turret.team, ticks);
      }
      return false;
    },
  );
  return { acquire, aim, launch: () => commands.flush() };
}

function shells({ world, components, way, inputs: { RULES, units } }: Game) {
  const { Position, Velocity, Health, Shell, Burning } = components;
  const blasts = events(world, Blast);
  const inputs = {
    RULES,
    explode: way.defer((x: number, y: number, team: number) => blasts.send({ x, y, team })),
  };
  const flying = world.transform(write(Position), read(Velocity), write(Shell), despawn());
  const fly = way.where(flying, inputs, (_entity, position, velocity, shell, { RULES, explode } = inputs) => {
    position.x += velocity.x * RULES.dt;
    position.y += velocity.y * RULES.dt;
    if (--shell.ticks > 0) return false;
    explode(position.x, position.y, shell.team);
    return true;
  });

  const reader = blasts.reader('damage');
  const health = world.field(Health, 'points');
  const damage = () =>
    reader.read((blast) => {
      for (const { entity, unit } of units.within(blast, RULES.shell.radius)) {
        if (unit.team === blast.team) continue;
        health.set(entity, health.get(entity)! - RULES.shell.damage);
        world.addComponent(entity, Burning, { ticks: RULES.burning.ticks });
      }
    });
  return { fly, damage };
}

function movement({ world, components, way, inputs: { RULES, units } }: Game) {
  const { Position, Velocity, Squad, Unit, Slowed } = components;
  const { flowX, flowY, ground } = makeMap();
  const flow = { RULES, flowX, flowY };
  const march = way.each(
    world.query(write(Squad)),
    flow,
    (_entity, squad, { RULES, flowX, flowY } = flow) => {
      const tile = squad.team * RULES.tiles ** 2 + RULES.tileAt(squad.x, squad.y);
      squad.x = RULES.confine(squad.x + flowX[tile] * RULES.squad.pace * RULES.dt);
      squad.y = RULES.confine(squad.y + flowY[tile] * RULES.squad.pace * RULES.dt);
    },
  );

  const followers = world.query(read(Position), write(Velocity), via(InSquad, read(Squad)));
  const steer = way.each(
    followers,
    flow,
    (_entity, position, velocity, squad, { RULES, flowX, flowY } = flow) => {
      const tile = squad.team * RULES.tiles ** 2 + RULES.tileAt(position.x, position.y);
      velocity.x = flowX[tile] * RULES.squad.pace + (squad.x - position.x) * RULES.squad.cohesion;
      velocity.y = flowY[tile] * RULES.squad.pace + (squad.y - position.y) * RULES.squad.cohesion;
    },
  );

  const crowd = { RULES, units };
  const crowded = world.query(read(Position), write(Velocity), has(Unit));
  const avoid = way.each(crowded, crowd, (_entity, position, velocity, { RULES, units } = crowd) => {
    let awayX = 0;
    let awayY = 0;
    for (const other of units.within(position, RULES.unit.spacing)) {
      const dx = position.x - other.position.x;
      const dy = position.y - other.position.y;
      const push = RULES.unit.push / (dx * dx + dy * dy + 1);
      awayX += dx * push;
      awayY += dy * push;
    }
    velocity.x += awayX;
    velocity.y += awayY;
  });

  const terrain = { RULES, ground };
  const movers = world.query(write(Position), read(Velocity), optional(read(Slowed)), has(Unit));
  const move = way.each(
    movers,
    terrain,
    (_entity, position, velocity, slowed, { RULES, ground } = terrain) => {
      const pace = (ground[RULES.tileAt(position.x, position.y)] / 16) * (slowed ? RULES.slowed.pace : 1);
      position.x = RULES.confine(position.x + velocity.x * pace * RULES.dt);
      position.y = RULES.confine(position.y + velocity.y * pace * RULES.dt);
    },
  );
  return { march, steer, avoid, move };
}

function lives({ world, components, handles: squads, size, way, inputs: { RULES } }: Game) {
  const { Position, Velocity, Squad, Unit, Health, Rifle, Turret, Slowed, Burning } = components;
  const losses = world.field(Squad, 'losses');
  const inputs = { RULES, mourn: way.defer((squad: Entity) => losses.set(squad, losses.get(squad)! + 1)) };
  const alight = world.transform(write(Health), write(Burning), remove(Burning));
  const burn = way.where(alight, inputs, (_entity, health, burning, { RULES } = inputs) => {
    health.points -= RULES.burning.damage;
    return --burning.ticks === 0;
  });
  const recover = way.where(
    world.transform(write(Slowed), remove(Slowed)),
    {},
    (_entity, slowed) => --slowed.ticks === 0,
  );
  const mortal = world.transform(read(Health), read(InSquad), despawn());
  const die = way.where(mortal, inputs, (_entity, health, link, { mourn } = inputs) => {
    if (health.points > 0) return false;
    mourn(link.target);
    return true;
  });

  let serial = 0;
  function enlist(squad: Entity): void {
    const { x, y, team } = world.get(squad, Squad)!;
    const { spread } = RULES.squad;
    const seed = serial++;
    const unit = world.spawn(
      Position.with({
        x: RULES.confine(x + offsetOf(seed, 0) * spread),
        y: RULES.confine(y + offsetOf(seed, 1) * spread),
      }),
      Velocity,
      Unit.with({ team, seed }),
      Health.with({ points: healthOf(seed, size, RULES.unit.health) }),
      Rifle.with({ heat: seed % RULES.rifle.reload }),
      InSquad.with({ target: squad }),
    );
    const tank = seed / RULES.unit.unitsPerTank;
    if (Number.isInteger(tank))
      world.spawn(Turret.with({ team, seed: tank }), MountedOn.with({ target: unit }));
  }
  function reinforce(): void {
    for (const squad of squads) {
      const lost = losses.get(squad)!;
      if (lost < RULES.squad.wave) continue;
      for (let left = lost; left > 0; left--) enlist(squad);
      losses.set(squad, 0);
    }
  }
  reinforce();
  return { burn, recover, die, reinforce };
}

export function play(size: Size, way: Way) {
  const game = setUp(size, way);
  const { clock, units } = game.inputs;
  const systems = {
    clock: () => clock.tick++,
    index: () => units.update(),
    ...rifles(game),
    ...turrets(game),
    ...shells(game),
    ...movement(game),
    ...lives(game),
  };
  const frame = schedule(game.world);
  for (const [name, system] of Object.entries(systems)) frame.add(name, system);
  return { systems, frame, step: () => frame.tick(), digest: game.digest };
}

export const { each, compiled } = bothWays(play);
