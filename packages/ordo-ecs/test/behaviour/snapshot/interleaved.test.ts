import { array, component, load, save, saveEntities, spawnFrom } from 'ordo-ecs';
import { expect, it } from 'vitest';
import { range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

const FIELDS = { real: 'f32', wide: 'f64', short: 'i16', byte: 'u8', text: 'string', pair: array('u8', 2) };
const valuesOf = (n) => ({
  real: n,
  wide: n / 3,
  short: -n,
  byte: n & 255,
  text: `${n}`,
  pair: [n & 255, 1],
});
/** Every entity, a third of them, and a few. */
const STEPS = [1, 3, 17];
const LAYOUTS = {
  'in turn': (n) => n % 4,
  'in blocks': (n) => 3 - (n >> 7),
  'at random': (n) => (n * n * 7) % 11,
};

inBothModes((setUp) => {
  function build(storage, groupOf) {
    const parts = STEPS.map((step) => component(`Every${step}`, FIELDS, { storage }));
    const tags = range(2).map((bit) => component(`Tag${bit}`, {}, { storage }));
    const empty = () => setUp({ components: [...parts, ...tags], capacity: 600 }).world;
    const world = empty();
    const all = range(503).map((n) =>
      world.spawn(
        ...parts.filter((_, at) => n % STEPS[at] === 0).map((part) => part.with(valuesOf(n))),
        ...tags.filter((_, bit) => (groupOf(n) >> bit) & 1),
      ),
    );
    for (const n of [200, 201, 350]) world.destroy(all[n]);
    return { world, empty };
  }

  // Sparse components take another way to and from the same bytes.
  it.each(Object.keys(LAYOUTS))(
    'archetypes whose entities lie %s save and load as sparse sets do',
    (layout) => {
      const [tables, sets] = ['table', 'sparse'].map((storage) => build(storage, LAYOUTS[layout]));
      const bytes = save(sets.world);
      expect(save(tables.world)).toEqual(bytes);
      const loaded = tables.empty();
      load(loaded, bytes);
      expect(save(loaded)).toEqual(bytes);
      const scene = saveEntities(sets.world, sets.world.query().toArray().slice(100, 190));
      for (const { world } of [tables, sets]) spawnFrom(world, scene);
      expect(save(tables.world)).toEqual(save(sets.world));
    },
  );
});
