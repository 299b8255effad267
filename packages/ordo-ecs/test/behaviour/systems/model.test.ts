import fc from 'fast-check';
import { checkpoint, events, hash, load, save } from 'ordo-ecs';
import { describe, expect, test } from 'vitest';
import { MODES, makeWorld } from '../../support/world.js';
import { DEFAULTS, Note, Settings, drain, plain, valuesFor } from './scene.js';

const STOP = new Error('planted');
const NAMED = ['a', 'b'];
const isNamed = (key) => NAMED.includes(key);

/** A real world beside a naive one, in which each reader has an array of its own. */
class Pair {
  queues = new Map();
  readers = new Map();
  /** The readers that collect nothing until their next read. */
  behind = new Set();
  settings = DEFAULTS;

  constructor(mode) {
    this.world = makeWorld({ mode, capacity: 1, components: [Note, Settings] }).world;
    this.channel = events(this.world, Note);
    // After this no reader counts as one of the set-up, which a save may be older than.
    this.channel.send();
    this.point = checkpoint(this.world);
    this.capture();
    this.save();
  }

  reader(key) {
    if (!this.queues.has(key)) this.queues.set(key, []);
    if (isNamed(key)) return this.channel.reader(key);
    if (!this.readers.has(key)) this.readers.set(key, this.channel.reader());
    return this.readers.get(key);
  }

  open({ key }) {
    this.reader(key);
  }

  close({ key }) {
    this.reader(key).close();
    this.queues.delete(key);
    this.readers.delete(key);
    this.behind.delete(key);
  }

  send({ seed, count }) {
    for (let index = 0; index < count; index++) {
      const values = seed % 4 ? valuesFor(seed + index) : { who: index };
      expect(this.channel.send(values).ok).toBe(true);
      for (const [key, queue] of this.queues) {
        if (queue.length === Note.maxUnread) this.behind.add(key);
        if (this.behind.has(key)) queue.length = 0;
        else queue.push({ ...DEFAULTS, ...values });
      }
    }
  }

  /** Reads, with another step inside one callback, and perhaps a throw in a later one. */
  read({ key, seed, inner }) {
    const reader = this.reader(key);
    const queue = this.queues.get(key);
    if (this.behind.delete(key)) return expect(reader.read(() => {}).event).toBe('event_budget');
    const stop = seed % 3 === 0 ? seed % 50 : Infinity;
    const expected = queue.slice(0, stop + 1);
    const seen = [];
    try {
      reader.read((event) => {
        queue.shift();
        if (inner && inner.key !== key && seen.length === seed % 4) this[inner.kind](inner);
        if (this.behind.has(key)) expected.length = seen.length + 1;
        if (seen.push(plain(event)) > stop) throw STOP;
      });
    } catch (error) {
      if (error !== STOP) throw error;
    }
    expect(seen).toEqual(expected);
  }

  write({ seed }) {
    Object.assign(this.world.resource(Settings), (this.settings = valuesFor(seed)));
  }

  compact() {
    this.world.compact();
  }

  note() {
    const queues = [...this.queues].filter(([key]) => isNamed(key));
    const behind = [...this.behind].filter(isNamed);
    return structuredClone({ queues, behind, settings: this.settings, hash: hash(this.world) });
  }

  rewind(noted) {
    for (const key of NAMED) for (const known of [this.queues, this.behind]) known.delete(key);
    for (const key of this.queues.keys()) this.queues.set(key, []);
    for (const [key, queue] of noted.queues) this.queues.set(key, [...queue]);
    for (const key of noted.behind) this.behind.add(key);
    this.settings = noted.settings;
    expect(hash(this.world)).toBe(noted.hash);
  }

  capture() {
    this.point.capture();
    this.captured = this.note();
  }

  restore() {
    this.point.restore();
    this.rewind(this.captured);
  }

  save() {
    this.bytes = save(this.world);
    this.saved = this.note();
  }

  load() {
    load(this.world, this.bytes);
    this.rewind(this.saved);
  }

  verify() {
    for (const [key, queue] of this.queues) expect(this.reader(key).count()).toBe(queue.length);
    expect(plain(this.world.resource(Settings))).toEqual(this.settings);
  }
}

const stepOf = (kinds, more = {}) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    key: fc.constantFrom(...NAMED, 'local', 'other'),
    seed: fc.nat(999),
    count: fc.constantFrom(1, 2, 7, 70),
    ...more,
  });
const INNER = ['send', 'send', 'send', 'read', 'open', 'close', 'write', 'capture', 'save', 'compact'];
const step = stepOf([...INNER, 'read', 'read', 'restore', 'load'], { inner: fc.option(stepOf(INNER)) });

describe.each(MODES)('in %s mode', (mode) => {
  test('any program leaves events and resources as it leaves naive ones', { timeout: 60_000 }, () => {
    const property = fc.property(fc.array(step, { minLength: 10, maxLength: 60, size: 'max' }), (steps) => {
      const pair = new Pair(mode);
      for (const each of steps) {
        pair[each.kind](each);
        pair.verify();
      }
      for (const [key, queue] of pair.queues) expect(drain(pair.reader(key))).toEqual(queue);
    });
    fc.assert(property, { seed: MODES.indexOf(mode) + 1, numRuns: Number(process.env.MODEL_RUNS ?? 60) });
  });
});
