import type { Specialiser } from './specialiser.js';
import { ARCHETYPE_ROWS, CALLBACK_ROWS } from './thresholds.js';

/** Spaces out the loop copies of one world, because each runs slowly until the engine has optimised it. */
export class CopyBudget {
  readonly warmRows: number;
  readonly hotRows: number;
  private credit: number;

  constructor(specialiser: Specialiser) {
    this.warmRows = specialiser.threshold(CALLBACK_ROWS);
    this.hotRows = this.credit = specialiser.threshold(ARCHETYPE_ROWS);
  }

  /** Records that a loop has visited this many rows. */
  earn(rows: number): void {
    this.credit = Math.min(this.credit + rows, this.hotRows);
  }

  /** Pays for a copy with visited rows, if there have been enough. */
  spend(rows: number): boolean {
    const cost = Math.min(rows, this.hotRows);
    if (this.credit < cost) return false;
    this.credit -= cost;
    return true;
  }
}
