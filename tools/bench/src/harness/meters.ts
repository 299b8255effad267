import { median } from './statistics.js';
import type { Meter, Simulation } from './types.js';

// In Node the global is a getter, which would add to every reading.
const { performance } = globalThis;

const NS_PER_MS = 1e6;
const BATCH_MS = 2;
const CLOCK_TICK_MS = 0.02;
const MIN_BATCHES = 3;
const SPACED_STEPS = 90;
const MAX_WARM_UP_WINDOWS = 12;
/** Warm-up goes on while a window is faster than this share of the one before. */
const STILL_IMPROVING = 0.95;

export interface Reading {
  /** Nanoseconds or bytes. */
  readonly value: number;
  readonly simulation: Simulation;
}

/** Builds a simulation and measures it, warming up and then timing for about `ms` each. */
export function measure(meter: Meter, build: () => Simulation, ms: number): Reading {
  const emptyHeap = meter.kind === 'memory' ? bytesInUse() : 0;
  const simulation = build();
  switch (meter.kind) {
    case 'memory':
      timeSteps(simulation, meter.steps);
      return { value: bytesInUse() - emptyHeap, simulation };
    case 'output':
      timeSteps(simulation, meter.steps);
      return { value: simulation.output!(), simulation };
    case 'cold':
      return { value: timeSteps(simulation, meter.steps) * NS_PER_MS, simulation };
    case 'spaced':
      timeSteps(simulation, meter.afterSteps);
      warmUp(simulation, ms);
      return { value: timeSpaced(simulation, meter.gapMs) * NS_PER_MS, simulation };
    case 'steady':
      timeSteps(simulation, meter.afterSteps ?? 0);
      return { value: timeWindow(simulation, warmUp(simulation, ms), ms) * NS_PER_MS, simulation };
  }
}

/** Returns the number of steps that fill a batch. */
function warmUp(simulation: Simulation, ms: number): number {
  let steps = 1;
  let previous = Infinity;
  for (let window = 1; window <= MAX_WARM_UP_WINDOWS; window++) {
    const start = performance.now();
    const time = timeWindow(simulation, steps, ms / 3);
    // Untimed preparation would make a batch of very short steps last too long, so such steps go singly.
    // A browser's clock may not tick during a short batch, so batches grow by steps.
    if (!simulation.prepare) steps = Math.ceil(BATCH_MS / Math.max(time, CLOCK_TICK_MS / steps));
    const windowsSpent = Math.max(window, (performance.now() - start) / (ms / 3));
    if (windowsSpent >= 3 && window > 1 && previous > 0 && time > previous * STILL_IMPROVING) break;
    previous = time;
  }
  return steps;
}

/** The median milliseconds a step, over batches that together last about `ms`. */
function timeWindow(simulation: Simulation, steps: number, ms: number): number {
  const times: number[] = [];
  const end = performance.now() + ms;
  while (times.length < MIN_BATCHES || performance.now() < end)
    times.push(timeSteps(simulation, steps) / steps);
  return median(times);
}

/** The mean milliseconds a step, as a median would hide the steps in which sharing was tried and lost. */
function timeSpaced(simulation: Simulation, gapMs: number): number {
  function prepare(): void {
    const end = performance.now() + gapMs;
    simulation.prepare?.();
    while (performance.now() < end);
  }
  return timeSteps({ ...simulation, prepare }, SPACED_STEPS) / SPACED_STEPS;
}

function timeSteps({ prepare, step, undo }: Simulation, steps: number): number {
  let total = 0;
  let start = performance.now();
  for (let i = 0; i < steps; i++) {
    if (prepare) {
      if (i > 0) total += performance.now() - start;
      prepare();
      start = performance.now();
    }
    step();
    undo?.();
  }
  return total + performance.now() - start;
}

function bytesInUse(): number {
  if (!globalThis.gc) throw new Error('Measuring memory needs node --expose-gc.');
  // Array buffers that one collection finds dead are only sure to be freed by the next.
  for (let i = 0; i < 3; i++) globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}
