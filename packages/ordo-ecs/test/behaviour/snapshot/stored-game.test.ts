import { readFileSync } from 'node:fs';
import { World, eventType, events, links, load, relation, resource } from 'ordo-ecs';
import { expect, test } from 'vitest';

const ChildOf = relation('ChildOf', { seat: 'u8' }, { onTargetDestroyed: 'destroy', acyclic: true });
const Game = resource('Game', { score: 'u32', title: 'string' });
const Hit = eventType('Hit', { ship: 'entity', damage: 'f32' });

// Players have files like this one, so it is never written again.
const stored = readFileSync(new URL('version-2-game.ordo', import.meta.url));

test('a stored version 2 save opens with its links, resources and unread events', () => {
  const world = new World({ components: [ChildOf, Game, Hit] });
  expect(load(world, stored).ok).toBe(true);
  expect({ ...world.resource(Game) }).toEqual({ score: 70, title: 'Étape 1' });

  const unread = (name) => {
    const hits = [];
    events(world, Hit)
      .reader(name)
      .read((hit) => void hits.push({ ...hit }));
    return hits;
  };
  const [{ ship, damage }, ...others] = unread('sound');
  expect([damage, others]).toEqual([4, []]);
  expect(unread('damage')).toEqual([
    { ship, damage: 1.5 },
    { ship, damage: 4 },
  ]);

  const crew = links(world, ChildOf).sources(ship);
  expect(crew.map((member) => world.get(member, ChildOf).seat)).toEqual([2, 0, 1]);
});
