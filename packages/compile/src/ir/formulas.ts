import { tooLarge } from './unsupported.js';

/** A function of unknown conditions. Two formulas that mean the same are the same number. */
export type Formula = number;

export const NEVER: Formula = 0;
export const ALWAYS: Formula = 1;

/** Also keeps three formulas exact in one key. */
const MAX_STEPS = 2 ** 16;
const KEY_BASE = 2 ** 17;

const keyOf = (a: number, b: number, c: number) => (a * KEY_BASE + b) * KEY_BASE + c;

/**
 * Binary decision diagrams, with the newest unknown on top. They prove facts about control flow, such as that
 * `shield.points` after `if (!shield) return` cannot throw.
 */
export class Formulas {
  // By formula: its topmost unknown, and what is left when that is true and when it is false.
  private readonly unknowns = [0, 0];
  private readonly highs = [NEVER, ALWAYS];
  private readonly lows = [NEVER, ALWAYS];
  private readonly unique = new Map<number, Formula>();
  private readonly results = new Map<number, Formula>();
  private unknownCount = 0;

  unknown(): Formula {
    return this.make(++this.unknownCount, ALWAYS, NEVER);
  }

  /** `test ? a : b`. */
  choose(test: Formula, a: Formula, b: Formula): Formula {
    if (test === ALWAYS || a === b) return a;
    if (test === NEVER) return b;
    if (a === ALWAYS && b === NEVER) return test;
    const key = keyOf(test, a, b);
    let result = this.results.get(key);
    if (result === undefined) {
      if (this.results.size > MAX_STEPS) throw tooLarge();
      const unknowns = this.unknowns;
      const top = Math.max(unknowns[test], unknowns[a], unknowns[b]);
      const side = (rest: Formula[]) =>
        this.choose(
          unknowns[test] === top ? rest[test] : test,
          unknowns[a] === top ? rest[a] : a,
          unknowns[b] === top ? rest[b] : b,
        );
      this.results.set(key, (result = this.make(top, side(this.highs), side(this.lows))));
    }
    return result;
  }

  private make(unknown: number, high: Formula, low: Formula): Formula {
    if (high === low) return high;
    const key = keyOf(unknown, high, low);
    if (!this.unique.has(key)) {
      this.unique.set(key, this.unknowns.push(unknown) - 1);
      this.highs.push(high);
      this.lows.push(low);
    }
    return this.unique.get(key)!;
  }
}
