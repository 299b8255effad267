import type { Builder } from '../../harness/types.js';
import { stage } from '../../libraries/miniplex.js';
import { aimer, animate, blow, confine, heal, move, nursery, scorch, steer } from './objects.js';
import { KINDS, RULES, TRAITS, beaconCount, scene, shareOf, verticesFor } from './scene.js';

export const build: Builder = (size) => {
  const { world, blank, strip, handles, digest } = stage(scene(size));
  const { ignitesAt, burnTime } = RULES;
  const steered = world.with('Position', 'Velocity', 'Steering').entities;
  const movers = world.with('Position', 'Velocity').entities;
  const shooters = world.with('Position', 'Weapon').entities;
  const unlit = world.with('Position', 'Life').without('Burning').entities;
  const scorched = world.with('Health', 'Burning').entities;
  const lit = world.with('Burning').entities;
  const healthy = world.with('Health').entities;
  const drawn = world.with('Position', 'Sprite').entities;
  const mortal = world.with('Life').entities;
  const aim = aimer<(typeof handles)[number]>({
    x: { get: (target) => target.Position!.x },
    y: { get: (target) => target.Position!.y },
    wall: RULES.wall,
  });
  const { armed, unarmed } = nursery(handles.slice(0, beaconCount(size)));
  let frame = 0;

  const spawn = (kind: number) => {
    const unit = blank();
    unit.Position = { x: 0, y: 0 };
    unit.Velocity = { x: 0, y: 0 };
    unit.Life = { ticks: 0 };
    if (kind & TRAITS.Weapon) unit.Weapon = { target: unit, cooldown: 0, heat: 0, score: 0 };
    if (kind & TRAITS.Health) unit.Health = { damage: 0 };
    if (kind & TRAITS.Steering) unit.Steering = { heading: 0, mood: 0 };
    if (kind & TRAITS.Sprite) unit.Sprite = { frame: 0, cell: 0 };
    if (unit.Weapon) armed(unit, unit.Position, unit.Velocity, unit.Life, unit.Weapon);
    else unarmed(unit, unit.Position, unit.Velocity, unit.Life);
    world.add(unit);
  };
  const systems = [
    () => {
      for (const unit of steered) steer(unit, unit.Position, unit.Velocity, unit.Steering);
    },
    () => {
      for (const unit of movers) blow(unit, unit.Velocity);
    },
    () => {
      for (const unit of movers) move(unit, unit.Position, unit.Velocity);
    },
    () => {
      for (const unit of movers) confine(unit, unit.Position, unit.Velocity);
    },
    () => {
      for (const unit of shooters) aim(unit, unit.Position, unit.Weapon);
    },
    () => {
      for (let i = unlit.length - 1; i >= 0; i--) {
        const unit = unlit[i];
        if (unit.Life.ticks === ignitesAt && unit.Position.x > 0)
          world.addComponent(unit, 'Burning', { ticks: burnTime });
      }
    },
    () => {
      for (const unit of scorched) scorch(unit, unit.Health);
    },
    () => {
      for (let i = lit.length - 1; i >= 0; i--) if (--lit[i].Burning.ticks === 0) strip(lit[i], 'Burning');
    },
    () => {
      for (const unit of healthy) heal(unit, unit.Health);
    },
    () => {
      for (const unit of drawn) animate(unit, unit.Position, unit.Sprite);
    },
    () => {
      for (let i = mortal.length - 1; i >= 0; i--) if (--mortal[i].Life.ticks === 0) world.remove(mortal[i]);
    },
    () => {
      const deaths = size.entities - world.size;
      for (let kind = 0; kind < KINDS; kind++)
        for (let n = shareOf(deaths, kind, frame); n > 0; n--) spawn(kind);
      frame++;
    },
  ];
  const vertices = verticesFor(size);
  const draw = () => {
    for (let i = 0; i < movers.length; i++) {
      vertices[2 * i] = movers[i].Position.x;
      vertices[2 * i + 1] = movers[i].Position.y;
    }
  };
  if (size.drawn) systems.push(draw);
  return { step: () => systems.forEach((system) => system()), digest };
};
