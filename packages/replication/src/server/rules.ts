import type { AnyComponent } from '@ordo-ecs/archetype';
import { describeDefinition } from '@ordo-ecs/archetype/internal';
import type { RelationLinks, Store } from '@ordo-ecs/archetype/internal';
import { Tiered, template } from '@ordo-ecs/codegen';
import { EcsError, describeValue, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { EventType } from '@ordo-ecs/events';

export interface ConnectOptions {
  /** Whether the client may see an entity. Each delta asks it about every entity that could be sent. */
  visible?: ((entity: Entity) => boolean) | undefined;
  /** An entity is hidden while its target under one of these relations is, at any depth. */
  hideWith?: readonly AnyComponent[] | undefined;
  /** Whether the client gets the `ownerOnly` components of an entity. Without it, it gets none. */
  owns?: ((entity: Entity) => boolean) | undefined;
  /** Whether the client gets an event. The view has every field and the server's handles, and is good for this call only. */
  hears?(type: EventType, event: Readonly<Record<string, unknown>>): boolean;
}

/** Lists in `rows` the places of the entities for which `visible` is true, and returns how many there are. */
type AskRule = (handles: Int32Array, rows: Int32Array) => number;

/** A template. In a peer's own copy, `visible` and all that it captures are constants (`replicate_fog`). */
const bindAsk = /* @__PURE__ */ template(function (
  visible: (entity: Entity) => boolean,
  check: typeof requireAnswer,
): AskRule {
  return (handles, rows) => {
    let count = 0;
    for (let row = 0, end = handles.length | 0; row < end; row++) {
      const answer = visible(handles[row] as Entity);
      if (answer === true) rows[count++] = row;
      else if (answer !== false) check('visible', answer);
    }
    return count;
  };
});

/** What one client may know. */
export interface Rules extends Omit<ConnectOptions, 'hideWith'> {
  readonly hideWith: readonly RelationLinks[];
  /** Set with `visible`. */
  readonly ask: Tiered<AskRule> | undefined;
}

function linksOf({ stateParts }: Store, relation: AnyComponent): RelationLinks {
  const links = stateParts.find(({ definition, links }) => links && definition === relation)?.links;
  if (links !== undefined) return links;
  throw setupError(
    `hideWith takes relations that the world has registered, and ${describeDefinition(relation)} is not one.`,
  );
}

export function rulesOf(store: Store, options: ConnectOptions): Rules {
  requireKnownKeys('The options of connect()', options, ['visible', 'hideWith', 'owns', 'hears']);
  const { hideWith = [], ...callbacks } = options;
  for (const [name, callback] of Object.entries(callbacks))
    requireOption(callback === undefined || typeof callback === 'function', name, callback, 'a function');
  requireOption(Array.isArray(hideWith), 'hideWith', hideWith, 'an array of relations');
  const { visible, owns, hears } = options;
  const ask = visible && new Tiered(store.specialiser, [], (copy) => copy(bindAsk)(visible, requireAnswer));
  return {
    visible,
    ask,
    owns,
    hears,
    hideWith: hideWith.map((relation) => linksOf(store, relation)),
  } as Rules;
}

/** A promise, or any other truthy mistake, must not show the client everything. */
export function requireAnswer(option: string, answer: unknown): boolean {
  if (typeof answer === 'boolean') return answer;
  throw new EcsError(
    'invalid_value',
    `${option} must return true or false, but returned ${describeValue(answer)}.`,
  );
}
