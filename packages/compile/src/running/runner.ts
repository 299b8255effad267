import type { Archetype } from '@ordo-ecs/archetype/internal';
import { limitHoles, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import { type Access, type LoopContext, Matcher } from '@ordo-ecs/query/internal';
import type { Trace } from '../arguments/trace.js';
import type { Plan } from '../graph/plan.js';
import { Inference } from '../inference/inference.js';
import type { Visit } from '../lowering/lower.js';
import { widthOf } from '../lowering/scalars.js';
import { SLOT, Slots } from '../lowering/slots.js';
import { Picks } from './picks.js';
import { Programs, wordOf } from './programs.js';
import { Uniforms } from './uniforms.js';
import { padded, Workspace } from './workspace.js';

/**
 * Whether the sparse terms can be tested on the picks alone, which costs less than on every row (scattered).
 * The other rows must then be harmless to compute.
 */
function filtersLate({ matches, accepts, writes, nodes }: Plan): boolean {
  const isHarmless = nodes.every((node) =>
    node.op === 'load' ? !node.data.owner.isSparse : node.op !== 'call' && node.op !== 'locate',
  );
  return matches.op !== 'constant' && accepts !== undefined && writes.length === 0 && isHarmless;
}

/** Runs a traced callback over the matches of its terms, in whatever order their rows are. */
export class Runner {
  readonly picks: Picks;
  readonly workspace: Workspace;
  readonly #context: LoopContext;
  readonly #matcher: Matcher;
  readonly #plan: Plan;
  readonly #slots: Slots;
  readonly #uniforms: Uniforms;
  readonly #staged: readonly { readonly word: number; readonly width: number }[];
  readonly #rowsVisit: Visit;
  #inference: Inference;
  #forRows: Programs | undefined;
  #forLists: Programs | undefined = undefined;
  #archetypes: readonly Archetype[] = [];

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(
    context: LoopContext,
    { selection }: Access,
    allocator: SlabAllocator,
    traced: Trace,
    inputs: object,
  ) {
    const { store } = context;
    const { plan } = traced;
    const slots = new Slots(plan);
    this.#context = context;
    this.#matcher = new Matcher(store, selection);
    this.#plan = plan;
    this.#slots = slots;
    this.#uniforms = new Uniforms(traced, inputs, slots);
    this.#staged = [...slots.staged].map(([{ storage }, slot]) => ({
      word: wordOf(slot),
      width: widthOf(storage),
    }));
    this.#rowsVisit = filtersLate(plan) ? 'unfiltered' : 'rows';
    this.workspace = new Workspace(store, allocator, selection, plan, slots);
    this.picks = new Picks(store, selection, this.workspace, [...slots.staged.keys()]);
    this.#inference = this.#infer();
    this.#forRows = this.#compile(this.#rowsVisit);
  }

  /** Readies a run, and changes nothing that a user can see. Returns `false` if the slab has no room, and may throw. */
  open(): boolean {
    if (!this.#uniforms.update()) {
      this.#inference = this.#infer();
      this.#forRows = this.#forLists = undefined;
    }
    const archetypes = (this.#archetypes = this.#matcher.open());
    const { driver } = this.#matcher;
    let most = 0;
    let total = 0;
    let hasLists = false;
    let hasRows = false;
    for (let index = 0; index < archetypes.length; index++) {
      const archetype = archetypes[index];
      const isListed = this.#isListed(archetype);
      if (!isListed) limitHoles(this.#context.guard, archetype);
      if (archetype.count === 0) continue;
      const rows = isListed ? Math.min(archetype.count, driver?.count ?? archetype.count) : archetype.end;
      most = Math.max(most, rows);
      total += padded(rows);
      hasLists ||= isListed;
      hasRows ||= !isListed;
    }
    if (!this.workspace.open(most, total, hasLists)) return false;
    const memory = this.workspace.slab!.memory!;
    if (hasRows) (this.#forRows ??= this.#compile(this.#rowsVisit)).moveTo(memory);
    if (hasLists) (this.#forLists ??= this.#compile('list')).moveTo(memory);
    this.#uniforms.copyTo(this.workspace.words);
    return true;
  }

  /** Whether the callback would throw or be refused for some row. Only the callback itself can then do the run. */
  fails(): boolean {
    if (this.#plan.failures.length === 0) return false;
    const { words } = this.workspace;
    for (let index = 0; index < this.#archetypes.length; index++) {
      const end = this.#enter(index);
      if (end > 0 && this.#programsFor(this.#archetypes[index]).fails(words, end)) return true;
    }
    // Selecting matches uses them up.
    this.#matcher.open();
    this.workspace.locator.forgetDead();
    return false;
  }

  run(): void {
    const { workspace, picks } = this;
    const { words } = workspace;
    const accepts = this.#plan.accepts !== undefined;
    if (accepts) picks.clear();
    for (let index = 0, offset = 0; index < this.#archetypes.length; index++) {
      const archetype = this.#archetypes[index];
      const end = this.#enter(index);
      if (end === 0) continue;
      for (let each = 0; each < this.#staged.length; each++) {
        words[this.#staged[each].word] = workspace.staged[each] + offset * this.#staged[each].width;
      }
      words[wordOf(SLOT.picks)] = 4 * workspace.picks;
      const programs = this.#programsFor(archetype);
      programs.run(words, end);
      const count = (words[wordOf(SLOT.picks)] >>> 2) - workspace.picks;
      if (count === 0) continue;
      if (programs === this.#forLists) picks.takeListed(archetype, count, offset);
      else picks.takeRows(archetype, count, offset, this.#rowsVisit === 'unfiltered');
      offset += padded(end);
    }
  }

  #infer(): Inference {
    return new Inference((node) => this.#uniforms.classOf(node));
  }

  #compile(visit: Visit): Programs {
    const subject = {
      plan: this.#plan,
      slots: this.#slots,
      host: this.workspace.locator,
      inference: this.#inference,
    };
    const programs = new Programs(subject, visit);
    this.#uniforms.write();
    return programs;
  }

  #isListed(archetype: Archetype): boolean {
    return !this.#matcher.usesRows(archetype);
  }

  #programsFor(archetype: Archetype): Programs {
    return (this.#isListed(archetype) ? this.#forLists : this.#forRows)!;
  }

  /** Sets the parameters for one archetype, and returns how many positions there are to visit. */
  #enter(index: number): number {
    const archetype = this.#archetypes[index];
    const isListed = this.#isListed(archetype);
    if (isListed ? !this.#matcher.select(archetype, false) : archetype.count === 0) return 0;
    this.workspace.enter(index);
    return (this.workspace.words[wordOf(SLOT.end)] = isListed ? this.#list() : archetype.end);
  }

  #list(): number {
    const { words, handles, rows } = this.workspace;
    const { rowOf, slotMask } = this.#context.store.rows;
    const { entities, start, end } = this.#matcher;
    const count = end - start;
    for (let index = 0; index < count; index++) {
      const handle = (words[handles + index] = entities[start + index]);
      words[rows + index] = rowOf[handle & slotMask];
    }
    for (let index = count; index < padded(count); index++) words[rows + index] = 0;
    words[wordOf(SLOT.handles)] = 4 * handles;
    words[wordOf(SLOT.rows)] = 4 * rows;
    return count;
  }
}
