import type { AnyComponent } from '@ordo-ecs/archetype';
import { obtain, payloadOf } from '@ordo-ecs/archetype/internal';
import type { Payload } from '@ordo-ecs/archetype/internal';
import { NULL_ENTITY } from '@ordo-ecs/entity';
import { TARGET_FIELD } from '@ordo-ecs/relations/internal';
import { overridden, payloadWith, reusable } from './payloads.js';

/** One entity and its children. Layouts share their children, so one can stand for far more than it holds. */
export interface Layout {
  /** For a child, the first is the link to its parent. */
  readonly payloads: readonly Payload[];
  readonly children: readonly Layout[];
  /** How many entities it makes. */
  readonly size: number;
  /** Whether `sealed` has been over it. */
  readonly isSealed: boolean;
}

export const EMPTY: Layout = { payloads: [], children: [], size: 1, isSealed: true };

/** Puts layouts and payloads together. Each overrides the fields that it gives, and adds its children. */
export function merged(items: readonly (Layout | Payload)[]): Layout {
  const payloads: Payload[] = [];
  const named: AnyComponent[] = [];
  const broods: (readonly Layout[])[] = [];
  let size = 1;
  for (const item of items) {
    if ('cells' in item) {
      // One list that names a component twice keeps both, and is refused as it is without a blueprint.
      if (named.includes(item.component)) payloads.push(item);
      else override(payloads, item);
      named.push(item.component);
      continue;
    }
    const known = payloads.length;
    for (const payload of item.payloads) override(payloads, payload, known);
    if (item.size > 1) broods.push(item.children);
    size += item.size - 1;
  }
  return { payloads, children: broods.length === 1 ? broods[0] : broods.flat(), size, isSealed: false };
}

/** Merges a payload into one of the first `known`, or else adds it. */
function override(payloads: Payload[], payload: Payload, known = payloads.length): void {
  let at = 0;
  while (at < known && payloads[at].component !== payload.component) at++;
  if (at < known) payloads[at] = overridden(payloads[at], payload);
  else payloads.push(payload);
}

/** A layout with no values of its own, and `layout` as its one child. */
export function parentOf(relation: AnyComponent, layout: Layout): Layout {
  const { payloads } = merged([payloadOf(relation), layout]);
  // A link of its own, since its target is written before each use.
  const unlinked = payloadWith(relation, (index) => (index === TARGET_FIELD ? NULL_ENTITY : undefined));
  const link = payloads[0].isBare ? unlinked : overridden(payloads[0], unlinked);
  const children = [{ ...layout, payloads: [link, ...payloads.slice(1)] }];
  return { payloads: [], children, size: layout.size + 1, isSealed: layout.isSealed };
}

/** A copy in which no two entities will share an object by accident. It throws if that cannot be. */
export function sealed(layout: Layout, sharers: string): Layout {
  const copies = new Map<Layout, Layout & { children: readonly Layout[] }>();
  const copy = (each: Layout) => {
    const payloads = each.payloads.map((payload) => reusable(payload, sharers));
    return { ...each, payloads, isSealed: true };
  };
  const seal = (each: Layout) => (each.isSealed ? each : obtain(copies, each, () => copy(each)));
  const root = seal(layout);
  // The map grows as it is walked, so that no depth overflows the stack.
  for (const each of copies.values()) each.children = each.children.map(seal);
  return root;
}

/** One of the entities that a layout makes. */
export interface FamilyMember {
  readonly payloads: readonly Payload[];
  /** The index of its parent among the members, or -1 for the first. */
  readonly parent: number;
}

/** In the order of creation: each entity, and then its children, depth first. */
export function membersOf(root: Layout): FamilyMember[] {
  const members: FamilyMember[] = [];
  const layouts = [root];
  const parents = [-1];
  while (layouts.length > 0) {
    const { payloads, children } = layouts.pop()!;
    members.push({ payloads, parent: parents.pop()! });
    for (let at = children.length - 1; at >= 0; at--) {
      layouts.push(children[at]);
      parents.push(members.length - 1);
    }
  }
  return members;
}
