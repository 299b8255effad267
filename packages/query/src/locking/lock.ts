import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Archetype, Shape } from '@ordo-ecs/archetype/internal';
import type { Binding } from '../iteration/binding.js';
import type { Selection } from '../matching/selection.js';

type Declared = Partial<Pick<Lock, 'selection' | 'reads' | 'sparse' | 'reached'>>;

/** What one running loop locks and declares. */
export class Lock {
  readonly label: string;
  /** It locks every archetype that this matches, existing or not. */
  readonly selection: Selection | undefined;
  readonly reads: readonly AnyComponent[];
  /** The sparse components that cannot come or go in the archetypes that it locks. */
  readonly sparse: readonly AnyComponent[];
  /** It locks every archetype that may have one of these, too. */
  readonly reached: readonly AnyComponent[];
  /** The components that belong to an open pass, in the entities that it matches. */
  owned: readonly AnyComponent[] = [];
  /** By archetype number: the run that locked it as a target. */
  private readonly targetOf: number[] = [];
  private run = 0;
  /** Set while the loop is a pass that the user must close. */
  close: (() => unknown) | undefined = undefined;
  /** The views that the loop has out. Their archetype may be disturbed, and be settled by a nested call. */
  binding: Binding | undefined = undefined;
  outer: Lock | undefined = undefined;

  constructor(label: string, { selection, reads = [], sparse = [], reached = [] }: Declared = {}) {
    this.label = label;
    this.selection = selection;
    this.reads = reads;
    this.sparse = sparse;
    this.reached = reached;
  }

  /** Whether it locks anything, now or once some archetype exists. */
  get isLocking(): boolean {
    return this.selection !== undefined || this.run > 0;
  }

  /** Kills the views that the loop has out, and notes the next. */
  hold(binding: Binding | undefined): void {
    if (this.binding !== undefined) this.binding.park();
    this.binding = binding;
  }

  /** Starts a run, in which only the targets that are named from now on are locked. */
  lockNoTarget(): void {
    this.run++;
  }

  lockTarget({ id }: Archetype): void {
    this.targetOf[id] = this.run;
  }

  locks(shape: Shape): boolean {
    if (this.run > 0 && shape.id >= 0 && !shape.isReclaimed && this.targetOf[shape.id] === this.run)
      return true;
    const { reached } = this;
    for (let index = 0; index < reached.length; index++) {
      if (reached[index].storage === 'sparse' || shape.members.has(reached[index])) return true;
    }
    return this.selection !== undefined && this.selection.includes(shape);
  }

  describe(): string {
    return this.close === undefined
      ? `the loop of ${this.label}`
      : `the open pass of ${this.label} (if it leaked, call recover())`;
  }
}
