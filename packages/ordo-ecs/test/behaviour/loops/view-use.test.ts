// A callback that only uses fields gets cheaper views. These are the ways of doing more, which must all be noticed.
import { internalsOf } from '@ordo-ecs/world';
import { array, component, eventType, events, object, read, watch, write } from 'ordo-ecs';
import { runInThisContext } from 'node:vm';
import { describe, expect, test, vi } from 'vitest';
import { MODES, makeWorld } from '../../support/world.js';

const Spot = component('Spot', { x: 'f32', p: 'f32' });
const Hook = component('Hook', { call: object({ opaque: true }) });
const Pair = component('Pair', { both: array('f32', 2) });

/** Runs a callback over two entities. It is given as text, so that no compiler tidies it, and `out` takes its findings. */
function run(mode, source, term = write(Spot), wrap = (callback) => callback) {
  const { world } = makeWorld({ mode, components: [Spot, Hook, Pair] });
  internalsOf(world).queries.views.freshRows = 2000;
  const found = [];
  function call() {
    found.push({ ...this });
  }
  for (const x of [1, 2]) world.spawn(Spot.with({ x }), Hook.with({ call }), Pair);
  const callback = runInThisContext(`(out, copy) => (${source})`)(
    (value) => void found.push(value),
    (...given) => void found.push({ ...given.at(-1) }),
  );
  expect(world.query(term).each(wrap(callback)).ok).toBe(true);
  return found;
}

/** The views that a callback with this source gets for two rows, once it is past those that always get their own. */
function lastViews(mode, source, term) {
  const { world } = makeWorld({ mode, components: [Spot, Pair] });
  internalsOf(world).queries.views.freshRows = 0;
  world.prefab(Spot, Pair).spawn(2);
  const seen = [];
  // It shows the source, and only records what it is given.
  const spy = (entity, view) => void seen.push(view);
  const { toString } = Function.prototype;
  const showing = vi.spyOn(Function.prototype, 'toString').mockImplementation(function () {
    return this === spy ? source : toString.call(this);
  });
  try {
    world.query(term).each(spy);
  } finally {
    showing.mockRestore();
  }
  return seen;
}

describe.each(MODES)('in %s mode', (mode) => {
  test('a view that is first stored after many rows is dead in the next', () => {
    const { world } = makeWorld({ mode, components: [Spot] });
    world.prefab(Spot).spawn(3000, (entity, spot) => void (spot.x = world.slotOf(entity)));
    let best;
    const findBest = (entity, spot) => {
      if (spot.x > 2500 && (best === undefined || spot.x > best.x)) best = spot;
    };
    expect(() => world.query(read(Spot)).each(findBest)).toThrow(
      expect.objectContaining({ event: 'dead_view' }),
    );
  });

  test('so is one that an event reader or a watcher stores', () => {
    const Hit = eventType('Hit', { x: 'f32' });
    const { world } = makeWorld({ mode, components: [Spot, Hit] });
    const [hits, watcher] = [events(world, Hit), watch(world, read(Spot))];
    const reader = hits.reader();
    for (let x = 0; x < 3000; x++) hits.send(world.get(world.spawn(Spot.with({ x })), Spot));
    const findBest = (head) =>
      runInThisContext(`{ let best; ${head} => { if (p.x > 2500 && !(best?.x >= p.x)) best = p; } }`);
    const dead = expect.objectContaining({ event: 'dead_view' });
    expect(() => reader.read(findBest('p'))).toThrow(dead);
    expect(() => watcher.poll({ added: findBest('(e, p)') })).toThrow(dead);
  });

  test.each([
    '(e, p) => { best = p; }',
    '(e,p)=>{p.x>1&&(best=p)}',
    '(e, p) => { best ??= p; }',
    '(e, p) => { best ||= (p); }',
    '(e, p) => { state.best[0] = f(p.x) >= 1 ? p : best; }',
    '(e, p) => { best = { distance: f(p), p }; }',
    '(e, p) => { [best, other] = [p, e]; }',
    '(e, p) => { const a = 1, q = p ?? ORIGIN; best = q; }',
    '(e, p) => { const a = 1\n best = p }',
    '(e, p) => { let q; q = p; found.push([e, q]); }',
    '(e, p) => byEntity.set(e, p)',
    "(e, é = ORIGIN) => { /* it's ) */ best = é; }",
    'function named(e, p) { near.scan(() => { best = p; }); }',
    '(e, p) => { best = p.both; }',
    '(e, p) => { best.both = p?.both; }',
    '(e, { both }) => { best = both; }',
    '(e, p) => { const { both: b } = p; best = b; }',
  ])('%s never gets a view that is used again', (source) => {
    const [first, second] = lastViews(mode, source, read(source.includes('both') ? Pair : Spot));
    expect(first === second).toBe(false);
  });

  test.each([
    '(e, p) => { best = e; sum = helper(p) + p.x; centre.add(p); }',
    '(e, p) => { best = { ...p }; found.push({ p: 1, x: p.x }); }',
    '(e, p) => { helper(p); x = (p ?? ORIGIN).x; y = p ? p.x : 0; z = p && p.x; }',
    '(e, p) => { helper(p); a = !p; b = !!p; c = void 0 !== p; d = p != null; }',
    '(e, p = ORIGIN) => { p ??= ORIGIN; label = `best = p`; /* best = p */ }',
    '(e,p)=>{let a=p.x,q=p;sum=a,helper(q)}',
    '(e, p) => { helper(p); const { x } = p; best = x; ({ x: other } = p); }',
    '(e,p)=>{const a=1,b=p.both;sum=b.get(0),p.both=b}',
    '(e, p) => { best = [...p.both]; size = p.both.length; const [first] = p.both; }',
  ])('%s stores no view, and so gets one for all rows', (source) => {
    const [first, second] = lastViews(mode, source, read(source.includes('both') ? Pair : Spot));
    expect(first === second).toBe(true);
  });

  test.each([
    '(e, p) => { if (p) out(p.x); }',
    '(e, p) => { if (!p || p === undefined) return; p.x *= 2; }',
    '(e, p) => out(void 0 !== p ? p?.x : 0)',
    '(e, { x }) => out(x)',
    'function (e, p) { const { x } = p; out(x); }',
  ])('%s gets the cheaper views, which inherit their fields', (source) => {
    expect(Object.keys(lastViews(mode, source, write(Spot))[0])).toEqual([]);
  });

  test.each([
    '(e, p) => out({ ...p })',
    '(e, p) => out({...p, p: p.p})',
    '(e, p) => copy(p)',
    '(e, $) => copy($)',
    '(e, p) => copy(...[p])',
    '(e, p) => copy(p || 0)',
    '(e, p) => copy(p ?? 0)',
    '(e, p) => copy(p && p)',
    '(e, p) => copy(p ? p : 0)',
    '(e, p) => copy(p.valueOf())',
    '(e, p) => copy(p?.valueOf())',
    '(e, p) => copy(0, // Look!\n p)',
    '(e, p) => copy(0, // The end.\n p)',
    '(e, p) => copy(\\u0070)',
    '(e, p) => `${copy(p)}`',
    '(e, p) => { let x; copy(({ x } = p)); }',
    '(e, p) => { const { ...rest } = p; out(rest); }',
    '(e, p) => { const { x } = p, q = p; copy(q); }',
    '(e, p) => { const q = {}; for (const key in p) q[key] = p[key]; out(q); }',
    '(e, { ...rest }) => out(rest)',
    '(e, p, q = p) => copy(q)',
    '(e, /* a, b */ p) => copy(p)',
    '(e, é) => copy(é)',
    '(...all) => copy(...all)',
    'function () { copy(arguments[1]); }',
    '{ method(e, p) { copy(p); } }.method',
  ])('%s sees the values', (source) => {
    expect(run(mode, source)).toEqual([1, 2].map((x) => ({ x, p: 0 })));
  });

  test.each([
    ['bound', (callback) => callback.bind(null)],
    ['behind a proxy', (callback) => new Proxy(callback, {})],
  ])('a callback that is %s sees the values', (_case, wrap) => {
    expect(run(mode, '(e, p) => copy(p)', read(Spot), wrap)[0]).toEqual({ x: 1, p: 0 });
  });

  test.each(['h.call()', '(h.call)()', 'h.call?.()'])('%s gives the function a whole view', (call) => {
    expect(run(mode, `(e, h) => ${call}`, read(Hook))[0]).toEqual({ call: expect.any(Function) });
  });

  test.each([
    '(e, p) => { if (p) out(p.x); }',
    '(e, p) => { if (!p || p === undefined) return; p.x *= 2; out(p.x / 2); }',
    '(e, p) => out(void 0 !== p ? p?.x : 0)',
    '(e, { x }) => out(x)',
    'function (e, p) { const { x } = p; out(x); }',
  ])('%s reads the fields', (source) => {
    expect(run(mode, source)).toEqual([1, 2]);
  });

  test.each([
    ['() => p.x', Spot],
    ['function () { return p.x; }', Spot],
    ['{ get() { return p.x; } }.get', Spot],
    ['p.both.get.bind(p.both, 0)', Pair],
  ])('a view that %s keeps is dead in the next row', (keeper, kept) => {
    const source = `(e, p) => { if (out.kept) out.kept(); out.kept = ${keeper}; }`;
    expect(() => run(mode, source, read(kept))).toThrow(expect.objectContaining({ event: 'dead_view' }));
  });
});
