import type { EntityID } from '@oasys/oecs';
import type { Builder } from '../../harness/types.js';
import { stage, type Archetype } from '../../libraries/oecs.js';
import { moveRows } from '../loops.js';
import {
  animateRows,
  blowRows,
  confineRows,
  drawRows,
  healRows,
  rowAimer,
  scorchRows,
  steerRows,
} from './columns.js';
import { nursery } from './objects.js';
import { KINDS, RULES, beaconCount, scene, shareOf, traitsOf, verticesFor } from './scene.js';

export const build: Builder = (size) => {
  const { world, components, handles, digest } = stage(scene(size));
  const { Position, Velocity, Life, Weapon, Health, Steering, Sprite, Burning } = components;
  const { dt, ignitesAt, burnTime } = RULES;
  const x = (rows: Archetype) => rows.get_column_mut(Position, 'x', 0);
  const y = (rows: Archetype) => rows.get_column_mut(Position, 'y', 0);
  const vx = (rows: Archetype) => rows.get_column_mut(Velocity, 'x', 0);
  const vy = (rows: Archetype) => rows.get_column_mut(Velocity, 'y', 0);
  const aimRows = rowAimer<EntityID>(
    (target) => world.get_field(target, Position, 'x'),
    (target) => world.get_field(target, Position, 'y'),
  );
  const fire = { ticks: burnTime };
  let [frame, deaths] = [0, 0];

  const steer = (rows: Archetype) => {
    const [heading, mood] = [
      rows.get_column_mut(Steering, 'heading', 0),
      rows.get_column_mut(Steering, 'mood', 0),
    ];
    steerRows(rows.entity_count, x(rows), y(rows), vx(rows), vy(rows), heading, mood);
  };
  const aim = (rows: Archetype) => {
    const cooldown = rows.get_column_mut(Weapon, 'cooldown', 0);
    const [heat, score] = [rows.get_column_mut(Weapon, 'heat', 0), rows.get_column_mut(Weapon, 'score', 0)];
    aimRows(rows.entity_count, x(rows), y(rows), rows.get_column(Weapon, 'target'), cooldown, heat, score);
  };
  const ignite = (rows: Archetype) => {
    const [ids, life, east] = [rows.entity_ids, rows.get_column(Life, 'ticks'), x(rows)];
    for (let i = rows.entity_count - 1; i >= 0; i--) {
      if (life[i] === ignitesAt && east[i] > 0) world.add_component(ids[i] as EntityID, Burning, fire);
    }
  };
  const burnOut = (rows: Archetype) => {
    const [ids, ticks] = [rows.entity_ids, rows.get_column_mut(Burning, 'ticks', 0)];
    for (let i = rows.entity_count - 1; i >= 0; i--) {
      if (--ticks[i] === 0) world.remove_component(ids[i] as EntityID, Burning);
    }
  };
  const animate = (rows: Archetype) => {
    const [frames, cells] = [rows.get_column_mut(Sprite, 'frame', 0), rows.get_column_mut(Sprite, 'cell', 0)];
    animateRows(rows.entity_count, x(rows), y(rows), frames, cells);
  };
  const age = (rows: Archetype) => {
    const [ids, ticks] = [rows.entity_ids, rows.get_column_mut(Life, 'ticks', 0)];
    for (let i = rows.entity_count - 1; i >= 0; i--) {
      if (--ticks[i] !== 0) continue;
      world.destroy_entity_deferred(ids[i] as EntityID);
      deaths++;
    }
  };
  const movers = world.query(Position, Velocity);
  const systems: [Pick<typeof movers, 'for_each'>, (rows: Archetype) => void][] = [
    [world.query(Position, Velocity, Steering), steer],
    [movers, (rows) => blowRows(rows.entity_count, vx(rows), vy(rows))],
    [movers, (rows) => moveRows(rows.entity_count, x(rows), y(rows), vx(rows), vy(rows), dt)],
    [movers, (rows) => confineRows(rows.entity_count, x(rows), y(rows), vx(rows), vy(rows))],
    [world.query(Position, Weapon), aim],
    [world.query(Position, Life).not(Burning), ignite],
    [
      world.query(Health, Burning),
      (rows) => scorchRows(rows.entity_count, rows.get_column_mut(Health, 'damage', 0)),
    ],
    [world.query(Burning), burnOut],
    [world.query(Health), (rows) => healRows(rows.entity_count, rows.get_column_mut(Health, 'damage', 0))],
    [world.query(Position, Sprite), animate],
    [world.query(Life), age],
  ];

  const values = {
    Position: { x: 0, y: 0 },
    Velocity: { x: 0, y: 0 },
    Life: { ticks: 0 },
    Weapon: { target: 0, cooldown: 0, heat: 0, score: 0 },
    Health: { damage: 0 },
    Steering: { heading: 0, mood: 0 },
    Sprite: { frame: 0, cell: 0 },
  };
  const parts = Array.from({ length: KINDS }, (_, kind) =>
    (['Position', 'Velocity', 'Life', ...traitsOf(kind)] as const).map((name) => ({
      def: components[name],
      values: values[name],
    })),
  );
  const { armed } = nursery<number>(handles.slice(0, beaconCount(size)));

  const vertices = verticesFor(size);
  let drawn = 0;
  const draw = (rows: Archetype) => (drawn = drawRows(rows.entity_count, x(rows), y(rows), vertices, drawn));

  const step = () => {
    deaths = drawn = 0;
    for (const [query, system] of systems) query.for_each(system);
    world.flush();
    for (let kind = 0; kind < KINDS; kind++) {
      for (let n = shareOf(deaths, kind, frame); n > 0; n--) {
        armed(undefined, values.Position, values.Velocity, values.Life, values.Weapon);
        world.add_components(world.create_entity(), parts[kind]);
      }
    }
    if (size.drawn) movers.for_each(draw);
    frame++;
  };
  return { step, digest };
};
