// Sprites on a screen 1,000 pixels high. They move, untimed, and a step fills a vertex buffer back to front.
import { World, component, orderBy, read, write, type QueryTerm } from 'ordo-ecs';
import type { Digest } from '../../harness/digest.js';
import { fraction, pick } from '../../harness/random.js';
import type { Builder, Size } from '../../harness/types.js';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Velocity = component('Velocity', { x: 'f32', y: 'f32' });
const Sprite = component('Sprite', { frame: 'u16' });

const HEIGHT = 1000;
const SPEEDS: Record<string, number> = { walk: 1, creep: 0.05 };

function spritesOf({ entities, kind }: Size) {
  return Array.from({ length: entities }, (_, id) => ({
    position: { x: id, y: Math.fround(fraction(id, 1) * HEIGHT) },
    velocity: { x: 0.5, y: Math.fround((2 * fraction(id, 2) - 1) * (SPEEDS[kind!] ?? 0)) },
    frame: pick(64, id, 3),
  }));
}

/** The order counts only where the entries promise the same one. */
function record(vertices: Float32Array, { kind }: Size, digest: Digest): void {
  const field = digest.field('vertex');
  for (let at = 0; at < vertices.length; at += 3)
    field(kind! in SPEEDS ? at / 3 : 0, vertices[at] + vertices[at + 1] + vertices[at + 2]);
}

function inWorld(...order: QueryTerm[]): Builder {
  return (size) => {
    const { entities, archetypes = 1, kind } = size;
    const tags = Array.from({ length: archetypes }, (_, index) => component(`Kind${index}`));
    const world = new World({
      capacity: entities,
      slotBits: 20,
      components: [Position, Velocity, Sprite, ...tags],
    });
    spritesOf(size).forEach(({ position, velocity, frame }, id) => {
      world.spawn(
        Position.with(position),
        Velocity.with(velocity),
        Sprite.with({ frame }),
        tags[id % archetypes],
      );
    });
    const movers = world.query(write(Position), read(Velocity));
    const drawn = world.query(read(Position), read(Sprite), ...(order as []));
    const vertices = new Float32Array(3 * entities);
    const move = () =>
      movers.each((_, position, velocity) => {
        position.x += velocity.x;
        position.y += velocity.y;
        if (position.y < 0 || position.y > HEIGHT) position.y -= Math.sign(position.y) * HEIGHT;
      });
    const step = () => {
      let at = 0;
      drawn.each((_, position, sprite) => {
        vertices[at++] = position.x;
        vertices[at++] = position.y;
        vertices[at++] = sprite.frame;
      });
    };
    return {
      prepare: () => kind === 'still' || move(),
      step,
      digest: (digest) => record(vertices, size, digest),
    };
  };
}

export const ordered = inWorld(orderBy(Position, 'y'));
export const unordered = inWorld();

/** The usual way: plain arrays by id, and an array of ids that is kept, so that it is nearly sorted already. */
export const comparator: Builder = (size) => {
  const sprites = spritesOf(size);
  const x = Float32Array.from(sprites, ({ position }) => position.x);
  const y = Float32Array.from(sprites, ({ position }) => position.y);
  const speedX = Float32Array.from(sprites, ({ velocity }) => velocity.x);
  const speedY = Float32Array.from(sprites, ({ velocity }) => velocity.y);
  const frames = Uint16Array.from(sprites, ({ frame }) => frame);
  const ids = sprites.map((_, id) => id);
  const vertices = new Float32Array(3 * ids.length);
  const byDepth = (a: number, b: number) => y[a] - y[b] || a - b;
  const prepare = () => {
    for (let id = 0; id < ids.length; id++) {
      x[id] += speedX[id];
      y[id] += speedY[id];
      if (y[id] < 0 || y[id] > HEIGHT) y[id] -= Math.sign(y[id]) * HEIGHT;
    }
  };
  const step = () => {
    ids.sort(byDepth);
    for (let index = 0, at = 0; index < ids.length; index++) {
      vertices[at++] = x[ids[index]];
      vertices[at++] = y[ids[index]];
      vertices[at++] = frames[ids[index]];
    }
  };
  return { prepare, step, digest: (digest) => record(vertices, size, digest) };
};
