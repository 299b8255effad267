import { obtain } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import type { Entity } from '@ordo-ecs/entity';

/** A way up that is no longer than this is simply walked, which allocates nothing. */
const SHORT_WAY = 64;

/** An entity in the splay tree of one path. Those on its `upper` side are its ancestors. */
class PathNode {
  parent: PathNode | undefined = undefined;
  upper: PathNode | undefined = undefined;
  lower: PathNode | undefined = undefined;
  readonly entity: Entity;

  constructor(entity: Entity) {
    this.entity = entity;
  }

  /** Makes it the root of its tree. */
  splay(): this {
    for (let { parent } = this; parent !== undefined; { parent } = this) {
      const grandparent = parent.parent;
      if (grandparent !== undefined)
        ((grandparent.upper === parent) === (parent.upper === this) ? parent : this).rotate();
      this.rotate();
    }
    return this;
  }

  /** Replaces one side of a root. What was there becomes a path of its own. */
  setSide(side: 'upper' | 'lower', node: PathNode | undefined): void {
    if (this[side] !== undefined) this[side].parent = undefined;
    this.adopt(side, node);
  }

  /** The highest entity of a root's path, which becomes the root. */
  top(): PathNode {
    let top = this.upper ?? this;
    while (top.upper !== undefined) top = top.upper;
    return top.splay();
  }

  private adopt(side: 'upper' | 'lower', node: PathNode | undefined): void {
    this[side] = node;
    if (node !== undefined) node.parent = this;
  }

  private rotate(): void {
    const parent = this.parent!;
    const side = parent.upper === this ? 'upper' : 'lower';
    const other = side === 'upper' ? 'lower' : 'upper';
    this.parent = parent.parent;
    this.parent?.adopt(this.parent.upper === parent ? 'upper' : 'lower', this);
    parent.adopt(side, this[other]);
    this.adopt(other, parent);
  }
}

/**
 * Tells who is below whom in a forest, in logarithmic time on average whatever its depth. It is a link-cut tree that
 * only remembers long ways up, as paths. It asks `targetOf` for every other link, so it can forget any of them.
 */
export class Ancestry {
  private readonly nodes = new Map<Entity, PathNode>();
  private readonly targetOf: (entity: Entity) => Entity;

  constructor(targetOf: (entity: Entity) => Entity) {
    this.targetOf = targetOf;
  }

  /** Whether an entity is another, or is below it. */
  isWithin(entity: Entity, ancestor: Entity): boolean {
    let above = entity;
    for (let left = SHORT_WAY; left > 0; left--) {
      if (above === ancestor || above === NULL_ENTITY) return above === ancestor;
      above = this.targetOf(above);
    }
    if (above === NULL_ENTITY) return false;
    const root = this.joinWayUp(above);
    return this.nodes.get(ancestor)?.splay().top() === root;
  }

  /** Call it when an entity's target changes, or it dies. */
  forget(entity: Entity): void {
    const node = this.nodes.size > 0 ? this.nodes.get(entity)?.splay() : undefined;
    if (node === undefined) return;
    node.setSide('upper', undefined);
    node.setSide('lower', undefined);
    this.nodes.delete(entity);
  }

  clear(): void {
    if (this.nodes.size > 0) this.nodes.clear();
  }

  /** Makes one path of exactly an entity and its ancestors, and returns the highest. */
  private joinWayUp(entity: Entity): PathNode {
    let top: PathNode | undefined;
    for (let above = entity; above !== NULL_ENTITY; above = this.targetOf(top.entity)) {
      const node = obtain(this.nodes, above, () => new PathNode(above)).splay();
      node.setSide('lower', top);
      top = node.top();
    }
    return top!;
  }
}
