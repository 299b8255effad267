import type { AnyComponent } from '@ordo-ecs/archetype';
import type { Status } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { FilterTerm, PassedReadView } from '@ordo-ecs/query';

/** Names for the components that a member must have, and that a neighbour shows. */
export interface SpatialParts {
  /** The component that has the coordinates. */
  readonly position: AnyComponent;
  /** A neighbour's handle has this name. */
  readonly entity?: never;
  readonly [name: string]: AnyComponent | undefined;
}

/** The fields of `position`. */
export type Axis<P extends SpatialParts> = keyof PassedReadView<P['position']> & string;

/** Anything that has a number for each axis: a view, a ref or a vector. */
export type Point<A extends string = 'x' | 'y'> = { readonly [K in A]: number };

/** A member's handle, and its values as they were at the last `update`. */
export type Neighbour<P extends SpatialParts> = { readonly entity: Entity } & {
  readonly [K in keyof P]: PassedReadView<P[K]>;
};

export interface SpatialOptions<A extends string = string> {
  /** More that a member must match. */
  where?: readonly FilterTerm[] | undefined;
  /** The fields of `position` that are the coordinates. Default: `x`, `y`, and `z` if it has one. */
  axes?: readonly [A, A] | readonly [A, A, A] | undefined;
  /** A hint for speed: about the usual radius. Default: what suits the members at each `update`. */
  cell?: number | undefined;
}

/** A copy of some entities, arranged so that those near a point are found quickly. */
export interface SpatialIndex<
  P extends SpatialParts = SpatialParts,
  A extends string = Axis<P> & ('x' | 'y' | 'z'),
> {
  /** How many members the last `update` found. */
  readonly size: number;
  /** Copies the members and their values. Every search sees that copy until the next `update`. */
  update(): Status;
  /** The members that are at most `radius` from the point. */
  within(point: Point<A>, radius: number): Iterable<Neighbour<P>>;
  /** The members in a box, edges included. */
  inBox(min: Point<A>, max: Point<A>): Iterable<Neighbour<P>>;
  /** The nearest member within `radius` that `accept` takes. The lowest slot wins a tie. */
  nearest(
    point: Point<A>,
    radius?: number,
    accept?: (neighbour: Neighbour<P>) => boolean,
  ): Neighbour<P> | undefined;
}
