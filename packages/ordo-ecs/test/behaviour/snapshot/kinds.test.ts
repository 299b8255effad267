import fc from 'fast-check';
import { array, checkpoint, component, enumOf, hash, load, object, save, take, write } from 'ordo-ecs';
import { describe, expect, it } from 'vitest';
import { expectThrow, inBothModes } from '../../support/modes.js';
import { expectSound, makeWorld } from '../../support/world.js';
import { json } from './scene.js';

const SCHEMAS = [
  { x: 'f32', y: 'f64' },
  { mood: enumOf('calm', 'cross', 'glad'), at: array('f32', 3), far: array('f64', 2) },
  { text: 'string', list: object({ create: () => [], codec: json }), on: 'bool' },
  {},
];
const VALUES = [
  (n) => ({ x: n, y: n % 7 ? -n : NaN }),
  (n) => ({ mood: ['calm', 'cross', 'glad'][n % 3], at: [n, NaN, -0], far: [n / 3, 1] }),
  (n) => ({ text: `${n}`, list: [n], on: n % 2 === 0 }),
  () => undefined,
];

function worldOf(sparse) {
  const components = SCHEMAS.map((schema, index) =>
    component(`C${index}`, schema, { storage: (sparse >> index) & 1 ? 'sparse' : 'table' }),
  );
  return { ...makeWorld({ components, capacity: 200 }), components };
}

function run({ world, components }, steps) {
  for (const [operation, n] of steps) {
    const live = world.query().toArray();
    const [entity, member] = [live[n % live.length], components[n % 4]];
    if (operation === 0) world.prefab(member).spawn(n % 50);
    else if (operation === 1) world.compact();
    else if (entity === undefined) world.create();
    else if (operation === 2) world.destroy(entity);
    else if (operation === 3) world.removeComponent(entity, member);
    else world.addComponent(entity, components[operation - 4], VALUES[operation - 4](n));
  }
}

const contents = ({ world, components }) =>
  world
    .query()
    .toArray()
    .map((entity) => [
      entity,
      ...components.map(
        (member) => world.has(entity, member) && (member.isTag || JSON.stringify(world.get(entity, member))),
      ),
    ]);

it('neither hashes, saves nor checkpoints show how a component is stored', () => {
  const program = fc.array(fc.tuple(fc.nat(7), fc.nat(999)), { maxLength: 40, size: 'max' });
  const property = fc.property(fc.nat(15), fc.nat(15), program, program, (left, right, start, detour) => {
    const [one, other, loaded] = [worldOf(left), worldOf(right), worldOf(right)];
    for (const scene of [one, other]) run(scene, start);
    const point = checkpoint(other.world);
    for (const scene of [other, loaded]) run(scene, detour);
    const { totalAdds, totalRemoves } = other.world.archetypeStats();
    expect([point.restore().ok, load(loaded.world, save(one.world)).ok]).toEqual([true, true]);
    expect(other.world.archetypeStats()).toMatchObject({ totalAdds, totalRemoves });
    const [expected, ...others] = [one, other, loaded].map((scene) => {
      const { world, components } = scene;
      const first = [
        contents(scene),
        hash(world),
        components.map((member) => hash(world, member)),
        save(world).join(),
      ];
      run(scene, detour);
      expectSound(world);
      return [first, contents(scene), hash(world)];
    });
    expect(others).toEqual([expected, expected]);
  });
  fc.assert(property, { seed: 3, numRuns: 60 });
});

describe('archetypes that have been reclaimed', () => {
  const tags = Array.from({ length: 9 }, (_, index) => component(`T${index}`, { n: 'u16' }));
  /** 130 archetypes, which no other level has. */
  function level(number) {
    const { world } = makeWorld({ components: tags });
    for (let set = 130 * number + 1; set <= 130 * (number + 1); set++) {
      world.spawn(...tags.filter((_, index) => (set >> index) & 1).map((tag) => tag.with({ n: set })));
    }
    return world;
  }

  it('do not keep one level from loading after another', () => {
    const world = level(0);
    for (const next of [1, 2, 0].map(level)) {
      expect([load(world, save(next)).ok, hash(world)]).toEqual([true, hash(next)]);
      expect(world.archetypeStats().archetypeCount).toBeLessThanOrEqual(256);
      expectSound(world);
    }
  });

  it('come back with a checkpoint', () => {
    const world = level(0);
    const points = [0, 1, 2].map(
      (number) => (load(world, save(level(number))), [checkpoint(world), hash(world)]),
    );
    for (const [point, expected] of [...points, ...points]) {
      world.compact();
      expect([point.restore().ok, hash(world)]).toEqual([true, expected]);
      expectSound(world);
      if (point === points[1][0]) point.capture();
    }
  });
});

inBothModes((setUp) => {
  const Unit = component('Unit', { name: 'string', mood: enumOf('calm', 'cross') });

  it.each([
    ['name', 7, 'holds 7, but must hold a string'],
    ['name', undefined, 'holds undefined'],
    ['mood', 2, 'holds 2, but must hold an index below 2'],
  ])('save and hash name the entity whose %s column was given %s', (field, value, words) => {
    const Other = component('Other');
    const { world } = setUp({ components: [Unit, Other] });
    const [, victim] = [world.spawn(Unit), world.spawn(Unit, Other), world.spawn(Unit)];
    world.query(write(Unit)).eachChunk((chunk, unit) => {
      if (chunk.entities[0] === victim) unit[field][0] = value;
    });
    for (const call of [() => save(world), () => hash(world), () => hash(world, Unit)]) {
      expectThrow('invalid_value', call, `Unit.${field} of entity ${victim} `, words);
    }
  });

  it('a snapshot is refused while an entity waits for a flush', () => {
    const { world, misuse } = setUp({ components: [Unit] });
    const [point, before] = [checkpoint(world), hash(world)];
    const commands = world.commands();
    const entity = commands.create(Unit);
    expectThrow('commands_unflushed', () => save(world), 'save()', 'flush()');
    expectThrow('commands_unflushed', () => checkpoint(world), 'checkpoint()', 'flush()');
    misuse('commands_unflushed', point.capture, 'capture()', 'flush()');
    point.restore();
    expect([hash(world), world.isValid(entity), point.capture().ok]).toEqual([before, false, true]);
    commands.create(Unit);
    commands.flush();
    expect(point.capture().ok).toBe(true);
  });

  it('a snapshot is refused while any buffer holds any command', () => {
    const { world, misuse } = setUp({ components: [Unit] });
    const entity = world.spawn(Unit);
    const point = checkpoint(world);
    const [commands, other] = [world.commands(), world.commands()];
    for (const queue of [
      () => commands.addComponent(entity, Unit),
      () => commands.removeComponent(entity, Unit),
      () => commands.spawn(world.prefab(Unit), 1),
      () => commands.destroy(entity),
    ]) {
      for (const end of [() => commands.flush(), point.restore]) {
        queue();
        other.flush();
        expectThrow('commands_unflushed', () => save(world), 'flush()');
        misuse('commands_unflushed', point.capture, 'flush()');
        end();
        expect(checkpoint(world).capture().ok).toBe(true);
      }
    }
  });

  it('a sparse component is not read while a pass owns it or a prefab has yet to complete it', () => {
    const Needy = component('Needy', { value: object({ codec: json }) }, { storage: 'sparse' });
    const { world } = setUp({ components: [Needy] });
    world.prefab(Needy).spawn(1, (_, needy) => {
      expectThrow('archetype_poisoned', () => save(world), 'Needy.value');
      needy.value = 1;
    });
    const pass = world.transform(take(Needy)).open();
    expectThrow('archetype_poisoned', () => hash(world), 'Needy');
    pass.close();
  });
});
