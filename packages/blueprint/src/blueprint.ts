import type { Blueprint, CompletePart } from '@ordo-ecs/archetype';
import { BasePart, payloadOf } from '@ordo-ecs/archetype/internal';
import type { Payload } from '@ordo-ecs/archetype/internal';
import type { AnyRelation } from '@ordo-ecs/relations';
import { requireRelation } from '@ordo-ecs/relations/internal';
import { Family } from './creation/family.js';
import { merged, parentOf, sealed } from './layout/layout.js';
import type { Layout } from './layout/layout.js';

export class BlueprintPart extends BasePart implements Blueprint {
  readonly isBlueprint = true;
  readonly layout: Layout;

  constructor(layout: Layout) {
    super();
    this.layout = layout;
    Object.freeze(this);
  }

  /** The engine calls this on the first blueprint among a call's parts. */
  compose(parts: readonly unknown[]): Family {
    return new Family(parts.map(itemOf));
  }
}

function itemOf(part: unknown): Layout | Payload {
  return part instanceof BlueprintPart ? part.layout : payloadOf(part);
}

/** Makes one part of several. A part that comes after a blueprint overrides only the fields that it gives. */
export function blueprint(...parts: CompletePart[]): Blueprint {
  return new BlueprintPart(sealed(merged(parts.map(itemOf)), 'Every entity of a blueprint'));
}

/** A part that adds another entity, made from `parts`, whose target under `relation` is this one. */
export function child(relation: AnyRelation, ...parts: CompletePart[]): Blueprint {
  return new BlueprintPart(parentOf(requireRelation(relation, 'child()'), merged(parts.map(itemOf))));
}
