import { targetGrid } from '../../libraries/grid.js';
import { stage, type Ids, type IndexedBuilder } from '../../libraries/indexed.js';
import { mover } from '../arena/indexed.js';
import { RULES, SPEEDS, arenaOf, headingOf, placeOf, scene } from './scene.js';

export const build: IndexedBuilder = (size, library) => {
  const { columns, query, spawner, destroy, digest } = stage(scene(size), library);
  const { reach, drag } = RULES;
  const { x, y } = columns.Position;
  const { x: vx, y: vy } = columns.Velocity;
  const [health, flight, glow] = [columns.Enemy.health, columns.Bullet.ticks, columns.Spark.ticks];
  const arena = arenaOf(size);
  const { ids, sort, nearest } = targetGrid({
    x,
    y,
    ...arena,
    cell: reach * 4,
    capacity: size.entities,
  });
  const movers = query(['Position', 'Velocity']);
  const [enemies, bullets, sparks] = [query(['Enemy']), query(['Bullet']), query(['Spark'])];
  const newEnemy = spawner(['Position', 'Velocity', 'Enemy']);
  const newBullet = spawner(['Position', 'Velocity', 'Bullet']);
  const newSpark = spawner(['Position', 'Velocity', 'Spark']);
  const move = mover(columns, arena);
  // Only an enemy that has just been hit can die, so the others need no look.
  const fallen: number[] = [];
  let [serial, spent] = [size.entities, 0];

  const hit = (flying: Ids) => {
    for (let i = flying.length - 1; i >= 0; i--) {
      const e = flying[i];
      const enemy = nearest(x[e], y[e], reach, 0);
      if (enemy < 0 && --flight[e] > 0) continue;
      if (enemy >= 0 && --health[ids[enemy]] === 0) fallen.push(ids[enemy]);
      destroy(e);
      spent++;
    }
  };
  const fade = (glowing: Ids) => {
    for (let i = glowing.length - 1; i >= 0; i--) {
      const e = glowing[i];
      vx[e] *= drag;
      vy[e] *= drag;
      if (--glow[e] === 0) destroy(e);
    }
  };
  const scatter = (enemy: number) => {
    for (let spark = 0; spark < RULES.sparks; spark++) {
      const e = newSpark();
      x[e] = x[enemy];
      y[e] = y[enemy];
      vx[e] = headingOf(spark, 0) * SPEEDS.spark;
      vy[e] = headingOf(spark, 1) * SPEEDS.spark;
      glow[e] = RULES.glow;
    }
  };
  const launch = (e: number, speed: number) => {
    x[e] = placeOf(serial, 0) * arena.width;
    y[e] = placeOf(serial, 1) * arena.height;
    vx[e] = headingOf(serial, 0) * speed;
    vy[e] = headingOf(serial++, 1) * speed;
    return e;
  };

  const step = () => {
    movers(move);
    sort(enemies);
    bullets(hit);
    sparks(fade);
    while (fallen.length > 0) {
      const enemy = fallen.pop()!;
      scatter(enemy);
      destroy(enemy);
      health[launch(newEnemy(), SPEEDS.enemy)] = RULES.health;
    }
    for (; spent > 0; spent--) flight[launch(newBullet(), SPEEDS.bullet)] = RULES.flight;
  };
  return { step, digest };
};
