import { schedule } from 'ordo-ecs';
import { expect, test } from 'vitest';
import { boom, range } from '../../support/fixtures.js';
import { inBothModes } from '../../support/modes.js';

/** The milliseconds at which a display's frame is reported. */
const CLOCKS = {
  jittery: (time, frame) => time + 0.08 * Math.sin(frame * frame),
  rounded: (time) => Math.floor(time + 0.4),
};

inBothModes((setUp) => {
  function counting(options) {
    const { world, records } = setUp();
    const game = schedule(world, options);
    let steps = 0;
    game.add('count', () => void steps++);
    const frame = (seconds) => {
      steps = 0;
      game.update(seconds);
      return steps;
    };
    return { game, frame, records };
  }

  /** Plays some frames, and counts those whose steps differ from the ones of `period` frames before. */
  function play({ frame }, clock, rate, frames, period) {
    const timeOf = (index) => CLOCKS[clock]((index * 1000) / rate, index);
    const made = range(frames).map((index) => frame((timeOf(index + 1) - timeOf(index)) / 1000));
    const stutters = made.filter((steps, index) => index >= period && steps !== made[index - period]).length;
    return { stutters, steps: made.reduce((sum, steps) => sum + steps) };
  }

  test('an hour on a 60 Hz display makes one step a frame', () => {
    expect(play(counting(), 'jittery', 60, 216_000, 1)).toEqual({ stutters: 0, steps: 216_000 });
  });

  test.each(
    Object.keys(CLOCKS).flatMap((clock) =>
      [30, 60, 120, 240].flatMap((rate) => [60, 240].map((stepRate) => [clock, rate, stepRate])),
    ),
  )('a %s clock at %i Hz keeps the rhythm of %i steps a second', (clock, rate, stepRate) => {
    const played = play(counting({ step: 1 / stepRate }), clock, rate, 20 * rate, Math.ceil(rate / stepRate));
    expect(played).toEqual({ stutters: 0, steps: 20 * stepRate });
  });

  test.each([59.94, 60.06])('a display at %d Hz keeps real time, and corrects each step once', (rate) => {
    const counter = counting();
    const alphas = [];
    counter.game.add('draw', ({ alpha }) => void alphas.push(alpha), { phase: 'render' });
    const { stutters, steps } = play(counter, 'jittery', rate, 10_500, 1);
    expect(steps).toBe(Math.floor((10_500 * 60) / rate));
    expect(stutters).toBe(2 * Math.abs(steps - 10_500));
    expect(alphas.filter((alpha) => alpha < 0 || alpha >= 1)).toEqual([]);
  });

  test('the default limit is a twelfth of a second, and at least 5 steps', () => {
    expect([10, 60, 100, 240].map((rate) => counting({ step: 1 / rate }).frame(9))).toEqual([5, 5, 9, 20]);
    expect(counting({ step: 1 / 240 }).frame(1 / 30)).toBe(8);
  });

  test('each long run of frames that drop time warns once, and a single one does not', () => {
    const { frame, records } = counting();
    const warningsAfter = (frames, seconds) => (range(frames).forEach(() => frame(seconds)), records.length);
    expect([warningsAfter(1, 3600), warningsAfter(99, 1 / 12), warningsAfter(99, 0.09)]).toEqual([0, 0, 1]);
    expect([warningsAfter(1, 0), warningsAfter(99, 1)]).toEqual([1, 2]);
    expect(records[0]).toMatchObject({ severity: 'warn', event: 'time_dropped', fields: { maxSteps: 5 } });
  });

  test('after a sleep, no phase gets more time than the steps may take', () => {
    const { game, frame } = counting({ step: 0.25, maxSteps: 2 });
    const seen = [];
    for (const phase of ['input', 'update', 'render']) game.add(phase, ({ dt }) => seen.push(dt), { phase });
    expect([frame(3600), seen]).toEqual([2, [0.5, 0.5, 0.5]]);
  });

  test.each([
    ['fixed', [5, 2, 0]],
    ['input', [5, 3, 0]],
  ])('the steps that a throw in the %s phase cuts off are still owed', (phase, made) => {
    const { game, frame } = counting({ step: 1 });
    game.add('fail', boom, { phase });
    expect(() => frame(4)).toThrow('boom');
    game.remove('fail');
    expect([frame(4), frame(0), frame(0)]).toEqual(made);
  });

  test('a system that keeps throwing piles up no more than one frame of steps', () => {
    const { game, frame } = counting({ step: 1 });
    game.add('fail', boom);
    for (let turn = 0; turn < 20; turn++) expect(() => frame(4)).toThrow('boom');
    game.remove('fail');
    expect([frame(0), frame(0)]).toEqual([5, 0]);
  });
});
