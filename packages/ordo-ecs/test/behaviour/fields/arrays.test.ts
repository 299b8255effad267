import { inspect } from 'node:util';
import { array, component, despawn, has, insert, read, remove, take, write } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { A, Tag, range } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';
import { GIVING, READ_ONLY, WRITABLE, WRITABLE_VIEWS, queue } from '../../support/routes.js';
import { inEachStorage } from '../../support/storages.js';
import { plain } from '../../support/values.js';

const DEFAULTS = { cells: [1, 2, 3], level: 0, pair: [0, 0] };
const MISFITS = [
  [1, 2],
  [1, 2, 3, 4],
  new Float32Array(2),
  [],
  'abc',
  5,
  null,
  { length: 3 },
  { values: [1, 2] },
  [9, '9', 9],
  [9, 9, undefined],
  new BigInt64Array(3),
];
const OUT_OF_RANGE = [-1, 3, 0.5, NaN, 2 ** 32, undefined, '1'];

test.each([
  ['bool', 2],
  ['string', 2],
  ['f16', 2],
  ['f32', 0],
  ['f32', 1.5],
  ['f32', '2'],
  ['f32', undefined],
  ['f32', 2 ** 32],
])('array(%j, %j) is a set-up error', (type, length) => {
  expectThrow('invalid_setup', () => array(type, length), 'array');
});
test.each([[[1]], [[1, '2']], [1]])('a default of %j is a set-up error', (pair) => {
  expectThrow(
    'invalid_setup',
    () => component('Grid', { pair: array('u8', 2) }, { defaults: { pair } }),
    'Grid.pair',
  );
});

inEachStorage(({ define, setUp }) => {
  const given = [1, 2, 3];
  const Grid = define(
    'Grid',
    { cells: array('f32', 3), level: 'u8', pair: array('u8', 2) },
    { defaults: { cells: given } },
  );
  given[0] = 99;
  const TYPES = {
    f32: Float32Array,
    f64: Float64Array,
    i8: Int8Array,
    u8: Uint8Array,
    i16: Int16Array,
    u16: Uint16Array,
    i32: Int32Array,
    u32: Uint32Array,
  };
  const Every = define('Every', Object.fromEntries(Object.keys(TYPES).map((type) => [type, array(type, 3)])));
  const gridOf = (world, entity) => plain(world.get(entity, Grid));

  const ROWS = [1, 2, 5].map((length) => {
    const cells = range(length).map((index) => index + 7);
    return { cells, Row: define(`Row${length}`, { cells: array('i16', length) }, { defaults: { cells } }) };
  });

  test.each(ROWS)('every entity of a batch and of a pass gets the default $cells', ({ cells, Row }) => {
    const { world } = setUp();
    world.prefab(Row).spawn(7);
    world.prefab(Tag).spawn(7);
    world.transform(has(Tag), insert(Row)).run();
    const rows = world
      .query(has(Row))
      .toArray()
      .map((entity) => [...world.get(entity, Row).cells]);
    expect(rows).toEqual(range(14).map(() => cells));
  });

  test.each(Object.entries({ ...WRITABLE, ...READ_ONLY }))('%s gives an array view to read', (_, route) => {
    let reads = 0;
    route(setUp().world, Grid, (grid) => {
      const { cells, pair } = grid;
      expect([cells.length, pair.length, cells.get(0), cells.get(2), [...cells], [...pair]]).toEqual([
        3,
        2,
        1,
        3,
        [1, 2, 3],
        [0, 0],
      ]);
      const [typed, list] = [new Float64Array(5), [0, 0, 0]];
      cells.copyTo(typed, 2);
      cells.copyTo(list);
      expect([[...typed], list]).toEqual([
        [0, 0, 1, 2, 3],
        [1, 2, 3],
      ]);
      expect(JSON.parse(JSON.stringify(grid))).toEqual(DEFAULTS);
      expect(() => Array.prototype.slice.call(cells)).toThrow('get(i)');
      expect(inspect(grid)).toContain('1, 2, 3');
      for (const index of OUT_OF_RANGE) expect(() => cells.get(index), `${index}`).toThrow(RangeError);
      for (const offset of [-1, 3, 0.5])
        expect(() => cells.copyTo(typed, offset), `${offset}`).toThrow(RangeError);
      expect([...typed]).toEqual([0, 0, 1, 2, 3]);
      reads++;
    });
    expect(reads).toBe(1);
  });
  test.each(Object.entries(WRITABLE))('%s writes an element, or copies a whole array', (_, route) => {
    const { world, reports } = setUp();
    const entity = route(world, Grid, (grid) => {
      const source = Float64Array.of(4, 5, 0.1);
      grid.cells = source;
      const { cells } = grid;
      source[0] = 99;
      cells.set(1, 7);
      grid.pair = [256, 257];
      Object.assign(grid, { cells });
      for (const index of OUT_OF_RANGE) expect(() => cells.set(index, 9), `${index}`).toThrow(RangeError);
      for (const value of ['9', undefined, true])
        reports('invalid_value', () => cells.set(0, value), 'Grid.cells');
      for (const value of [...MISFITS, grid.pair, undefined])
        reports('invalid_value', () => (grid.cells = value), 'Grid.cells');
    });
    expect(gridOf(world, entity)).toEqual({ cells: [4, 7, Math.fround(0.1)], level: 0, pair: [0, 1] });
  });
  test.each(Object.entries({ ...WRITABLE, ...READ_ONLY }))(
    '%s throws at cells[0] = 1, which would write nothing',
    (_, route) => {
      expect.hasAssertions();
      route(setUp().world, Grid, ({ cells }) => expect(() => Reflect.set(cells, 0, 1)).toThrow('set('));
    },
  );
  test.each(Object.entries(READ_ONLY))('%s writes neither an element nor the whole', (_, route) => {
    const { world, reports } = setUp();
    const entity = route(world, Grid, (grid) => {
      reports('iteration_write_during_read', () => grid.cells.set(0, 9));
      reports('iteration_write_during_read', () => (grid.cells = [9, 9, 9]));
    });
    expect(gridOf(world, entity)).toEqual(DEFAULTS);
  });
  test.each(Object.entries({ ...WRITABLE_VIEWS, ...READ_ONLY }))(
    'an array view from %s dies with its view',
    (_, route) => {
      const { world } = setUp();
      let kept;
      const entity = route(world, Grid, ({ cells }) => (kept = cells));
      const ref = world.get(entity, Grid);
      for (const use of [
        () => kept.get(0),
        () => kept.set(0, 9),
        () => [...kept],
        () => kept.copyTo([0, 0, 0]),
        () => (ref.cells = kept),
      ])
        expectThrow('dead_view', use);
      expect(plain(ref)).toEqual(DEFAULTS);
    },
  );
  test('an array view dies with its row', () => {
    const { world } = setUp({ watchesViews: true });
    world.prefab(Grid).spawn(2);
    let first;
    expectThrow('dead_view', () => world.query(read(Grid)).each((_, { cells }) => (first ??= cells).get(0)));
  });
  test.each([
    ['a ref', (world, entity) => world.get(entity, Grid).cells],
    ['field', (world, entity) => world.field(Grid, 'cells').get(entity)],
  ])('an array view from %s follows its own entity, and is guarded', (_, viewOf) => {
    const { world, reports } = setUp();
    const entities = range(2).map(() => world.spawn(Grid));
    const [first, second] = entities.map((entity) => viewOf(world, entity));
    world.addComponent(entities[0], Tag);
    world.prefab(Grid, Tag).spawn(100);
    first.set(0, 10);
    second.set(0, 20);
    world
      .query(read(Grid), has(Tag))
      .each(
        (entity) => entity === entities[0] && reports('iteration_write_during_read', () => second.set(0, 9)),
      );
    expect(entities.map((entity) => gridOf(world, entity).cells)).toEqual([
      [10, 2, 3],
      [20, 2, 3],
    ]);
    world.destroy(entities[0]);
    world.spawn(Grid);
    expectThrow('dead_view', () => first.get(0));
    reports('stale_entity_access', () => first.set(0, 9));
  });
  test.each(Object.entries(GIVING))('%s copies an array, a typed array or an array view', (_, give) => {
    const { world, misuse } = setUp();
    const bare = world.spawn();
    for (const cells of MISFITS)
      misuse('invalid_value', () => give(world, Grid, { cells }, bare), 'Grid.cells');
    const model = world.spawn(Grid.with({ cells: [4, 5, 6] }));
    const sources = [[4, 5, 6], Int8Array.of(4, 5, 6), world.get(model, Grid).cells];
    for (const cells of sources) give(world, Grid, { cells }, world.spawn());
    sources[0][0] = sources[1][0] = 0;
    world.destroy(model);
    expect(
      world
        .query(has(Grid))
        .toArray()
        .map((entity) => gridOf(world, entity)),
    ).toEqual(sources.map(() => ({ ...DEFAULTS, cells: [4, 5, 6] })));
  });
  const ASSIGNING = {
    'a ref': (world, entity, values) => Object.assign(world.get(entity, Grid), values),
    field: (world, entity, { cells }) => world.field(Grid, 'cells').set(entity, cells),
    addComponent: (world, entity, values) => world.addComponent(entity, Grid, values),
    'a command': (world, entity, values) => queue(world, (later) => later.addComponent(entity, Grid, values)),
  };
  test.each(Object.entries(ASSIGNING))('a swap through %s loses no array', (_, assign) => {
    const { world } = setUp();
    const pair = [world.spawn(Grid), world.spawn(Grid.with({ cells: [4, 5, 6] }))];
    const [first, second] = pair.map((entity) => world.get(entity, Grid));
    // Enough for the values to be read by generated code.
    for (let swaps = 0; swaps < 301; swaps++) {
      const before = { ...first };
      assign(world, pair[0], second);
      assign(world, pair[1], before);
    }
    expect([...first.cells, ...second.cells]).toEqual([4, 5, 6, 1, 2, 3]);
  });
  test.each(Object.entries(ASSIGNING))('an array that %s has replaced is on its own', (_, assign) => {
    const { world, reports } = setUp();
    const entity = world.spawn(Grid);
    const { cells } = world.get(entity, Grid);
    reports('invalid_value', () => assign(world, entity, { cells: [0] }));
    world.addComponent(entity, Grid, { level: 1 });
    cells.copyFrom([7, 8, 9]);
    expect(gridOf(world, entity).cells).toEqual([7, 8, 9]);
    assign(world, entity, { cells: [4, 5, 6] });
    cells.set(0, 0.1);
    expect(gridOf(world, entity).cells).toEqual([4, 5, 6]);
    world.destroy(entity);
    expect([...cells]).toEqual([Math.fround(0.1), 8, 9]);
  });
  test.each(Object.entries(ASSIGNING))('%s takes back what structuredClone made', (_, assign) => {
    const { world } = setUp();
    const entity = world.spawn(Grid);
    const copy = structuredClone(world.get(entity, Grid));
    world.get(entity, Grid).cells.set(0, 9);
    assign(world, entity, copy);
    expect([entity, world.spawn(Grid.with(copy))].map((each) => gridOf(world, each))).toEqual([
      DEFAULTS,
      DEFAULTS,
    ]);
  });
  test('with() and a command copy at once, and the entities of a batch share nothing', () => {
    const { world } = setUp();
    const [cells, commands, entity] = [[4, 5, 6], world.commands(), world.spawn()];
    const prefab = world.prefab(Grid.with({ cells }));
    commands.addComponent(entity, Grid, { cells });
    cells[1] = 99;
    commands.flush();
    prefab.spawn(2, (made, grid) => grid.cells.set(0, world.slotOf(made)));
    prefab.spawn(1);
    expect(
      world
        .query()
        .toArray()
        .map((each) => gridOf(world, each).cells),
    ).toEqual([
      [4, 5, 6],
      [1, 5, 6],
      [2, 5, 6],
      [4, 5, 6],
    ]);
  });
  test.each([1, 3000])(
    'field.set and an update copy the array, or keep it if left out, after %i calls',
    (calls) => {
      const { world, misuse } = setUp();
      const [entity, cells] = [world.spawn(Grid), world.field(Grid, 'cells')];
      for (let level = 0; level < calls; level++)
        world.addComponent(entity, Grid, { cells: [0, 0, 0], level: 1, pair: [1, 2] });
      expect(cells.set(entity, [7, 8, 9])).toEqual(OK);
      for (const value of MISFITS) {
        misuse('invalid_value', () => cells.set(entity, value));
        misuse('invalid_value', () =>
          world.addComponent(entity, Grid, { pair: [9, 9], level: 9, cells: value }),
        );
      }
      world.addComponent(entity, Grid, { level: 2 });
      expect(gridOf(world, entity)).toEqual({ cells: [7, 8, 9], level: 2, pair: [1, 2] });
    },
  );
  test('every element type converts as its typed array does, and survives moves, growth and compact()', () => {
    const { world } = setUp();
    const source = (n) => [n + 0.1, -n, 2 ** 31 + 300 * n];
    const byType = (make) =>
      Object.fromEntries(Object.entries(TYPES).map(([type, Type]) => [type, make(Type)]));
    let entities = range(70).map((n) => world.spawn(Every.with(byType(() => source(n)))));
    for (const step of [
      () => entities.toReversed().forEach((entity, n) => n % 3 && world.addComponent(entity, A)),
      () => world.transform(has(Every), insert(Tag)).where((entity) => entity % 2 === 0),
      () => world.transform(has(Every), despawn()).where((entity) => entity % 5 === 0),
      () => world.transform(remove(A, Tag)).run(),
      () => world.compact(),
    ]) {
      step();
      const expected = (entity) => byType((Type) => [...Type.from(source(world.slotOf(entity)))]);
      entities = entities.filter((entity) => world.isValid(entity));
      expect(entities.map((entity) => plain(world.get(entity, Every)))).toEqual(entities.map(expected));
      world.query(read(Every)).each((entity, view) => expect(plain(view)).toEqual(expected(entity)));
    }
  });
  test('hot loops copy between views, and stage defaults afresh for each entity', () => {
    const { world } = setUp({ capacity: 3000 });
    world.prefab(Every).spawn(3000, (entity, every) => every.f64.set(0, world.slotOf(entity)));
    const [give, back] = [
      world.transform(read(Every), insert(Grid)),
      world.transform(write(Every), take(Grid)),
    ];
    for (const frame of range(80)) {
      give.where((entity, every, grid) => {
        grid.cells.set(0, every.f64.get(0) + grid.cells.get(0));
        return (entity + frame) % 4 > 0;
      });
      back.each((_, every, grid) => void (every.f64 = grid.cells));
    }
    const isWrong = (entity, { f64 }) => String([...f64]) !== `${world.slotOf(entity) + 60},2,3`;
    expect(world.query(read(Every)).scan(isWrong)).toBeUndefined();
  });
});

inBothModes((setUp) => {
  test('its column is one typed array, with the values of each row side by side', () => {
    const Placed = component('Placed', { id: 'u8', matrix: array('f32', 16) });
    const { world } = setUp({ components: [Placed] });
    const entities = range(20).map((row) =>
      world.spawn(Placed.with({ matrix: range(16).map((n) => row * 16 + n) })),
    );
    world.query(write(Placed)).eachChunk(({ count }, { matrix }) => {
      expect(matrix.subarray(0, count * 16)).toEqual(Float32Array.from(range(320)));
      expect(matrix.byteOffset % 32).toBe(0);
      matrix[19 * 16 + 15] = -1;
    });
    expect(world.get(entities[19], Placed).matrix.get(15)).toBe(-1);
  });
});
