import { links, relation } from '@ordo-ecs/relations';
import { World } from '@ordo-ecs/world';
import { expect, test } from 'vitest';

test('links can be made before the relation is registered, and each world has its own', () => {
  const Likes = relation('Likes');
  const [late, other] = [new World(), new World({ components: [Likes] })];
  const fans = links(late, Likes);
  const idol = late.spawn();
  expect([other.spawn(), fans.count(idol)]).toEqual([idol, 0]);
  late.register(Likes);
  const fan = late.spawn(Likes.with({ target: idol }));
  expect([fans.sources(idol), links(other, Likes).sources(idol)]).toEqual([[fan], []]);
});
