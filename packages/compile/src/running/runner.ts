import { membershipVersion } from '@ordo-ecs/archetype/internal';
import { CALL_OPERANDS, CALL_WANTED, type Imports, type SlabAllocator } from '@ordo-ecs/kernel/internal';
import type { Access, LoopContext } from '@ordo-ecs/query/internal';
import type { Trace } from '../arguments/trace.js';
import type { Grid } from '../ir/node.js';
import { effectsOf, type Plan } from '../ir/plan.js';
import { Inference } from '../lowering/inference.js';
import { ProgramLayout } from '../lowering/layout.js';
import type { Subject, Visit } from '../lowering/lower.js';
import { DRAIN } from '../lowering/records.js';
import { bindEngine } from '../operations/engine.js';
import { operationOf } from '../operations/table.js';
import { Accepted } from './accepted.js';
import { cellOrderOf } from './cell-order.js';
import { Directory } from './directory.js';
import { Levels } from './levels.js';
import { SearchLists } from './member-lists.js';
import { linkingsOf, NewLinks } from './new-links.js';
import { NewValues } from './new-values.js';
import { SequenceCopies } from './sequence-copies.js';
import { OrderedDespawn } from './ordered-despawn.js';
import { Programs } from './programs.js';
import { Readings } from './readings.js';
import { RecordedCalls } from './recorded-calls.js';
import { SparseCopies } from './sparse-copies.js';
import { Uniforms } from './uniforms.js';
import { setsOrder, VisitOrder } from './visit-order.js';
import { Visits } from './visits.js';
import { type Supply, Workspace } from './workspace.js';
import { Worth } from './worth.js';
import { WrittenColumns } from './written-columns.js';

/**
 * Whether the sparse terms can be tested on the accepted entities alone, which costs less than on every row
 * (scattered). The other rows must then be harmless to compute.
 */
function filtersLate(plan: Plan): boolean {
  const isHarmless = plan.nodes.every((node) =>
    node.op === 'load'
      ? !node.data.owner.isSparse
      : node.uniform || node.op === 'mod' || !(operationOf(node).isCostly ?? node.loop),
  );
  const onlyAccepts = effectsOf(plan, 'accept').length > 0 && effectsOf(plan, 'write').length === 0;
  return plan.matches.op !== 'constant' && onlyAccepts && isHarmless;
}

/** Runs a traced callback over the matches of its terms, in whatever order their rows are. */
export class Runner {
  readonly plan: Plan;
  readonly visits: Visits;
  readonly directory: Directory;
  /** For a transformer. */
  readonly accepted: Accepted | undefined;
  /** For a callback that makes deferred calls. */
  readonly calls: RecordedCalls | undefined;
  /** For a transformer that adds a relation. */
  readonly links: NewLinks | undefined;
  /** For a transformer that destroys, if its terms set an order. */
  readonly despawn: OrderedDespawn | undefined;
  private readonly order: VisitOrder | undefined;
  /** For a run that may be refused after it has written. */
  private readonly written: WrittenColumns | undefined;
  private readonly levels: Levels | undefined;
  private readonly context: LoopContext;
  private readonly layout: ProgramLayout;
  private readonly grids: readonly Grid[];
  private readonly worth: Worth | undefined;
  private readonly uniforms: Uniforms;
  private readonly workspace: Workspace;
  private readonly rowsVisit: Visit;
  private readonly mayFail: boolean;
  private readonly allocator: SlabAllocator;
  /** While no entity or column has come, gone or moved since this version, the last run's visits still hold (packed_5). */
  private readyAt = -1;
  private subject: Subject;
  private forRows: Programs | undefined = undefined;
  private forList: Programs | undefined = undefined;

  /** Throws where WebAssembly SIMD is absent or blocked. */
  constructor(
    context: LoopContext,
    access: Access,
    allocator: SlabAllocator,
    { plan, outside, grids, hierarchy }: Trace,
  ) {
    const { store } = context;
    const layout = new ProgramLayout(plan);
    const uniforms = new Uniforms(plan, new Readings(store.specialiser, outside.inputs), layout);
    const levels = hierarchy && new Levels(store, access, hierarchy);
    const chooseList = levels ? () => levels : cellOrderOf(store, access.selection, plan)?.choose;
    const visits = new Visits(context, access.selection, plan, layout, chooseList);
    const directory = new Directory(store, visits, plan, layout);
    const isLate = filtersLate(plan);
    const accepts = effectsOf(plan, 'accept').length > 0;
    this.plan = plan;
    this.visits = visits;
    this.directory = directory;
    this.levels = levels;
    this.accepted = accepts
      ? new Accepted(store, access, visits, new NewValues(store, plan, layout, uniforms), isLate)
      : undefined;
    const linkings = linkingsOf(store, access);
    const defers = layout.records.sites.length > 0;
    const despawnsInOrder = setsOrder(access) && access.terms.some(({ kind }) => kind === 'despawn');
    const needsOrder = defers || linkings.length > 0 || despawnsInOrder;
    this.order = needsOrder ? new VisitOrder(store, access, visits, !accepts) : undefined;
    this.calls = defers ? new RecordedCalls(store, layout.records, this.order!) : undefined;
    this.links = linkings.length > 0 ? new NewLinks(store, linkings, this.accepted!, this.order!) : undefined;
    this.despawn = despawnsInOrder ? new OrderedDespawn(store, this.accepted!, this.order!) : undefined;
    this.context = context;
    this.allocator = allocator;
    this.layout = layout;
    this.grids = grids;
    const worth = new Worth(plan, layout, visits);
    this.worth = worth.isInDoubt ? worth : undefined;
    this.uniforms = uniforms;
    const supplies: (Supply | undefined)[] = [
      directory.mayBeNeeded ? directory : undefined,
      layout.sparse.size > 0 ? new SparseCopies(store, layout) : undefined,
      layout.sequences.size > 0 ? new SequenceCopies(layout) : undefined,
      layout.searches.size > 0 ? new SearchLists(layout) : undefined,
      this.accepted,
      this.calls,
    ];
    const needed = supplies.filter((supply) => supply !== undefined);
    this.workspace = new Workspace(store, allocator, layout, directory.hintBytes, visits, needed);
    this.rowsVisit = isLate ? 'unfiltered' : 'rows';
    this.mayFail = effectsOf(plan, 'fail').length > 0;
    this.written =
      this.links || (levels && this.mayFail) ? new WrittenColumns(store, visits, plan) : undefined;
    this.subject = this.infer();
    if (levels) this.forList = this.compile('list');
    else this.forRows = this.compile(this.rowsVisit);
  }

  /** Takes in the inputs as they are now. It throws `Outdated` if the callback no longer means what was compiled. */
  readInputs(): void {
    if (!this.uniforms.update()) this.discardPrograms();
  }

  /** Whether this run is better left to the callback: a search would throw, or compiled code would be slower. */
  declines(): boolean {
    const { grids } = this;
    for (let index = 0; index < grids.length; index++) if (!grids[index].prepare()) return true;
    if (this.levels !== undefined && !this.levels.open()) return true;
    return this.worth !== undefined && this.worth.isTooLow();
  }

  /** Readies a run, and changes nothing that a user can see. Returns `false` if the slab has no room, and may throw. */
  open(): boolean {
    const { workspace } = this;
    if (this.version() !== this.readyAt && !this.makeReady()) return false;
    workspace.lay();
    this.uniforms.copyTo(workspace.slab!.words);
    return true;
  }

  /** Whether the callback would throw or be refused for some row. Only the callback itself can then do the run. */
  fails(): boolean {
    if (!this.mayFail || this.levels !== undefined) return false;
    const { listed, mostRows, listEntries, rowEntries, entriesEnd } = this.visits;
    return (
      (listed > 0 && this.check(this.forList!, listEntries, rowEntries)) ||
      (mostRows > 0 && this.check(this.forRows!, rowEntries, entriesEnd))
    );
  }

  /** Returns `false`, with nothing changed, for a failure that shows only now: in a level of a hierarchy, or in a link. */
  run(): boolean {
    const { listed, mostRows, listEntries, rowEntries, entriesEnd } = this.visits;
    const { written } = this;
    written?.save();
    let isDone = listed === 0 || this.runList(listEntries, rowEntries);
    if (isDone && mostRows > 0) this.forRows!.run(rowEntries, entriesEnd);
    if (isDone && this.links !== undefined) isDone = this.links.accept();
    if (isDone) this.calls?.collect();
    else written?.restore();
    return isDone;
  }

  /** A part at a time, as a part may depend on those before it, and threads do the entries of one call together. */
  private runList(entry: number, end: number): boolean {
    for (const size = 4 * this.layout.entryWords; entry < end; entry += size) {
      if (this.mayFail && this.levels !== undefined && this.check(this.forList!, entry, entry + size))
        return false;
      this.forList!.run(entry, entry + size);
    }
    return true;
  }

  private check(programs: Programs, entry: number, end: number): boolean {
    const { deadCount } = this.directory;
    const fails = programs.fails(entry, end);
    this.directory.forgetDead(deadCount);
    return fails;
  }

  private version(): number {
    const { store } = this.context;
    return membershipVersion(store) + store.rows.version + this.allocator.version;
  }

  private makeReady(): boolean {
    const { visits, workspace } = this;
    this.order?.open();
    visits.open();
    if (!workspace.reserve()) return false;
    const memory = workspace.slab!.memory!;
    if (visits.mostRows > 0) (this.forRows ??= this.compile(this.rowsVisit)).moveTo(memory);
    if (visits.limit > 0) (this.forList ??= this.compile('list')).moveTo(memory);
    const staysReady = !visits.hasHoles && workspace.supplies.length === 0;
    this.readyAt = staysReady ? this.version() : -1;
    return true;
  }

  private discardPrograms(): void {
    this.subject = this.infer();
    this.forRows = this.forList = undefined;
    this.readyAt = -1;
  }

  private infer(): Subject {
    const { plan, layout, directory, uniforms } = this;
    return { plan, layout, handles: directory, inference: new Inference((node) => uniforms.classOf(node)) };
  }

  private compile(visit: Visit): Programs {
    const imports: Imports = (name, { buffer }) => {
      if (name === 'locate' || name === 'locateOrWarn') return this.directory[name];
      if (name === DRAIN) return this.calls!.drain;
      const [operation, arity] = name.split(' ');
      const bind = this.context.store.specialiser.copy(bindEngine);
      return bind(operation, Number(arity), buffer, CALL_WANTED, CALL_OPERANDS);
    };
    const programs = new Programs(this.subject, visit, imports, this.directory);
    this.uniforms.write();
    return programs;
  }
}
