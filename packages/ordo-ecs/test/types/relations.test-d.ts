import { insert, links, optional, parentsFirst, read, relation, via, write, type Entity } from 'ordo-ecs';
import { expectTypeOf, test } from 'vitest';
import { Frozen, Position, entity, world } from './scene.js';

const Likes = relation('Likes', { much: 'u8' });
const ChildOf = relation('ChildOf', {}, { acyclic: true });

test('a target is required, and can be set only in values and staged views', () => {
  world.addComponent(entity, Likes, { target: entity, much: 1 });
  world.transform(insert(Likes)).each((_, likes) => (likes.target = entity));
  world.prefab(ChildOf).spawn(1, (_, child) => (child.target = entity));
  world.query(write(Likes)).each((_, likes) => likes.much++);
  expectTypeOf(world.get(entity, Likes)!.target).toEqualTypeOf<Entity>();
  // @ts-expect-error: it has no target
  world.spawn(ChildOf);
  // @ts-expect-error: the same
  Likes.with({ much: 1 });
  // @ts-expect-error: a view cannot change it
  world.query(write(Likes)).each((_, likes) => (likes.target = entity));
  // @ts-expect-error: nor can a ref
  world.get(entity, Likes)!.target = entity;
});

test("via passes the target's view", () => {
  const terms = [
    via(Likes, write(Position)),
    optional(via(ChildOf, read(Position))),
    parentsFirst(ChildOf),
  ] as const;
  world
    .query(...terms, via(Likes, read(Frozen)), optional(via(ChildOf, read(Frozen))))
    .each((_, liked, parent, isFrozen) => {
      expectTypeOf(liked).toEqualTypeOf<{ x: number; y: number }>();
      expectTypeOf(parent).toEqualTypeOf<{ readonly x: number; readonly y: number } | undefined>();
      expectTypeOf(isFrozen).toEqualTypeOf<boolean>();
    });
  // @ts-expect-error: it is no relation
  links(world, Position);
});
