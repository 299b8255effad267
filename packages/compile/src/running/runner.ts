import type { Archetype } from '@ordo-ecs/archetype/internal';
import { limitHoles, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import type { Access, LoopContext } from '@ordo-ecs/query/internal';
import type { Trace } from '../arguments/trace.js';
import type { Plan } from '../graph/plan.js';
import { Inference } from '../inference/inference.js';
import type { Visit } from '../lowering/lower.js';
import { widthOf } from '../lowering/scalars.js';
import { SLOT, Slots } from '../lowering/slots.js';
import { EntityList } from './entity-list.js';
import { Picks } from './picks.js';
import { Programs, wordOf } from './programs.js';
import { Uniforms } from './uniforms.js';
import { padded, Workspace } from './workspace.js';

/** In place of an archetype's index: the list, which is visited first. */
const LIST = -1;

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
  readonly #list: EntityList;
  readonly #plan: Plan;
  readonly #slots: Slots;
  readonly #uniforms: Uniforms;
  readonly #staged: readonly { readonly word: number; readonly width: number }[];
  readonly #rowsVisit: Visit;
  #inference: Inference;
  #forRows: Programs | undefined;
  #forList: Programs | undefined = undefined;
  #archetypes: readonly Archetype[] = [];

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(context: LoopContext, access: Access, allocator: SlabAllocator, traced: Trace, inputs: object) {
    const { store } = context;
    const { selection } = access;
    const { plan } = traced;
    const slots = new Slots(plan);
    this.#context = context;
    this.#list = new EntityList(store, selection);
    this.#plan = plan;
    this.#slots = slots;
    this.#uniforms = new Uniforms(traced, inputs, slots);
    this.#staged = [...slots.staged].map(([{ storage }, slot]) => ({
      word: wordOf(slot),
      width: widthOf(storage),
    }));
    this.#rowsVisit = filtersLate(plan) ? 'unfiltered' : 'rows';
    this.workspace = new Workspace(store, allocator, selection, plan, slots);
    this.picks = new Picks(store, access, this.workspace, plan, this.#uniforms);
    this.#inference = this.#infer();
    this.#forRows = this.#compile(this.#rowsVisit);
  }

  /** Readies a run, and changes nothing that a user can see. Returns `false` if the slab has no room, and may throw. */
  open(): boolean {
    if (!this.#uniforms.update()) {
      this.#inference = this.#infer();
      this.#forRows = this.#forList = undefined;
    }
    const list = this.#list;
    const archetypes = (this.#archetypes = list.open());
    let most = list.limit;
    let total = padded(most);
    let hasRows = false;
    for (let index = 0; index < archetypes.length; index++) {
      const archetype = archetypes[index];
      if (list.covers(archetype)) continue;
      limitHoles(this.#context.guard, archetype);
      most = Math.max(most, archetype.end);
      total += padded(archetype.end);
      hasRows ||= archetype.end > 0;
    }
    if (!this.workspace.open(most, total, list.limit)) return false;
    const memory = this.workspace.slab!.memory!;
    list.fill(this.workspace, this.#slots.own.size > 0);
    if (hasRows) (this.#forRows ??= this.#compile(this.#rowsVisit)).moveTo(memory);
    if (list.count > 0) (this.#forList ??= this.#compile('list')).moveTo(memory);
    this.#uniforms.copyTo(this.workspace.words);
    return true;
  }

  /** Whether the callback would throw or be refused for some row. Only the callback itself can then do the run. */
  fails(): boolean {
    if (this.#plan.failures.length === 0) return false;
    for (let index = LIST; index < this.#archetypes.length; index++) {
      const end = this.#enter(index);
      if (end > 0 && this.#programsFor(index).fails(this.workspace.words, end)) return true;
    }
    this.workspace.locator.forgetDead();
    return false;
  }

  run(): void {
    const { workspace, picks } = this;
    const { words } = workspace;
    if (this.#plan.accepts !== undefined) picks.clear();
    for (let index = LIST, offset = 0; index < this.#archetypes.length; index++) {
      const end = this.#enter(index);
      if (end === 0) continue;
      for (let each = 0; each < this.#staged.length; each++) {
        words[this.#staged[each].word] = workspace.staged[each] + offset * this.#staged[each].width;
      }
      words[wordOf(SLOT.picks)] = 4 * workspace.picks;
      this.#programsFor(index).run(words, end);
      const count = (words[wordOf(SLOT.picks)] >>> 2) - workspace.picks;
      if (count === 0) continue;
      if (index === LIST) picks.takeListed(count);
      else picks.takeRows(this.#archetypes[index], count, offset, this.#rowsVisit === 'unfiltered');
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

  #programsFor(index: number): Programs {
    return (index === LIST ? this.#forList : this.#forRows)!;
  }

  /** Sets the parameters for the list or for an archetype, and returns how many rows there are to visit. */
  #enter(index: number): number {
    const { workspace } = this;
    const archetype = index === LIST ? undefined : this.#archetypes[index];
    const end = archetype === undefined ? this.#list.count : this.#list.covers(archetype) ? 0 : archetype.end;
    if (end === 0) return 0;
    if (archetype === undefined) workspace.enterList();
    else workspace.enter(index);
    const { words } = workspace;
    const handles = words[wordOf(SLOT.handles)] >>> 2;
    for (let row = end; row % 4 !== 0; row++) words[handles + row] = 0;
    return (words[wordOf(SLOT.end)] = end);
  }
}
