import type { Followed } from './followed.js';

/** A selected entity, and the search under which it was selected. */
export interface SelectionVisit {
  readonly followed: Followed;
  readonly searched: string;
  readonly isByKey: boolean;
}

const MAX_VISITS = 100;

/** The selected entity, and those to go back to. */
export class EntitySelection {
  private current: SelectionVisit | undefined;
  private earlier: SelectionVisit[] = [];

  get followed(): Followed | undefined {
    return this.current?.followed;
  }

  get canGoBack(): boolean {
    return this.earlier.some(({ followed }) => followed.isAlive);
  }

  select(visit: SelectionVisit): void {
    const { current } = this;
    if (current?.followed.is(visit.followed.entity)) return;
    // The lines that the arrow keys only pass over are not worth going back to.
    const isPassed = current?.isByKey && visit.isByKey;
    if (current && !isPassed) this.earlier = [...this.earlier, current].slice(-MAX_VISITS);
    this.current = visit;
  }

  /** Selects the last entity that is still alive, if there is one. */
  goBack(): SelectionVisit | undefined {
    this.earlier = this.earlier.filter(({ followed }) => followed.isAlive);
    const visit = this.earlier.pop();
    if (visit) this.current = { ...visit, isByKey: false };
    return visit;
  }
}
