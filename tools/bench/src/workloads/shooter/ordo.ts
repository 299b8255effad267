import { despawn, eventType, events, has, read, spatialIndex, write, type Entity } from 'ordo-ecs';
import { stage } from '../../libraries/ordo.js';
import { bothWays } from '../../libraries/ways.js';
import { mover } from '../arena/ordo.js';
import type { Vector } from '../motion.js';
import { RULES, SPEEDS, arenaOf, headingOf, placeOf, scene } from './scene.js';

const Death = eventType('Death', { x: 'f32', y: 'f32' });

export const { each, compiled } = bothWays((size, way) => {
  const { world, components, digest } = stage(scene(size), way.options());
  const { Position, Velocity, Enemy, Bullet, Spark } = components;
  world.register(Death);
  const arena = arenaOf(size);
  const enemies = spatialIndex(world, { position: Position }, { where: [has(Enemy)] });
  const health = world.field(Enemy, 'health');
  const deaths = events(world, Death);
  const bursts = deaths.reader('bursts');
  const inputs = {
    enemies,
    RULES,
    wound: way.defer((enemy: Entity) => health.set(enemy, health.get(enemy)! - 1)),
    burst: way.defer((x: number, y: number) => deaths.send({ x, y })),
  };

  const move = mover(world, components, arena, way);
  const bullets = world.transform(read(Position), write(Bullet), despawn());
  const hit = way.where(bullets, inputs, (_entity, position, bullet, { enemies, RULES, wound } = inputs) => {
    const enemy = enemies.nearest(position, RULES.reach);
    if (enemy) wound(enemy.entity);
    return enemy !== undefined || --bullet.ticks === 0;
  });
  const mortal = world.transform(read(Position), read(Enemy), despawn());
  const die = way.where(mortal, inputs, (_entity, position, enemy, { burst } = inputs) => {
    if (enemy.health > 0) return false;
    burst(position.x, position.y);
    return true;
  });
  const glowing = world.transform(write(Velocity), write(Spark), despawn());
  const fade = way.where(glowing, RULES, (_entity, velocity, spark, { drag } = RULES) => {
    velocity.x *= drag;
    velocity.y *= drag;
    return --spark.ticks === 0;
  });

  const newEnemies = world.prefab(Position, Velocity, Enemy.with({ health: RULES.health }));
  const newBullets = world.prefab(Position, Velocity, Bullet.with({ ticks: RULES.flight }));
  const newSparks = world.prefab(Position, Velocity, Spark.with({ ticks: RULES.glow }));
  let serial = size.entities;
  const launcher = (speed: number) => (_entity: Entity, position: Vector, velocity: Vector) => {
    position.x = placeOf(serial, 0) * arena.width;
    position.y = placeOf(serial, 1) * arena.height;
    velocity.x = headingOf(serial, 0) * speed;
    velocity.y = headingOf(serial++, 1) * speed;
  };
  const [launchEnemy, launchBullet] = [launcher(SPEEDS.enemy), launcher(SPEEDS.bullet)];
  const scatter = ({ x, y }: Vector) => {
    let spark = 0;
    newSparks.spawn(RULES.sparks, (_entity, position, velocity) => {
      position.x = x;
      position.y = y;
      velocity.x = headingOf(spark, 0) * SPEEDS.spark;
      velocity.y = headingOf(spark++, 1) * SPEEDS.spark;
    });
  };

  const step = () => {
    move();
    enemies.update();
    const spent = hit();
    const fallen = die();
    fade();
    bursts.read(scatter);
    newEnemies.spawn(fallen, launchEnemy);
    newBullets.spawn(spent, launchBullet);
  };
  return { step, digest };
});
