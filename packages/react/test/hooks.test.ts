// @vitest-environment happy-dom
import { component, object } from '@ordo-ecs/archetype';
import { Logger, MemorySink } from '@ordo-ecs/core';
import { orderBy } from '@ordo-ecs/order';
import { anyOf, has, read, without } from '@ordo-ecs/query';
import { links, parentsFirst, via } from '@ordo-ecs/relations';
import { checkpoint, load, save } from '@ordo-ecs/snapshot';
import { despawn, insert, remove } from '@ordo-ecs/transform';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { loadReact } from './react.js';
import { ChildOf, Diary, Enemy, Gear, Health, News, Score, Stunned, makeWorld } from './scene.js';

const versions = { 18: await loadReact(18), 19: await loadReact(19) };

describe.each([
  [18, 'debug'],
  [19, 'debug'],
  [19, 'release'],
])('React %i, in %s mode', (version, mode) => {
  const { React, createHooks, createRoot, hydrateRoot, renderToString } = versions[version];
  const { StrictMode, Suspense, act, createElement, lazy, useEffect, useLayoutEffect, useState } = React;
  let world, hooks, sink, frames, roots;

  beforeEach(() => {
    sink = new MemorySink();
    world = makeWorld({ mode, logger: new Logger({ sink }) });
    hooks = createHooks(world, { auto: false });
    roots = [];
    frames = new Map();
    let id = 0;
    vi.stubGlobal('IS_REACT_ACT_ENVIRONMENT', true);
    vi.stubGlobal('requestAnimationFrame', (callback) => (frames.set(++id, callback), id));
    vi.stubGlobal('cancelAnimationFrame', (frame) => frames.delete(frame));
    vi.spyOn(console, 'error');
  });

  afterEach(() => {
    act(() => roots.forEach((root) => root.unmount()));
    const complaints = vi.mocked(console.error).mock.calls;
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
    expect([...complaints, ...sink.records]).toEqual([]);
  });

  const sync = () => act(hooks.sync);
  function nextFrame() {
    const due = [...frames.values()];
    frames.clear();
    act(() => due.forEach((callback) => callback()));
  }

  /** Mounts a component that calls `use`, and keeps the result of each render. */
  function mount(use, wrap = (element) => element) {
    const results = [];
    const Probe = ({ argument }) => void results.push(use(argument));
    const root = createRoot(document.createElement('div'));
    roots.push(root);
    const render = (argument?) => act(() => root.render(wrap(createElement(Probe, { argument }))));
    render();
    return { results, render, last: () => results.at(-1), unmount: () => act(() => root.unmount()) };
  }

  test('gives a frozen copy of every kind of field, and leaves an object as it is', () => {
    const hero = world.spawn(Gear.with({ name: 'axe', slots: [1, 2, 3] }), Enemy);
    const { last, results } = mount(() => hooks.useComponent(hero, Gear));
    const gear = world.get(hero, Gear);
    expect(last()).toStrictEqual({ name: 'axe', state: 'new', slots: [1, 2, 3], bag: ['rope'] });
    expect([last(), last().slots, gear.bag].map(Object.isFrozen)).toEqual([true, true, false]);
    expect(last().bag).toBe(gear.bag);
    expect(mount(() => hooks.useComponent(hero, Enemy)).last()).toEqual({});

    gear.state = 'worn';
    sync();
    expect(last().slots).toBe(results[0].slots);
    gear.slots.set(2, 9);
    sync();
    gear.bag = [];
    sync();
    expect(results.map(({ state, slots, bag }) => `${state} ${slots} ${bag}`)).toEqual([
      'new 1,2,3 rope',
      'worn 1,2,3 rope',
      'worn 1,2,9 rope',
      'worn 1,2,9 ',
    ]);
  });

  test('sees an edit inside an object that has a codec, and leaves earlier results as they were', () => {
    const hero = world.spawn(Diary);
    const { results } = mount(() => [hooks.useComponent(hero, Diary).notes, hooks.useResource(News).notes]);
    sync();
    world.get(hero, Diary).notes.push('rain');
    sync();
    world.resource(News).notes.push('flood');
    sync();
    world.get(hero, Diary).notes = ['rain'];
    sync();
    expect(results).toEqual([
      [[], []],
      [['rain'], []],
      [['rain'], ['flood']],
    ]);
    expect(results[2][0]).toBe(results[1][0]);
  });

  test.each(['restore', 'load'])('tells apart two entities that have one handle after %s', (way) => {
    const keeper = world.spawn(Health);
    const point = checkpoint(world);
    const archer = world.spawn(Health);
    const bytes = save(world);
    const bars = [keeper, archer].map((entity) => mount(() => hooks.useComponent(entity, Health)));
    let mounts = 0;
    const Unit = () => void useState(() => mounts++);
    const Units = () =>
      hooks.useQuery(has(Health)).map((entity) => createElement(Unit, { key: hooks.keyOf(entity) }));
    mount(
      () => {},
      () => createElement(Units),
    );
    if (way === 'load') load(world, bytes);
    else expect([point.restore().ok, world.spawn(Health)]).toEqual([true, archer]);
    sync();
    const counts = [...bars.map(({ results }) => results.length), mounts];
    expect(counts).toEqual(way === 'load' ? [2, 2, 4] : [1, 2, 3]);
  });

  test('renders only the components whose result differs', () => {
    world.prefab(Health.with({ points: NaN })).spawn(1000);
    const all = world.query().toArray();
    const rendered = [];
    const Bar = ({ entity }) => void (hooks.useComponent(entity, Health), rendered.push(entity));
    const list = mount(
      () => hooks.useQuery(has(Health)),
      (probe) =>
        createElement(
          'div',
          null,
          probe,
          all.map((entity) => createElement(Bar, { key: entity, entity })),
        ),
    );
    expect(rendered.splice(0)).toEqual(all);
    sync();
    expect(rendered).toEqual([]);
    world.get(all[5], Health).points = 1;
    world.get(all[6], Health).points = NaN;
    world.addComponent(all[999], Enemy);
    sync();
    expect(rendered).toEqual([all[5]]);
    expect(list.results).toEqual([all]);
  });

  test('keeps each identity when the parent renders again, with terms written inline', () => {
    const hero = world.spawn(Health);
    const { results, render } = mount(() => [
      hooks.useComponent(hero, Health),
      hooks.useQuery(read(Health), without(Enemy)),
      hooks.useResource(Score),
    ]);
    render();
    expect(results[1].map((result, index) => result === results[0][index])).toEqual([true, true, true]);
    expect(results[1].every(Object.isFrozen)).toBe(true);
  });

  test('follows its arguments', () => {
    const [first, second] = [1, 2].map((points) => world.spawn(Health.with({ points })));
    const bar = mount((entity) => hooks.useComponent(entity, Health)?.points);
    bar.render(first);
    bar.render(second);
    world.get(first, Health).points = 5;
    sync();
    expect(bar.results).toEqual([undefined, 1, 2]);

    const list = mount((wanted = Health) => hooks.useQuery(has(wanted)));
    list.render(Enemy);
    expect(list.results).toEqual([[first, second], []]);
  });

  test('an entity that dies gives undefined, also once its slot is reused', () => {
    const hero = world.spawn(Health.with({ points: 1 }), Stunned);
    const bar = mount(() => hooks.useComponent(hero, Health));
    const stun = mount(() => hooks.useComponent(hero, Stunned));
    const list = mount(() => hooks.useQuery(has(Health)));
    world.destroy(hero);
    const heir = world.spawn(Health.with({ points: 1 }), Stunned);
    expect(world.slotOf(heir)).toBe(world.slotOf(hero));
    sync();
    expect(bar.results).toEqual([{ points: 1 }, undefined]);
    expect(stun.results).toEqual([{ ticks: 0 }, undefined]);
    expect(list.results).toEqual([[hero], [heir]]);
  });

  test('sees a write between its render and its subscription, without a sync', () => {
    const hero = world.spawn(Health);
    const { last } = mount(() => {
      useLayoutEffect(() => {
        world.get(hero, Health).points = world.resource(Score).points = 4;
        world.addComponent(hero, Enemy);
      }, []);
      return [
        hooks.useComponent(hero, Health).points,
        hooks.useResource(Score).points,
        hooks.useQuery(has(Enemy)),
      ];
    });
    expect(last()).toEqual([4, 4, [hero]]);
  });

  test('takes back what a render saw between two syncs', () => {
    const hero = world.spawn(Health);
    const { last, render } = mount(() => hooks.useComponent(hero, Stunned));
    world.addComponent(hero, Stunned);
    render();
    expect(last()).toEqual({ ticks: 0 });
    world.removeComponent(hero, Stunned);
    sync();
    expect(last()).toBeUndefined();
  });

  test('one of two subscribers renders or unmounts, and the other still hears', () => {
    const use = () => [hooks.useQuery(has(Enemy)).length, hooks.useResource(Score).points];
    const [one, other] = [mount(use), mount(use)];
    world.spawn(Enemy);
    one.render();
    sync();
    expect(other.last()).toEqual([1, 0]);
    one.unmount();
    world.spawn(Enemy);
    world.resource(Score).points++;
    sync();
    expect([one.last(), other.last()]).toEqual([
      [1, 0],
      [2, 1],
    ]);
  });

  test.each(['restore', 'load'])('shows the world after %s', (way) => {
    const hero = world.spawn(Health.with({ points: 1 }));
    const [point, bytes] = [checkpoint(world), save(world)];
    const { last } = mount(() => [
      hooks.useComponent(hero, Health),
      hooks.useQuery(has(Health)),
      hooks.useResource(Score).best,
    ]);
    world.destroy(hero);
    world.resource(Score).best.set(1, 9);
    sync();
    expect(last()).toEqual([undefined, [], [0, 9]]);
    expect(way === 'restore' ? point.restore() : load(world, bytes)).toEqual({ ok: true });
    sync();
    expect(last()).toEqual([{ points: 1 }, [hero], [0, 0]]);
  });

  test('useQuery agrees with toArray after any changes', () => {
    const lists = [
      [],
      [has(Health)],
      [has(Stunned)],
      [anyOf(Enemy, Stunned), without(Health)],
      [via(ChildOf, read(Health))],
      [parentsFirst(ChildOf)],
    ];
    const mounted = lists.map((terms) => mount(() => hooks.useQuery(...terms)));
    const point = checkpoint(world);
    const changes = [
      () => world.spawn(),
      () => world.prefab(Health, Stunned).spawn(2),
      (entity) => world.destroy(entity),
      ...[Health, Enemy, Stunned].flatMap((C) => [
        (entity) => world.addComponent(entity, C),
        (entity) => world.removeComponent(entity, C),
        (entity) => world.transform(insert(C)).where((each) => each === entity),
        () => world.transform(remove(C)).run(),
      ]),
      (entity, target) =>
        world.slotOf(target) < world.slotOf(entity) && world.addComponent(entity, ChildOf, { target }),
      (entity) => world.has(entity, ChildOf) && links(world, ChildOf).move(entity, 0),
      () => world.transform(has(Enemy), despawn()).run(),
      () => point.capture(),
      () => point.restore(),
    ];
    const steps = fc.array(fc.tuple(fc.constantFrom(...changes), fc.nat(), fc.nat()), { minLength: 30 });
    const property = fc.property(steps, (chosen) => {
      world.clear();
      for (const [change, first, second] of chosen) {
        const all = world.query().toArray();
        if (all.length === 0) world.prefab(Health).spawn(4);
        else change(all[first % all.length], all[second % all.length]);
        sync();
        expect(mounted.map(({ last }) => last())).toEqual(
          lists.map((terms) => world.query(...terms).toArray()),
        );
      }
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  test('under StrictMode, syncs once a frame while anything is mounted, and then stops', () => {
    hooks = createHooks(world);
    expect(frames.size).toBe(0);
    const use = () => [hooks.useResource(Score).points, hooks.useQuery(has(Enemy)).length];
    const [one, other] = [1, 2].map(() => mount(use, (probe) => createElement(StrictMode, null, probe)));
    expect(frames.size).toBe(1);
    one.unmount();
    world.resource(Score).points = 3;
    world.spawn(Enemy);
    nextFrame();
    expect([other.last(), frames.size]).toEqual([[3, 1], 1]);
    other.unmount();
    expect(frames.size).toBe(0);
  });

  test('asks for no frame when auto is off', () => {
    mount(() => hooks.useResource(Score));
    expect(frames.size).toBe(0);
  });

  // In this simulated DOM, React 18 does not recover from an effect that throws.
  test.runIf(version === 19)('says what to do where there are no animation frames', () => {
    vi.stubGlobal('requestAnimationFrame', undefined);
    hooks = createHooks(world);
    expect(() => mount(() => hooks.useResource(Score))).toThrow(/auto: false/);
  });

  test('an ordered useQuery follows its key, and renders only when the order differs', () => {
    const [a, b] = [1, 2].map((points) => world.spawn(Health.with({ points })));
    const { results } = mount(() => hooks.useQuery(orderBy(Health, 'points')));
    for (const points of [1.5, 3]) {
      world.get(a, Health).points = points;
      sync();
    }
    expect(results).toEqual([
      [a, b],
      [b, a],
    ]);
  });

  test('useSources gives the sources in link order, and renders only when they differ', () => {
    const [parent, other] = [world.spawn(), world.spawn()];
    const [a, b] = [0, 1].map(() => world.spawn(ChildOf.with({ target: parent })));
    const { results, render } = mount((target) => hooks.useSources(ChildOf, target));
    render(parent);
    for (const change of [
      () => world.spawn(ChildOf.with({ target: other })),
      () => links(world, ChildOf).move(b, 0),
      () => world.addComponent(b, ChildOf, { target: other }),
      () => world.destroy(parent),
    ]) {
      change();
      sync();
    }
    expect(results).toEqual([[], [a, b], [b, a], [a], []]);
    expect(results.every(Object.isFrozen)).toBe(true);
  });

  test('useEntity makes one entity under StrictMode, and destroys it with the component', () => {
    const dispose = vi.fn();
    const Model = component('Model', { mesh: object({ create: () => ({}), dispose }) });
    world.register(Model);
    const mesh = { id: 1 };
    const { results, last, render, unmount } = mount(
      (points = 3) => hooks.useEntity(Health.with({ points }), Model.with({ mesh })),
      (element) => createElement(StrictMode, null, element),
    );
    render(4);
    expect([results[0], world.get(last(), Health).points]).toEqual([undefined, 3]);
    expect([world.stats().totalCreated, dispose.mock.calls]).toEqual([1, []]);
    unmount();
    expect([world.stats().inUse, dispose.mock.calls]).toEqual([0, [[mesh]]]);
  });

  test('useEntity makes nothing for a render that is thrown away, or on a server', () => {
    const never = new Promise(() => {});
    const suspend = () => {
      hooks.useEntity(Health);
      throw never;
    };
    mount(suspend, (element) => createElement(Suspense, null, element));
    expect(renderToString(createElement(() => String(hooks.useEntity(Health))))).toBe('undefined');
    expect(world.stats().totalCreated).toBe(0);
  });

  test('useEntity lets go of an entity that has died, and of another that has its handle', () => {
    const point = checkpoint(world);
    const { last, unmount } = mount(() => hooks.useEntity(Health));
    const handle = last();
    point.restore();
    expect(world.spawn(Enemy)).toBe(handle);
    sync();
    expect(last()).toBeUndefined();
    unmount();
    expect(world.isValid(handle)).toBe(true);
  });

  test('hydrates what a server rendered from the same state', () => {
    world.spawn(Health.with({ points: 3 }));
    const server = makeWorld();
    load(server, save(world));
    const Page = ({ useComponent, useQuery }) =>
      createElement('p', null, useComponent(useQuery(has(Health))[0], Health)?.points);
    const container = document.createElement('div');
    container.innerHTML = renderToString(createElement(Page, createHooks(server)));
    const paragraph = container.firstChild;
    act(() => void roots.push(hydrateRoot(container, createElement(Page, hooks))));
    expect(container.innerHTML).toBe('<p>3</p>');
    world.clear();
    sync();
    expect([container.firstChild === paragraph, container.innerHTML]).toEqual([true, '<p></p>']);
  });

  test.each([
    ['a load before createHooks', false],
    ['a load after createHooks', false],
    ['the same calls', true],
  ])(
    'hydrates inside Suspense after the game has started, given its state by %s',
    async (way, shellHasHook) => {
      function populate(each) {
        const [child, parent] = [
          each.spawn(Enemy, Stunned, Diary),
          each.spawn(Health.with({ points: 3 }), Gear),
        ];
        each.addComponent(child, ChildOf, { target: parent });
        each.spawn(
          Health.with({ points: 5 }),
          Gear.with({ state: 'worn' }),
          ChildOf.with({ target: parent }),
        );
        links(each, ChildOf).move(child, 1);
        each.spawn();
        return { child, parent };
      }
      const server = makeWorld();
      const { child, parent } = populate(server);
      const lists = [
        [],
        [without(Enemy)],
        [anyOf(Health, Stunned)],
        [via(ChildOf, read(Health))],
        [parentsFirst(ChildOf)],
        [orderBy(Health, 'points', 'descending')],
        [orderBy(Gear, 'state', 'descending')],
      ];
      const Late = ({ useComponent, useQuery, useResource, useSources }) => {
        const shown = [
          ...lists.map((terms) => useQuery(...terms)),
          ...[Health, Gear].map((C) => useComponent(parent, C)),
          ...[Diary, Stunned, Health].map((C) => useComponent(child, C)),
          ...[Score, News].map(useResource),
          useSources(ChildOf, parent),
        ];
        return createElement('p', null, JSON.stringify(shown));
      };
      function play(each) {
        each.get(child, Diary).notes.push('rain');
        each.resource(News).notes.push('flood');
        each.resource(Score).best.set(0, 1);
        each.destroy(parent);
        each.addComponent(child, Health);
      }
      function Page({ Inside, given }) {
        if (shellHasHook) given.useComponent(child, Enemy);
        useEffect(() => play(world), []);
        return createElement(Suspense, null, createElement(Inside, given));
      }
      const render = () => renderToString(createElement(Page, { Inside: Late, given: createHooks(server) }));
      const container = document.createElement('div');
      container.innerHTML = render();
      const paragraph = container.querySelector('p');

      if (way === 'the same calls') populate(world);
      else load(world, save(server));
      if (way === 'a load before createHooks') hooks = createHooks(world, { auto: false });
      let arrive;
      const Inside = lazy(() => new Promise((resolve) => (arrive = () => resolve({ default: Late }))));
      const onRecoverableError = vi.fn();
      const page = createElement(Page, { Inside, given: hooks });
      await act(async () => void roots.push(hydrateRoot(container, page, { onRecoverableError })));
      expect(world.isValid(parent)).toBe(false);
      await act(async () => arrive());

      play(server);
      expect(onRecoverableError).not.toHaveBeenCalled();
      expect(container.querySelector('p')).toBe(paragraph);
      expect(paragraph.textContent).toBe(
        Object.assign(document.createElement('div'), { innerHTML: render() }).textContent,
      );
    },
  );
});
