import type { Relation } from '@ordo-ecs/archetype';
import type { Entity } from '@ordo-ecs/entity';
import { links } from '@ordo-ecs/relations';
import type { World } from '@ordo-ecs/world';
import { relationsOf } from './definitions.js';
import { Followed } from './followed.js';
import { search } from './search.js';
import { flattenTree } from './tree.js';
import type { Lines } from './tree.js';

const MIN_REBUILD_MS = 250;
/** The lines are rebuilt so rarely that doing so takes at most one part in this many of the time. */
const REBUILD_SHARE = 50;

/** Which entities are listed: the results of a search, or a tree with some of its branches open. */
export class Listing {
  searched = '';
  /** The relation that makes the tree: `null` for none, and `undefined` until the world has one. */
  chosen: Relation | null | undefined;
  private readonly world: World;
  private readonly expanded = new Map<Entity, Followed>();
  private built: Lines = { entities: [], depths: [] };
  private rebuildAt = 0;

  constructor(world: World) {
    this.world = world;
  }

  /** The relation that shapes the list now. The results of a search are flat. */
  get tree(): Relation | undefined {
    return (this.searched.trim() === '' && this.chosen) || undefined;
  }

  /** The lines as they were a moment ago, or as they are now after `invalidate`. */
  lines(): Lines {
    if (performance.now() >= this.rebuildAt) this.rebuild();
    return this.built;
  }

  invalidate(): void {
    this.rebuildAt = 0;
  }

  /** The line of an entity, or -1. */
  lineOf(followed: Followed | undefined): number {
    return followed?.isAlive ? this.lines().entities.indexOf(followed.entity) : -1;
  }

  isBranch(entity: Entity): boolean {
    const { world, tree } = this;
    return tree !== undefined && world.isValid(entity) && links(world, tree).count(entity) > 0;
  }

  isExpanded(entity: Entity): boolean {
    return this.expanded.get(entity)?.isAlive === true;
  }

  expand(entity: Entity, isExpanded: boolean): void {
    if (isExpanded) this.expanded.set(entity, new Followed(this.world, entity));
    else this.expanded.delete(entity);
    this.invalidate();
  }

  /** Opens the branches above an entity that they hide, and returns its line. */
  uncover(followed: Followed | undefined): number {
    const line = this.lineOf(followed);
    if (line >= 0 || !followed?.isAlive || !this.tree) return line;
    const target = this.world.field(this.tree, 'target');
    // A set visits what is added to it meanwhile, and ends the walk at a cycle.
    const path = new Set([followed.entity]);
    for (const entity of path) path.add(target.get(entity) ?? entity);
    path.delete(followed.entity);
    for (const entity of path) this.expand(entity, true);
    return this.lineOf(followed);
  }

  private rebuild(): void {
    const { world } = this;
    const began = performance.now();
    const relations = relationsOf(world);
    if (this.chosen === undefined) this.chosen = relations.find(({ acyclic }) => acyclic) ?? relations[0];
    for (const [entity, { isAlive }] of this.expanded) if (!isAlive) this.expanded.delete(entity);
    this.built = this.tree
      ? flattenTree(world, this.tree, new Set(this.expanded.keys()))
      : { entities: search(world, this.searched), depths: [] };
    this.rebuildAt = began + Math.max(MIN_REBUILD_MS, (performance.now() - began) * REBUILD_SHARE);
  }
}
