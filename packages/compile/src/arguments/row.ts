import type { Node, Place } from '../ir/node.js';

/** The numbers of one entity's component. Without `write` they are read-only. */
export interface Row {
  read(place: Place): Node;
  write?(place: Place, value: Node): void;
  /** Whether a relation's target can be assigned. The rows fail in which it exists already. */
  mayLink?(): boolean;
  /** The same for an array, from its first place and an index that is in range. They may decline. */
  readAt(first: Place, index: Node): Node | undefined;
  writeAt?(first: Place, index: Node, value: Node): boolean;
}
