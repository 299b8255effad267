import fc from 'fast-check';
import { World, compile, has, insert, read, schedule, write } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { A, B, Model, boom, range } from '../../support/fixtures.js';
import { OK, expectThrow, inBothModes } from '../../support/modes.js';

/** A schedule whose systems write their names in a log. */
function logged(world = new World({ capacity: 1 }), options = {}) {
  const game = schedule(world, options);
  const log = [];
  const add = (name, options = {}, body = (_context) => {}) =>
    game.add(name, (context) => (log.push(name), body(context)), options);
  const frame = (seconds = game.step) => (game.update(seconds), log.splice(0).join(' '));
  return { game, log, add, frame };
}

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  expect.unreachable();
}

describe('time', () => {
  test.each([24, 59.94, 60, 144])('an hour at %d frames a second makes a step for each 1/60', (rate) => {
    const game = schedule(new World({ capacity: 1 }));
    let steps = 0;
    let late = 0;
    game.add('count', () => steps++);
    for (let frame = 1; frame <= Math.round(3600 * rate); frame++) {
      game.update(1 / rate);
      if (steps !== Math.floor((frame * 6000) / Math.round(rate * 100))) late++;
    }
    expect([steps, late]).toEqual([216_000, 0]);
  });

  test('each phase gets its dt and alpha', () => {
    const { add, frame } = logged(undefined, { step: 0.5 });
    const seen = [];
    for (const phase of ['render', 'update', 'fixed', 'input'])
      add(phase, { phase }, ({ dt, alpha }) => seen.push([dt, alpha]));
    expect(frame(1.125)).toBe('input fixed fixed update render');
    expect(frame(0.125)).toBe('input update render');
    // prettier-ignore
    expect(seen).toEqual([
      [1.125, 0], [0.5, 0], [0.5, 0], [1.125, 0.25], [1.125, 0.25],
      [0.125, 0.25], [0.125, 0.5], [0.125, 0.5],
    ]);
  });

  test.each([10, Number.MAX_VALUE])('steps beyond maxSteps are dropped, after %d seconds', (seconds) => {
    const { add, frame } = logged(undefined, { step: 0.25, maxSteps: 2 });
    add('f');
    expect([frame(seconds), frame(0), frame(0.25)]).toEqual(['f f', '', 'f']);
  });

  test('a pause keeps input and drawing, gathers no time, and can be stepped through', () => {
    const { game, log, add, frame } = logged(undefined, { step: 1 });
    for (const phase of ['input', 'fixed', 'update', 'render']) add(phase, { phase });
    frame(0.5);
    game.paused = true;
    expect(frame(3.25)).toBe('input render');
    expect([game.tick(), log.splice(0)]).toEqual([OK, ['fixed']]);
    game.paused = false;
    expect([frame(0.25), frame(0.25)]).toEqual(['input update render', 'input fixed update render']);
  });

  test('a listener hears each change of the pause once, until it is removed', () => {
    const { game } = logged();
    const heard = [];
    const listener = (paused) => heard.push([paused, game.paused]);
    const stop = game.onPauseChange(listener);
    game.onPauseChange(listener)();
    for (const paused of [false, true, true, false]) game.paused = paused;
    stop();
    game.paused = true;
    expect(heard).toEqual([
      [true, true],
      [false, false],
    ]);
    expect(() => game.onPauseChange(undefined)).toThrow(/a function/);
  });

  test('a system that pauses lets its step finish, and no other begin', () => {
    const { game, add, frame } = logged(undefined, { step: 1 });
    add('lose', {}, () => (game.paused = true));
    add('tidy');
    add('animate', { phase: 'update' });
    expect(frame(3)).toBe('lose tidy');
  });

  test('stats count runs, and charge time to the system that took it', () => {
    const { game, add, frame } = logged();
    add('draw', { phase: 'render' });
    add('never', { when: () => false });
    add('slow', {}, () => {
      for (const end = performance.now() + 1; performance.now() < end;);
    });
    frame(3 / 60);
    const [never, slow, draw] = game.stats();
    expect(never).toEqual({ name: 'never', phase: 'fixed', runs: 0, lastMs: 0, meanMs: 0, recentMs: 0 });
    expect([slow.name, slow.runs, draw.phase, draw.runs]).toEqual(['slow', 3, 'render', 1]);
    expect(Math.min(slow.lastMs, slow.meanMs, slow.recentMs)).toBeGreaterThan(0.99);
  });
});

describe('order', () => {
  test('the next system is the first added whose constraints are met', () => {
    const index = fc.nat(7);
    const ranks = fc.shuffledSubarray(range(8), { minLength: 8 });
    const property = fc.property(ranks, fc.array(fc.tuple(index, index, fc.boolean())), (rank, pairs) => {
      const edges = pairs.filter(([first, second]) => rank[first] < rank[second]);
      const { game, add, frame } = logged();
      for (const id of range(8)) {
        const before = edges.filter(([first, , side]) => side && first === id).map((edge) => `${edge[1]}`);
        const after = edges.filter(([, second, side]) => !side && second === id).map((edge) => `${edge[0]}`);
        add(`${id}`, { before, after });
      }
      const order = [];
      const isReady = (id) => edges.every(([first, second]) => second !== id || order.includes(first));
      while (order.length < 8) order.push(range(8).find((id) => !order.includes(id) && isReady(id)));
      expect(frame()).toBe(order.join(' '));
      add('passing', { before: ['0', '5'], after: [] });
      frame();
      game.remove('passing');
      expect(frame()).toBe(order.join(' '));
    });
    fc.assert(property, { seed: 1 });
  });

  test('a constraint across phases must agree with them', () => {
    const { add, frame } = logged();
    add('move', { after: 'keys' });
    add('tidy');
    add('keys', { phase: 'input' });
    expect(frame()).toBe('keys move tidy');
    add('draw', { phase: 'render', before: 'move' });
    expectThrow('invalid_setup', frame, '"draw"', '"move"', "'fixed' comes before 'render'");
  });

  test('a cycle is named without its bystanders, and nothing runs until it is gone', () => {
    const { game, log, add, frame } = logged();
    add('keys', { phase: 'input' });
    add('bystander', { after: 'a' });
    add('a', { after: 'b' });
    add('b');
    add('c', { before: 'b', after: 'a' });
    for (const call of [frame, () => game.tick(), () => game.stats()])
      expectThrow('invalid_setup', call, 'cycle: "a" after "b" after "c" after "a".');
    expect(log).toEqual([]);
    game.remove('c');
    expect(frame()).toBe('keys b a bystander');
  });

  test('bad names and options are set-up errors', () => {
    const { game, add, frame } = logged();
    add('a', { after: 'typo' });
    expectThrow('invalid_setup', frame, '"a"', '"typo"');
    expectThrow('invalid_setup', () => add('a', { phase: 'render' }), 'already', '"a"');
    expectThrow('invalid_setup', () => game.remove('b'), '"b"');
    expectThrow('invalid_setup', () => game.add(() => {}), 'name');
    expectThrow('invalid_setup', () => game.add('b'), 'a function');
    for (const options of [
      { phase: 'late' },
      { afer: 'a' },
      { after: boom },
      { before: [1] },
      { when: true },
    ])
      expectThrow('invalid_setup', () => add('b', options), '"b"');
    for (const options of [{ step: 0 }, { step: '1' }, { step: Infinity }, { maxSteps: 0.5 }, { steps: 1 }])
      expectThrow('invalid_setup', () => logged(undefined, options), 'tep');
    expectThrow('invalid_setup', () => schedule({}), 'World');
  });

  test('a system removed in a frame stops at once, and one that is added starts with its phase', () => {
    const { game, add, frame } = logged(undefined, { step: 1 });
    add('once', {}, () => {
      game.remove('once');
      game.remove('doomed');
      add('doomed', { before: 'kept' });
      add('draw', { phase: 'render' });
      add('keys', { phase: 'input' });
    });
    add('doomed');
    add('kept');
    expect([frame(2), frame(1)]).toEqual(['once kept doomed kept draw', 'keys doomed kept draw']);
  });
});

inBothModes((setUp, mode) => {
  test('commands are flushed before the next system', () => {
    const { world } = setUp();
    const { add, frame } = logged(world);
    const counts = [];
    add('make', {}, ({ commands }) => commands.create(A));
    add('count', {}, (context) => counts.push(context.world.query(has(A)).count()));
    frame(2 / 60);
    expect(counts).toEqual([1, 2]);
  });

  test('a transformer and a compiled callback are systems like any other', () => {
    const { world } = setUp();
    const game = schedule(world, { step: 0.5 });
    const entity = world.spawn(A);
    const grow = compile(world.query(write(B)), { dt: 0 }, (_, view, { dt }) => void (view.b += dt));
    game.add('give', () => world.transform(has(A), insert(B)).run());
    game.add('grow', ({ dt }) => grow.run({ dt }));
    expect([game.tick(), world.get(entity, B).b]).toEqual([OK, 7.5]);
  });

  test('of several errors in a system and its flush the first is thrown, and the queue ends empty', () => {
    const { world } = setUp();
    const { add, frame } = logged(world);
    add('spawner', {}, ({ commands }) => {
      for (let turn = 0; turn < 2; turn++) commands.spawn(world.prefab(B), 1, boom);
      commands.create(A);
      throw new Error('first');
    });
    expect([thrownBy(frame).message, world.query(has(A)).count()]).toEqual(['In system "spawner": first', 1]);
  });

  test('a frame goes on past failures, and returns the first', () => {
    const { world } = setUp({ capacity: 1, maxComponentsPerEntity: 1 });
    const { game, log, add } = logged(world);
    const entity = world.spawn(A);
    add('flush', { phase: 'input' }, ({ commands }) => commands.addComponent(entity, B));
    add('result', {}, () => world.create());
    add('draw', { phase: 'render' });
    expect([game.update(1 / 60).event, ...log]).toEqual(['component_limit', 'flush', 'result', 'draw']);
    expect(game.tick().event).toBe('entity_budget');
  });

  test('an error keeps its identity and stack, names its system once, and loses no command', () => {
    const { world } = setUp();
    const { game, log, add, frame } = logged(world);
    const error = thrownBy(boom);
    const frames = error.stack.slice(error.stack.indexOf('\n'));
    add('$& 100%', {}, ({ commands }) => {
      commands.create(A);
      throw error;
    });
    add('later');
    for (const count of [1, 2]) {
      expect(thrownBy(frame)).toBe(error);
      expect(error.message).toBe('In system "$& 100%": boom');
      expect(error.stack).toBe(`Error: ${error.message}${frames}`);
      expect([world.query(has(A)).count(), log.splice(0)]).toEqual([count, ['$& 100%']]);
    }
    game.remove('$& 100%');
    expect(frame()).toBe('later');
  });

  test.each(['text', undefined, Object.freeze(new Error('cold'))])('a thrown %s becomes a cause', (value) => {
    const { add, frame } = logged(setUp().world);
    add('odd', {}, () => {
      throw value;
    });
    const { message, cause } = thrownBy(frame);
    expect([message, cause]).toEqual([expect.stringContaining('In system "odd"'), value]);
  });

  test('errors from a condition and from the platform are named too', () => {
    const { game, add, frame } = logged(setUp().world);
    add('asks', { when: boom });
    expect(thrownBy(frame).message).toBe('In system "asks": boom');
    game.remove('asks');
    add('decodes', {}, () => atob('*'));
    expect(thrownBy(frame)).toMatchObject({ name: 'InvalidCharacterError', message: /^In system "decodes"/ });
  });

  test('misuse in a flush names the system, and the later commands are applied', () => {
    const { world, reports } = setUp();
    const { game, add } = logged(world);
    const entity = world.spawn();
    add('dress', {}, ({ commands }) => {
      commands.addComponent(entity, Model, {});
      commands.addComponent(entity, A);
    });
    const words = mode === 'debug' ? ['In the flush after system "dress"'] : [];
    reports('invalid_value', () => game.tick(), 'Model.mesh', ...words);
    expect(world.has(entity, A)).toBe(true);
  });

  test('a pass that a system leaves open is reported, and the schedule works after recover()', () => {
    const { world, reports } = setUp();
    const { game, add, frame } = logged(world);
    world.spawn(A);
    add('leak', {}, () => void world.transform(read(A), insert(B)).open());
    reports('iteration_nested', () => game.tick(), 'flush()');
    world.recover();
    game.remove('leak');
    add('fine');
    expect(frame()).toBe('leak fine');
  });

  test('bad seconds, an async system and a vague condition are invalid values', () => {
    const { world, misuse } = setUp();
    const { game, log, add } = logged(world);
    add('vague', { when: () => 1 });
    for (const seconds of [-1, NaN, Infinity, '1', undefined])
      misuse('invalid_value', () => game.update(seconds), 'seconds');
    misuse('invalid_value', () => game.tick(), '"vague"', 'true or false');
    expect(log).toEqual([]);
    game.remove('vague');
    game.add('load', async () => {});
    misuse('invalid_value', () => game.tick(), '"load"', 'promise');
  });

  test('a frame cannot start inside a loop or inside itself', () => {
    const { world, misuse } = setUp();
    const { game, add, frame } = logged(world);
    world.spawn(A);
    add('fixed', {}, () => misuse('iteration_nested', () => game.tick(), '"fixed"'));
    add('draw', { phase: 'render' }, () => misuse('iteration_nested', () => game.update(1), '"draw"'));
    world.query(read(A)).each(() => misuse('iteration_nested', () => game.update(1), 'update()'));
    expect(frame()).toBe('fixed draw');
  });

  test('a system of another phase can replay ticks, and keeps its own dt and commands', () => {
    const { world } = setUp();
    const { game, add, frame } = logged(world);
    const seen = [];
    add('step', {}, () => seen.push(world.query(has(A)).count()));
    add('network', { phase: 'input' }, (context) => {
      context.commands.addComponent(world.spawn(), A);
      seen.push(game.tick(), context.dt);
    });
    expect([frame(0.02), seen]).toEqual(['network step step', [0, OK, 0.02, 1]]);
  });
});
