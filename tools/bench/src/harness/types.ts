import type { Digest } from './digest.js';

export interface Size {
  readonly entities: number;
  /** Splits the entities into this many equal blocks with different tags. */
  readonly archetypes?: number;
  /** Has those archetypes take turns, slot by slot. */
  readonly interleaved?: boolean;
  /** How many entities a step changes, in the workloads that ask. */
  readonly changes?: number;
  /** Whether a frame of the game ends by reading every position, as a renderer does. */
  readonly drawn?: boolean;
  /** Which of a workload's systems to run, where it has several. */
  readonly kind?: string;
  /** About how many entities each has within sight. */
  readonly neighbours?: number;
  /** How the entities are spread out. Default: evenly, over a square. */
  readonly layout?: 'cube' | 'clustered' | 'outlier' | 'thin' | 'ball';
  /** How many of the entities search. Default: all. */
  readonly searchers?: number;
  /** The spatial index's `cell`, as a multiple of the radius. It does not affect the checksum. */
  readonly cell?: number;
}

/** One workload, set up in one library. */
export interface Simulation {
  /** Runs untimed before each step. */
  readonly prepare?: () => void;
  readonly step: () => void;
  /** The second half of a step that ends where it began. It is timed, and the checksum looks in between. */
  readonly undo?: () => void;
  /** How many bytes the last step produced. */
  readonly output?: () => number;
  readonly digest: (digest: Digest) => void;
}

export type Builder = (size: Size) => Simulation;

export type Meter =
  /** `afterSteps` run untimed first, for workloads whose many loops get hot one after another. */
  | { readonly kind: 'steady'; readonly afterSteps?: number }
  /** The processor is kept busy for `gapMs` before each step, as a frame's other work would keep it. */
  | { readonly kind: 'spaced'; readonly gapMs: number; readonly afterSteps: number }
  | { readonly kind: 'cold'; readonly steps: number }
  /** The bytes that the last of these steps produces. */
  | { readonly kind: 'output'; readonly steps: number }
  | { readonly kind: 'memory'; readonly steps: number };

/** One figure of a row. Its code is the export `builder` of `workloads/<workload>/<module>.ts`. */
export interface Entry {
  readonly name: string;
  readonly library: string;
  readonly module: string;
  readonly builder: string;
  /** Replaces parts of the row's size. */
  readonly size?: Partial<Size>;
  readonly meter?: Meter;
  /** Gives the compiled worlds a `threadedMemory`. */
  readonly threads?: number;
  readonly nodeFlags?: readonly string[];
}

/** Compares the best of `entries` with the best of `against`. With no bound, it only shows the ratio. */
export interface Target {
  readonly entries: readonly string[];
  /** Other entries of the row, or a fixed figure in nanoseconds or bytes. */
  readonly against: readonly string[] | number;
  /** At least this many times as fast. */
  readonly speedup?: number;
  /** At most this many times the cost. */
  readonly within?: number | undefined;
}

export interface Row {
  readonly id: string;
  readonly title: string;
  readonly workload: string;
  readonly size: Size;
  readonly entries: readonly Entry[];
  readonly targets: readonly Target[];
  /** Divides each figure by this part of the entry's size. */
  readonly per?: 'entities' | 'changes';
  /** Steps before the checksum. */
  readonly checkSteps?: number;
  /** For workloads whose floats round differently in each library: the relative difference allowed. */
  readonly tolerance?: number;
  /** Multiplies the time spent warming up and measuring, for workloads with much code to compile. */
  readonly patience?: number;
  /** Overrides the number of processes. */
  readonly processes?: number;
}
