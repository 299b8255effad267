// All times are in milliseconds.

/** A shorter run than this is never shared. */
const LEAST_SHARED = 0.012;
const MOST_POSITIONS = 2 ** 29;
/** One short run in so many is timed, as the clock costs more than the shortest do. */
const RUNS_PER_TIMING = 128;
/**
 * Now and then a run is done alone, to compare. For a long one that may drop a frame, so it is ever more seldom.
 * The first is soon, as code that the engine has not optimised yet makes sharing look better than it is.
 */
const FIRST_STREAK = 8;
const STREAK_GROWTH = 4;
const LONG_RUN = 0.3;
/** Sharing also costs later work something, as rows end up in another core's cache. */
const MARGIN = 1.1;
/** A trial may lose the time of one run, and this for waking the workers. */
const TRIAL_WAKING = 0.05;
/** Gains make up for later losses, up to the time of so many runs, or this if it is more. */
const MOST_SAVED_RUNS = 8;
const MOST_SAVED = 2;
/** After a loss, runs are done alone for some times as long. That doubles while trials fail, which bounds their cost. */
const LEAST_REST_PER_LOSS = 4;
const MOST_REST_PER_LOSS = 64;
/** A run that loses more than this, and more than so many runs take, was paused for some other reason. */
const WORST_LOSS = 10;
const WORST_LOSS_RUNS = 4;

/** Decides, from the times of one sweep's runs, whether sharing the next will pay. */
export class Pacer {
  /** The time of one position on one thread: the lesser of the last two timings, as either may have been disturbed. */
  private rate = 0;
  private lastRate = 0;
  /** A run of fewer positions is too short to share, and so many more of those go untimed. */
  private shortPositions = 0;
  private untimed = 0;
  /** How many runs are to be done alone, and how many have been shared since the last that was. */
  private resting = 0;
  private streak = 0;
  private longestStreak = FIRST_STREAK;
  /** What sharing has gained since its trial began. */
  private gain = 0;
  private restPerLoss = LEAST_REST_PER_LOSS;

  /** How long a run would take alone. */
  expect(positions: number): number {
    return positions * this.rate;
  }

  /** Whether a run is to be done alone without even being timed. It is asked first, and uses only integers (packed_5). */
  ignores(positions: number): boolean {
    return positions < this.shortPositions && this.untimed-- > 0;
  }

  shares(positions: number): boolean {
    if (this.expect(positions) < LEAST_SHARED) return false;
    if (this.resting === 0) return true;
    this.resting--;
    return false;
  }

  noteAlone(positions: number, time: number): void {
    this.rate = Math.min(this.lastRate, (this.lastRate = time / positions));
    this.shortPositions = Math.min(LEAST_SHARED / this.rate, MOST_POSITIONS) | 0;
    this.untimed = time < LEAST_SHARED ? RUNS_PER_TIMING : 0;
    this.streak = 0;
  }

  noteShared(positions: number, time: number, threads: number): void {
    // A timing of a few rows, such as a hierarchy's top level, is mostly the cost of the call.
    this.rate = Math.min(this.rate, (MARGIN * threads * time) / positions);
    const alone = this.expect(positions);
    const worst = Math.max(WORST_LOSS, WORST_LOSS_RUNS * alone);
    const most = Math.max(MOST_SAVED, MOST_SAVED_RUNS * alone);
    this.gain = Math.min(this.gain + Math.max(alone - MARGIN * time, -worst), most);
    if (this.gain >= MOST_SAVED_RUNS * alone) this.restPerLoss = LEAST_REST_PER_LOSS;
    if (this.gain < -(alone + TRIAL_WAKING)) this.rest(alone);
    else if (++this.streak >= this.longestStreak) this.probe(alone > LONG_RUN);
  }

  private rest(alone: number): void {
    this.resting = Math.ceil((this.restPerLoss * -this.gain) / Math.max(alone, LEAST_SHARED));
    this.restPerLoss = Math.min(2 * this.restPerLoss, MOST_REST_PER_LOSS);
    this.gain = 0;
  }

  private probe(isLong: boolean): void {
    // A short run is first done once more, which brings its rows back into this core's cache.
    this.resting = isLong ? 1 : 2;
    this.longestStreak = Math.min(STREAK_GROWTH * this.longestStreak, isLong ? Infinity : RUNS_PER_TIMING);
  }
}
