import type { Node, Path, Place } from './node.js';

export interface Write {
  readonly place: Place;
  readonly value: Node;
}

/** What a callback does to one row. */
export interface Plan {
  /** Whether the row passes the sparse terms. All below is for rows that do. */
  readonly matches: Node;
  /** New values for the entity's own fields. One of a component that the entity may lack names where it has it. */
  readonly writes: readonly (Write & { readonly before: Node; readonly present: Node })[];
  /** For a transformer: whether it accepts the entity, and the values of the components that it adds. */
  readonly accepts: Node | undefined;
  readonly staged: readonly Write[];
  /** Such values that are the same for every accepted entity, which need no program. */
  readonly filled: readonly Write[];
  /** The paths on which the callback throws, or does what the world refuses. */
  readonly failures: readonly (Path | undefined)[];
  /** All that the others need, each after its operands. */
  readonly nodes: readonly Node[];
}

/** The nodes that some others need, in the order that they were made. */
export function neededBy(roots: readonly Node[], paths: readonly (Path | undefined)[]): Node[] {
  const needed = new Set(roots);
  const seen = new Set<Path>();
  function follow(path: Path | undefined): void {
    for (; path && !seen.has(path); path = path.outer) {
      seen.add(path);
      needed.add(path.condition);
    }
  }
  paths.forEach(follow);
  for (const node of needed) {
    for (const operand of node.operands) needed.add(operand);
    if (!node.uniform) follow(node.path);
  }
  return [...needed].sort((a, b) => a.id - b.id);
}
