import type { Node, Path, Place } from './node.js';
import { tooLarge } from './unsupported.js';

const MAX_NODES = 6000;

/** Something that a callback does. Its operands are all that it needs computed. */
export type Effect =
  /**
   * Gives the entity's own field a new value, where the entity has the component. If `before` is a `loadAt`, it is
   * for that element, and `present` is false too in the rows that keep theirs.
   */
  | {
      readonly kind: 'write';
      readonly place: Place;
      readonly operands: [value: Node, before: Node, present: Node];
    }
  /** Sets a value of what a transformer adds. One that is the same for all is filled in, with no program. */
  | { readonly kind: 'stage' | 'fill'; readonly place: Place; readonly operands: [value: Node] }
  /** A transformer accepts the entity. */
  | { readonly kind: 'accept'; readonly operands: [condition: Node] }
  /** The callback makes deferred calls, which all lead to the last one's token. */
  | { readonly kind: 'defer'; readonly operands: [token: Node] }
  /** The callback throws, or does what the world refuses. */
  | { readonly kind: 'fail'; readonly operands: [condition: Node] };

/** What a callback does to one row. */
export interface Plan {
  /** Whether the row passes the sparse terms. The effects are for rows that do. */
  readonly matches: Node;
  readonly effects: readonly Effect[];
  /** All that the others need, each after its operands. */
  readonly nodes: readonly Node[];
}

export function effectsOf<Kind extends Effect['kind']>(
  { effects }: Plan,
  kind: Kind,
): (Effect & { kind: Kind })[] {
  return effects.filter((effect): effect is Effect & { kind: Kind } => effect.kind === kind);
}

/** All that the effects may write in the visited entity's components. */
export function writtenPlaces(plan: Plan): Place[] {
  return effectsOf(plan, 'write').flatMap(({ place, operands: [, before] }) =>
    before.op === 'loadAt'
      ? Array.from({ length: place.stride }, (_, element) => ({ ...place, element }))
      : place,
  );
}

export function planOf(matches: Node, effects: readonly Effect[]): Plan {
  const needed = new Set([matches, ...effects.flatMap(({ operands }) => operands)]);
  const seen = new Set<Path>();
  for (const node of needed) {
    for (const operand of node.operands) needed.add(operand);
    if (node.op === 'carried')
      [node.data.initial, node.data.next, node.data.loop.carried[0]].forEach((each) => needed.add(each));
    for (let { path } = node; path && !node.uniform && !seen.has(path); path = path.outer) {
      seen.add(path);
      needed.add(path.condition);
    }
  }
  if (needed.size > MAX_NODES) throw tooLarge();
  for (const loop of new Set([...needed].flatMap(({ loop }) => loop ?? [])))
    loop.carried = loop.carried.filter((node) => needed.has(node));
  return { matches, effects, nodes: [...needed].sort((a, b) => a.id - b.id) };
}
