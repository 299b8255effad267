import { stage, type Ids, type IndexedBuilder } from '../../libraries/indexed.js';
import { listSystems } from './lists.js';
import {
  KINDS,
  RULES,
  TRAITS,
  beaconCount,
  placeOf,
  scene,
  seedOf,
  shareOf,
  speedOf,
  traitsOf,
  verticesFor,
} from './scene.js';

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, slot, spawner, destroy, adder, remover, handles, digest } = stage(
    scene(size),
    library,
  );
  const { steer, blow, move, confine, aim, scorch, heal, animate } = listSystems(columns, slot);
  const { lifetime, ignitesAt, burnTime } = RULES;
  const { x, y } = columns.Position;
  const { x: vx, y: vy } = columns.Velocity;
  const { target, cooldown, heat, score } = columns.Weapon;
  const { damage } = columns.Health;
  const { heading, mood } = columns.Steering;
  const { frame: spriteFrame, cell } = columns.Sprite;
  const [life, burning] = [columns.Life.ticks, columns.Burning.ticks];

  const steered = query(['Position', 'Velocity', 'Steering']);
  const movers = query(['Position', 'Velocity']);
  const armed = query(['Position', 'Weapon']);
  const unlit = query(['Position', 'Life'], ['Burning']);
  const scorched = query(['Health', 'Burning']);
  const lit = query(['Burning']);
  const healthy = query(['Health']);
  const drawn = query(['Position', 'Sprite']);
  const mortal = query(['Life']);

  const [light, quench] = [adder('Burning'), remover('Burning')];
  const spawners = Array.from({ length: KINDS }, (_, kind) =>
    spawner(['Position', 'Velocity', 'Life', ...traitsOf(kind)]),
  );
  const beacons = handles.slice(0, beaconCount(size));
  let [frame, deaths, serial] = [0, 0, 0];

  const ignite = (ids: Ids) => {
    for (let i = ids.length - 1; i >= 0; i--) {
      const e = slot(ids[i]);
      if (life[e] !== ignitesAt || x[e] <= 0) continue;
      light(ids[i]);
      burning[e] = burnTime;
    }
  };
  const burnOut = (ids: Ids) => {
    for (let i = ids.length - 1; i >= 0; i--) if (--burning[slot(ids[i])] === 0) quench(ids[i]);
  };
  const age = (ids: Ids) => {
    for (let i = ids.length - 1; i >= 0; i--) {
      if (--life[slot(ids[i])] !== 0) continue;
      destroy(ids[i]);
      deaths++;
    }
  };
  const spawn = (kind: number) => {
    const e = slot(spawners[kind]());
    const seed = seedOf(serial++);
    x[e] = placeOf(seed, 0);
    y[e] = placeOf(seed, 1);
    vx[e] = speedOf(seed, 0);
    vy[e] = speedOf(seed, 1);
    life[e] = lifetime;
    if (kind & TRAITS.Weapon) {
      target[e] = beacons[seed % beacons.length];
      cooldown[e] = heat[e] = score[e] = 0;
    }
    if (kind & TRAITS.Health) damage[e] = 0;
    if (kind & TRAITS.Steering) heading[e] = mood[e] = 0;
    if (kind & TRAITS.Sprite) spriteFrame[e] = cell[e] = 0;
  };

  const vertices = verticesFor(size);
  let filled = 0;
  const draw = (ids: Ids) => {
    let at = filled;
    for (let i = 0, count = ids.length; i < count; i++) {
      const e = slot(ids[i]);
      vertices[at++] = x[e];
      vertices[at++] = y[e];
    }
    filled = at;
  };

  const step = () => {
    steered(steer);
    movers(blow);
    movers(move);
    movers(confine);
    armed(aim);
    unlit(ignite);
    scorched(scorch);
    lit(burnOut);
    healthy(heal);
    drawn(animate);
    deaths = filled = 0;
    mortal(age);
    for (let kind = 0; kind < KINDS; kind++)
      for (let n = shareOf(deaths, kind, frame); n > 0; n--) spawn(kind);
    if (size.drawn) movers(draw);
    frame++;
  };
  return { step, digest };
};
