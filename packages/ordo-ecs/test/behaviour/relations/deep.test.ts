// Hierarchies that are too deep to walk for each link.
import { internalsOf } from '@ordo-ecs/world';
import fc from 'fast-check';
import { checkpoint, has, insert } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';
import { InSquad, components, link } from './scene.js';

function spawnChain(world, length) {
  const chain = [world.spawn(A)];
  while (chain.length < length) chain.push(world.spawn(A, InSquad.with({ target: chain.at(-1) })));
  return chain;
}

function eventOf(call) {
  try {
    return call().event;
  } catch (error) {
    return error.event ?? error;
  }
}

inBothModes((setUp) => {
  const RELINKS = {
    'a transformer': (world, chain) => {
      let at = 0;
      world.transform(has(A, InSquad), insert(InSquad)).each((_, view) => void (view.target = chain[at++]));
    },
    addComponent: (world, chain) => {
      const middle = chain.length / 2;
      for (const at of range(chain.length)) link(world, chain[middle], InSquad, chain[middle - 2 + (at % 2)]);
    },
  };

  test.each(Object.entries(RELINKS))('%s does not walk the whole chain for each link', (_, relink) => {
    const { world } = setUp({ components, capacity: 4000 });
    const chain = spawnChain(world, 4000);
    const { pool } = internalsOf(world).store;
    const { slotOf, isValid } = pool;
    // Each step up the chain asks the pool about an entity.
    let questions = 0;
    pool.slotOf = (entity) => (questions++, slotOf.call(pool, entity));
    pool.isValid = (entity) => (questions++, isValid.call(pool, entity));
    relink(world, chain);
    expect(questions / 4000).toSatisfy((each) => each > 30 && each < 300);
    expect(chain.slice(1).map((entity) => world.get(entity, InSquad).target)).toEqual(chain.slice(0, -1));
  });

  test('exactly the links that close a cycle are refused, whatever came before', () => {
    const kinds = fc.constantFrom('link', 'link', 'link', 'pass', 'pass', 'replace', 'rewind');
    const place = fc.noBias(fc.nat(299));
    const steps = fc.array(fc.tuple(kinds, place, place, place), { minLength: 60, maxLength: 60 });
    const property = fc.property(steps, (program) => {
      const { world } = setUp({ components, capacity: 300 });
      const start = spawnChain(world, 300);
      const point = checkpoint(world);
      let all = [...start];
      for (const [kind, first, second, third] of program) {
        const targets = new Map(all.map((entity) => [entity, world.get(entity, InSquad)?.target]));
        const refusalOf = (source, target) => {
          for (let above = target; above; above = targets.get(above))
            if (above === source) return 'relation_cycle';
          targets.set(source, target);
        };
        if (kind === 'link') {
          const refusal = refusalOf(all[first], all[second]);
          expect(eventOf(() => link(world, all[first], InSquad, all[second]))).toBe(refusal);
        } else if (kind === 'pass') {
          const wanted = new Map([
            [all[first], all[second]],
            [all[third], all[first]],
            [all[second], all[third >> 1]],
          ]);
          let refusal;
          const event = eventOf(() =>
            world.transform(has(A), insert(InSquad)).where((entity, view) => {
              if (refusal !== undefined || !wanted.has(entity)) return false;
              refusal = refusalOf(entity, (view.target = wanted.get(entity)));
              return true;
            }),
          );
          if (refusal === undefined) expect(event).toBeUndefined();
          expect(all.map((entity) => world.get(entity, InSquad)?.target)).toEqual([...targets.values()]);
        } else if (kind === 'replace') {
          world.destroy(all[first]);
          all[first] = world.spawn(A);
        } else {
          point.restore();
          all = [...start];
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 10 });
  });
});
