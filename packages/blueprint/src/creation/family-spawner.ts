import { IntBuffer, completerOf, obtain } from '@ordo-ecs/archetype/internal';
import type { Archetype, BatchCompleter, Payload, Shape } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Result } from '@ordo-ecs/core';
import type { LoopContext } from '@ordo-ecs/query/internal';
import { TARGET_FIELD } from '@ordo-ecs/relations/internal';
import { BatchSpawner } from '@ordo-ecs/transform/internal';
import type { BatchLoop } from '@ordo-ecs/transform/internal';
import { membersOf } from '../layout/layout.js';
import type { Layout, FamilyMember } from '../layout/layout.js';
import { checkLinks, homesOf, shapesOf } from './admission.js';

const isInTable = ({ component }: Payload) => component.storage === 'table';

/**
 * Makes the entities of a prefab that has children. They get the handles and the order of links that as many spawns
 * would, and their rows an archetype at a time:
 *
 * ```text
 * handles   | ship | gun | gun | ship | gun | gun | …      member m of family f is at f * size + m
 * ```
 */
export class FamilySpawner extends BatchSpawner {
  protected override readonly size: number;
  private readonly layout: Layout;
  private readonly label: string;
  /** Listed once it is known that the world can hold them. */
  private members: readonly FamilyMember[] = [];
  /** By member, except the first. */
  private completers: readonly (BatchCompleter | undefined)[] = [];
  /** By member, for the running call. */
  private homes: readonly Archetype[] = [];
  private readonly handles = new IntBuffer();

  constructor(context: LoopContext, loop: BatchLoop, layout: Layout) {
    super(context, loop, layout.payloads);
    this.size = layout.size;
    this.layout = layout;
    this.label = loop.label;
  }

  override check(count: number, callback: unknown, isQueued?: boolean): Result<Shape> {
    const { store } = this.context;
    const shape = super.check(count, callback, isQueued);
    if (isFailure(shape)) return shape;
    if (this.size > store.pool.capacity) return store.pool.refuseFull(this.size);
    if (this.members.length === 0) this.listMembers();
    const shapes = shapesOf(store, this.members);
    return isFailure(shapes) ? shapes : (checkLinks(store, this.members, isQueued) ?? shape);
  }

  protected override makeObjects(count: number): (roots: Int32Array) => void {
    const writeRoots = super.makeObjects(count);
    const writers = this.completers.map((completer) => completer?.make(count));
    return (roots) => {
      writeRoots?.(roots);
      writers.forEach((write, member) => write?.(this.gather([member], count, new Int32Array(count))));
    };
  }

  protected override admit(_: Shape, count: number, isQueued?: boolean): Result<Archetype> {
    const { store } = this.context;
    const homes =
      checkLinks(store, this.members, isQueued) ??
      store.pool.checkRoom(count * this.size) ??
      homesOf(store, shapesOf(store, this.members) as Shape[], count);
    if (isFailure(homes)) return homes;
    this.homes = homes;
    return homes[0];
  }

  protected override create(_: Archetype, count: number): Int32Array {
    const { lifecycle, bundles } = this.context.store;
    const total = count * this.size;
    const list = lifecycle.createMany(total);
    this.handles.reserve(total).set(list.subarray(0, total));
    const groups = new Map<Archetype, number[]>();
    this.homes.forEach((home, member) => obtain(groups, home, () => []).push(member));
    // The members of one archetype arrive together, so that its rows stay in slot order.
    for (const [home, group] of groups) {
      const { payloads } = this.members[group[0]];
      this.gather(group, count, list);
      bundles.edgeFor(payloads, home).moveBatch(count * group.length, payloads.filter(isInTable));
      for (const member of group.slice(1)) this.writeRows(member, count);
    }
    this.fillSets(count);
    return this.gather([0], count, list);
  }

  protected override destroy(_: Int32Array, count: number): void {
    super.destroy(this.handles.data, count * this.size);
  }

  private listMembers(): void {
    this.members = membersOf(this.layout);
    this.completers = this.members.map(({ payloads, parent }) => {
      const completer = parent < 0 ? undefined : completerOf(payloads.map(({ component }) => component));
      return completer?.forBatch(this.context.store, this.label, payloads);
    });
  }

  /** Lists the handles of some members of each family. */
  private gather(group: readonly number[], count: number, out: Int32Array): Int32Array {
    const { size, handles } = this;
    for (let at = 0; at < group.length; at++)
      for (let family = 0; family < count; family++)
        out[family * group.length + at] = handles.data[family * size + group[at]];
    return out;
  }

  private writeRows(member: number, count: number): void {
    const { size } = this;
    const handles = this.handles.data;
    const { rowOf, slotMask } = this.context.store.rows;
    for (const { component, cells } of this.members[member].payloads.filter(isInTable)) {
      for (const { index, initialCell } of component.fields) {
        const column = this.homes[member].columnsOf(component)![index];
        const cell = cells[index] === undefined ? initialCell : cells[index];
        for (let at = member; at < count * size; at += size)
          column.write(rowOf[handles[at] & slotMask], cell);
      }
    }
  }

  private fillSets(count: number): void {
    const { size } = this;
    const handles = this.handles.data;
    const { registry, rows } = this.context.store;
    const steps = this.members.flatMap(({ payloads, parent }, member) =>
      payloads.flatMap((payload, at) => {
        const set = registry.find(payload.component)!.sparse;
        return set === undefined ? [] : { set, payload, member, target: at === 0 ? parent : -1 };
      }),
    );
    for (let first = 0; first < count * size; first += size) {
      for (let at = 0; at < steps.length; at++) {
        const { set, payload, member, target } = steps[at];
        if (target >= 0) payload.cells[TARGET_FIELD] = handles[first + target];
        set.put(handles[first + member] & rows.slotMask, payload);
      }
    }
  }
}
