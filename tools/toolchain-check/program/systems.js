// Resources and events, and the calls that describe and copy entities.
import {
  clone,
  component,
  eventType,
  events,
  explain,
  inspect,
  load,
  read,
  resource,
  save,
  saveEntities,
  spawnFrom,
  unwrap,
  without,
} from 'ordo-ecs';

const Health = component('Health', { points: 'i32' });
const Hit = eventType('Hit', { victim: 'entity', damage: 'u8' });
const Score = resource('Score', { total: 'f64', report: 'string' });

function setUp(world) {
  world.prefab(Health.with({ points: 5000 })).spawn(2000);
  const living = world.query(read(Health));
  const hits = events(world, Hit);
  const reader = hits.reader('damage');
  const score = world.resource(Score);

  return (tick) => {
    unwrap(
      reader.read(({ victim, damage }) => {
        world.get(victim, Health).points -= damage;
        score.total += damage;
      }),
    );
    living.each((entity, health) => {
      hits.send({ victim: entity, damage: (health.points + entity + tick) % 7 });
    });

    const [first] = living.toArray();
    unwrap(clone(world, first));
    unwrap(spawnFrom(world, saveEntities(world, [first])));
    score.report = JSON.stringify([
      inspect(world, first),
      explain(world.query(without(Health)), first),
      `${living}`,
    ]);
    if (tick === 30) unwrap(load(world, save(world)));
  };
}

export const systems = { components: [Health, Hit, Score], setUp };
