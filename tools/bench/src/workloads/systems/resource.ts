import { World, component, read, resource as defineResource, write } from 'ordo-ecs';
import type { Builder, Simulation, Size } from '../../harness/types.js';

const Position = component('Position', { x: 'f32' });
const Velocity = component('Velocity', { x: 'f32' });
const Weather = defineResource('Weather', { wind: 'f64' }, { defaults: { wind: 0.5 } });

function setUp({ entities }: Size) {
  const world = new World({ components: [Position, Velocity, Weather] });
  world.prefab(Position, Velocity.with({ x: 1 })).spawn(entities);
  const movers = world.query(write(Position), read(Velocity));
  const digest: Simulation['digest'] = (sums) => {
    const record = sums.field('Position.x');
    movers.each((entity, { x }) => record(world.slotOf(entity), x));
  };
  return { world, movers, digest };
}

export const resource: Builder = (size) => {
  const { world, movers, digest } = setUp(size);
  const weather = world.resource(Weather);
  const step = () => {
    weather.wind = 2 - weather.wind;
    movers.each((_entity, position, velocity) => {
      position.x += velocity.x * weather.wind;
    });
  };
  return { step, digest };
};

export const variable: Builder = (size) => {
  const { movers, digest } = setUp(size);
  let wind = 0.5;
  const step = () => {
    wind = 2 - wind;
    movers.each((_entity, position, velocity) => {
      position.x += velocity.x * wind;
    });
  };
  return { step, digest };
};
