import type { AnyComponent, Defaults, Installable, Relation, Schema, TargetType } from '@ordo-ecs/archetype';
import {
  COMPLETER,
  Definition,
  FieldDefinition,
  SCALARS,
  requireComponent,
} from '@ordo-ecs/archetype/internal';
import type { FieldKind, Store } from '@ordo-ecs/archetype/internal';
import { choiceOption, requireKnownKeys, requireOption, setupError } from '@ordo-ecs/core';
import { LinkState } from './state/link-state.js';
import { RelationSet, TARGET_FIELD } from './storage/relation-set.js';
import { WorldRelations } from './storage/world-relations.js';

export interface RelationOptions<S extends Schema> {
  defaults?: Defaults<S>;
  /** What happens to an entity whose target dies: it loses the relation (the default), or it dies first. */
  onTargetDestroyed?: 'remove' | 'destroy';
  /** Refuses a link that would close a cycle. Default: `false`. */
  acyclic?: boolean;
}

/** An entity field that views and refs cannot write, because the index of links has to follow each change. */
class TargetField extends FieldDefinition implements TargetType {
  readonly required = true;
  readonly create = undefined;
  readonly codec = undefined;
  readonly opaque = false;
  readonly kind: FieldKind;

  constructor(name: string) {
    super();
    this.kind = {
      ...SCALARS.entity,
      isNumber: false,
      staged: SCALARS.entity,
      completer: COMPLETER,
      expected: 'an entity',
      advice: `${name}.target cannot be assigned where the link exists already. Pass ${name} and { target } to addComponent(), that of commands() inside a loop. In a transformer, use insert(${name}).`,
      accessor: (copy) => ({ get: SCALARS.entity.accessor(copy).get, set: () => false }),
    };
  }
}

export class RelationDefinition extends Definition implements Installable {
  readonly onTargetDestroyed: 'remove' | 'destroy';
  readonly acyclic: boolean;

  constructor(name: string, fields: Schema, options: RelationOptions<Schema>) {
    requireKnownKeys(`The options of ${String(name)}`, options, ['defaults', 'onTargetDestroyed', 'acyclic']);
    const { defaults = {}, onTargetDestroyed = 'remove', acyclic = false } = options;
    const isRecord = typeof fields === 'object' && fields !== null && !Array.isArray(fields);
    requireOption(isRecord, `The fields of ${String(name)}`, fields, "an object such as { weight: 'f32' }");
    if ('target' in fields || defaults?.target !== undefined) {
      throw setupError(`The relation ${name} has its target field already, with no default. Leave it out.`);
    }
    super(name, { target: new TargetField(String(name)), ...fields }, { defaults, storage: 'sparse' });
    requireOption(
      this.fields[TARGET_FIELD].name === 'target',
      `A field of ${name}`,
      this.fields[0].name,
      'a name, not a number',
    );
    requireOption(typeof acyclic === 'boolean', 'acyclic', acyclic, 'a boolean');
    this.onTargetDestroyed = choiceOption('onTargetDestroyed', onTargetDestroyed, ['remove', 'destroy']);
    this.acyclic = acyclic;
  }

  /** The registry makes each world's set with this. */
  get setClass(): typeof RelationSet {
    return RelationSet;
  }

  install(store: Store): void {
    const world = WorldRelations.of(store);
    const links = new LinkState(this.setIn(store), world);
    world.add(this.setIn(store));
    store.stateParts.push({ definition: this, links, create: () => links });
  }

  setIn({ registry }: Store): RelationSet {
    return registry.sparseSetOf(this) as RelationSet;
  }
}

/** Defines a relation: a sparse component with a required field, `target`, and an index of who points at whom. */
export function relation<const S extends Schema = Record<never, never>>(
  name: string,
  fields?: S,
  options?: RelationOptions<NoInfer<S>>,
): Relation<S>;
export function relation(name: string, fields: Schema = {}, options: RelationOptions<Schema> = {}): unknown {
  return Object.freeze(new RelationDefinition(name, fields, options));
}

/** Throws a set-up error unless `value` is a relation of this copy of the library. */
export function requireRelation(value: unknown, user: string): RelationDefinition {
  const definition = requireComponent(value, user, 'what relation() returns');
  if (definition instanceof RelationDefinition) return definition;
  throw setupError(
    `${user} takes a relation, but ${definition.name} is a plain component. Define it with relation().`,
  );
}

/** Any relation, whatever its fields. */
export type AnyRelation = AnyComponent & Pick<Relation, 'acyclic' | 'onTargetDestroyed'>;
