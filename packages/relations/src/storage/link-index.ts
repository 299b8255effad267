// The numbers that a node holds. TARGET, FIRST, NEXT and PREVIOUS are other nodes, or 0 for none.
import { IntBuffer, resized } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import type { Ancestry } from './ancestry.js';

const HANDLE = 0;
const TARGET = 1;
const FIRST = 2;
const NEXT = 3;
const PREVIOUS = 4;
const COUNT = 5;
/** The target's handle again, which saves `via` a load. */
const TARGET_HANDLE = 6;
const NODE = 7;
export const PAGE = 32 * NODE;

/**
 * Who points at whom, for one relation. Each entity that is a source or a target has a node, and a target's sources
 * form a list in link order:
 *
 * ```text
 * target --FIRST--> a --NEXT--> b --NEXT--> c        each source's TARGET leads back
 *                   a <--PREVIOUS-- b <---- c        and the first one's PREVIOUS is the last
 * ```
 *
 * A node is an offset into `nodes`. Nodes are made 32 slots at a time, so memory follows use. Page 0 is all zeros,
 * and stands for every slot that has no page.
 */
export class LinkIndex {
  /** By `slot >> 5`: the offset of the page. */
  pageOf = new Int32Array(0);
  nodes = new Int32Array(PAGE);
  /** How much of `nodes` is in use. */
  length = PAGE;
  /** They remember links, and so are told of each that goes. */
  readonly ancestries: Ancestry[] = [];
  private readonly stack = new IntBuffer();
  private readonly slotMask: number;

  constructor(slotMask: number) {
    this.slotMask = slotMask;
  }

  /** The target of a slot's entity, or `NULL_ENTITY`. */
  targetOf(slot: number): Entity {
    return this.nodes[(this.nodeOf(slot) + TARGET_HANDLE) | 0] as Entity;
  }

  countOf(slot: number): number {
    return this.nodes[this.nodeOf(slot) + COUNT];
  }

  /** These three give `NULL_ENTITY` where there is none. */
  firstOf(slot: number): Entity {
    return this.follow(slot, FIRST);
  }

  nextOf(slot: number): Entity {
    return this.follow(slot, NEXT);
  }

  /** The source before this one, or the last if this is the first. */
  previousOf(slot: number): Entity {
    return this.follow(slot, PREVIOUS);
  }

  /** Makes an entity without a link the last source of `target`, or puts it before one of the others. */
  link(source: Entity, target: Entity, before?: Entity): void {
    const node = this.obtain(source);
    const parent = this.obtain(target);
    const { nodes } = this;
    const first = nodes[parent + FIRST];
    const next = before === undefined ? 0 : this.nodeOf(before & this.slotMask);
    const previous = first === 0 ? node : nodes[(next || first) + PREVIOUS];
    nodes[node + TARGET] = parent;
    nodes[node + TARGET_HANDLE] = target;
    nodes[node + NEXT] = next;
    nodes[node + PREVIOUS] = previous;
    nodes[next === first ? parent + FIRST : previous + NEXT] = node;
    nodes[(next || nodes[parent + FIRST]) + PREVIOUS] = node;
    nodes[parent + COUNT]++;
  }

  unlink(slot: number): void {
    const { nodes } = this;
    const node = this.nodeOf(slot);
    const parent = nodes[node + TARGET];
    if (parent === 0) return;
    this.forget(nodes[node + HANDLE] as Entity);
    const first = nodes[parent + FIRST];
    const next = nodes[node + NEXT];
    const previous = nodes[node + PREVIOUS];
    nodes[node === first ? parent + FIRST : previous + NEXT] = next;
    nodes[(next || first) + PREVIOUS] = previous;
    nodes[node + TARGET] = nodes[node + TARGET_HANDLE] = nodes[node + NEXT] = nodes[node + PREVIOUS] = 0;
    nodes[parent + COUNT]--;
  }

  /** Takes an entity out of the ancestries. */
  forget(entity: Entity): void {
    const { ancestries } = this;
    for (let at = 0; at < ancestries.length; at++) ancestries[at].forget(entity);
  }

  sourcesOf(slot: number): Entity[] {
    const { nodes } = this;
    const sources: Entity[] = [];
    for (let node = nodes[this.nodeOf(slot) + FIRST]; node !== 0; node = nodes[node + NEXT]) {
      sources.push(nodes[node + HANDLE] as Entity);
    }
    return sources;
  }

  descendantsOf(slot: number): Entity[] {
    const root = this.nodeOf(slot);
    const found: Entity[] = [];
    for (let node = this.after(root, root); node !== 0; node = this.after(node, root)) {
      found.push(this.nodes[node + HANDLE] as Entity);
    }
    return found;
  }

  /**
   * Writes the entities whose bits are set in `marked` to `out`, and returns how many there are. `out` needs room for one more. Those without a link
   * come by slot, each followed depth first by its sources.
   */
  listParentsFirst(marked: Int32Array, words: number, handles: Int32Array, out: Int32Array): number {
    const { pageOf, nodes, slotMask } = this;
    const stack = this.stack.reserve(this.length / NODE + 1);
    let length = 0;
    for (let word = 0; word < words; word++) {
      const page = word < pageOf.length ? pageOf[word] : 0;
      if (page === 0 && marked[word] === 0) continue;
      for (let bit = 0; bit < 32; bit++) {
        const root = page + bit * NODE;
        if (nodes[root + TARGET] !== 0) continue;
        if (((marked[word] >> bit) & 1) !== 0) out[length++] = handles[(word << 5) | bit];
        // No branch depends on the shape of the tree, where it would be mispredicted (`relation_reparent`).
        stack[0] = nodes[root + FIRST];
        for (let top = (0 - stack[0]) >>> 31; top > 0;) {
          const node = stack[--top];
          const entity = (out[length] = nodes[node + HANDLE]);
          length += (marked[(entity & slotMask) >> 5] >> entity) & 1;
          top += (0 - (stack[top] = nodes[node + NEXT])) >>> 31;
          top += (0 - (stack[top] = nodes[node + FIRST])) >>> 31;
        }
      }
    }
    return length;
  }

  /** Every target that has sources, by slot. */
  targets(): Entity[] {
    const { nodes } = this;
    const found: Entity[] = [];
    for (const page of this.pageOf) {
      for (let node = page; page > 0 && node < page + PAGE; node += NODE) {
        if (nodes[node + COUNT] > 0) found.push(nodes[node + HANDLE] as Entity);
      }
    }
    return found;
  }

  /** Writes every source to `out`, by the slot of its target and then in link order, and returns how many there are. */
  listSources(out: Int32Array): number {
    const { pageOf, nodes } = this;
    let length = 0;
    for (let word = 0; word < pageOf.length; word++) {
      for (let page = pageOf[word], target = page; page > 0 && target < page + PAGE; target += NODE) {
        for (let node = nodes[target + FIRST]; node !== 0; node = nodes[node + NEXT])
          out[length++] = nodes[node + HANDLE];
      }
    }
    return length;
  }

  /** Drops every link, and keeps the memory. */
  clear(): void {
    for (const ancestry of this.ancestries) ancestry.clear();
    this.pageOf.fill(0);
    this.nodes.fill(0, 0, this.length);
    this.length = PAGE;
  }

  /** Gives back the pages that hold no link. */
  compact(): void {
    const families = this.targets().map((target) => ({
      target,
      sources: this.sourcesOf(target & this.slotMask),
    }));
    this.stack.release();
    this.pageOf = new Int32Array(0);
    this.nodes = new Int32Array((this.length = PAGE));
    for (const { target, sources } of families) for (const source of sources) this.link(source, target);
  }

  /** Makes `pageOf` and `nodes` at least this long. */
  reserve(words: number, length: number): void {
    if (words > this.pageOf.length) this.pageOf = resized(this.pageOf, words + 8 + (words >> 2));
    if (length > this.nodes.length) this.nodes = resized(this.nodes, 2 * length);
  }

  private nodeOf(slot: number): number {
    const { pageOf } = this;
    return ((slot >> 5 < pageOf.length ? pageOf[slot >> 5] : 0) + (slot & 31) * NODE) | 0;
  }

  private follow(slot: number, field: number): Entity {
    const { nodes } = this;
    return nodes[nodes[this.nodeOf(slot) + field] + HANDLE] as Entity;
  }

  private obtain(entity: Entity): number {
    const slot = entity & this.slotMask;
    if (this.nodeOf(slot) < PAGE) {
      this.reserve((slot >> 5) + 1, this.length + PAGE);
      this.pageOf[slot >> 5] = this.length;
      this.length += PAGE;
    }
    const node = this.nodeOf(slot);
    this.nodes[node + HANDLE] = entity;
    return node;
  }

  /** The next node below `root`, depth first, or 0. Each entity has one target, so only `root` can be met twice. */
  private after(node: number, root: number): number {
    const { nodes } = this;
    let next = nodes[node + FIRST];
    for (;;) {
      if (next === root) next = nodes[root + NEXT];
      if (next !== 0 || node === root) return next;
      next = nodes[node + NEXT];
      node = nodes[node + TARGET];
    }
  }
}
