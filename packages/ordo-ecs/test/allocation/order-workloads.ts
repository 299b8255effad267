import { component, orderBy, read, write } from 'ordo-ecs';

/** Sprites that move by up to `stride` each time, and so reach each of the sorts. */
const drifting = (type, stride, origin) => (world) => {
  const Sprite = component('Sprite', { y: type, speed: 'f32' });
  world.register(Sprite);
  for (let at = 0; at < 5000; at++)
    world.spawn(Sprite.with({ y: origin + ((at * 0.618) % 1) * 500, speed: Math.sin(at) * stride }));
  const [movers, ordered] = [world.query(write(Sprite)), world.query(read(Sprite), orderBy(Sprite, 'y'))];
  const depths = new Float64Array(1);
  const draw = (_, sprite) => {
    depths[0] = sprite.y;
  };
  const move = (_, sprite) => {
    sprite.y += sprite.speed = -sprite.speed;
  };
  return () => {
    movers.each(move);
    ordered.each(draw);
  };
};

export const ORDER_WORKLOADS = {
  'order-nearly-kept': drifting('f32', 0.05, 0),
  'order-shuffled': drifting('f32', 50, 0),
  'order-wide-keys': drifting('f64', 50, 1e12),
};
