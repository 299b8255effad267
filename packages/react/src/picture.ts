import type { AnyComponent, Field, Resource } from '@ordo-ecs/archetype';
import { columnOf, decodeObject, encodeObject, obtain, rowOf } from '@ordo-ecs/archetype/internal';
import type { Entity } from '@ordo-ecs/entity';
import { FieldOrdering, precedes } from '@ordo-ecs/order/internal';
import { anyOf, has } from '@ordo-ecs/query';
import type { QueryTerm } from '@ordo-ecs/query';
import { clausesOf, meets } from '@ordo-ecs/query/internal';
import { links, parentsFirst } from '@ordo-ecs/relations';
import type { AnyRelation } from '@ordo-ecs/relations';
import { internalsOf } from '@ordo-ecs/world';
import type { World } from '@ordo-ecs/world';

/** The entities that had one component, and for each field their values. */
interface PicturedComponent {
  readonly entities: readonly Entity[];
  readonly columns: readonly (readonly unknown[])[];
}

/** All that a hook could have read from a world at one moment. */
export class WorldPicture {
  private readonly components = new Map<AnyComponent, PicturedComponent>();
  private readonly places = new Map<PicturedComponent, Map<Entity, number>>();
  private readonly resources = new Map<unknown, readonly unknown[]>();
  private readonly slotMask: number;
  /** The orders in which a query can give its matches. */
  private readonly bySlot: readonly Entity[];
  private readonly byArchetype: readonly Entity[];
  private readonly byHierarchy = new Map<AnyComponent, readonly Entity[]>();
  /** By relation, and then by target. */
  private readonly links = new Map<AnyComponent, Map<Entity, Entity[]>>();

  constructor(world: World) {
    const { store } = internalsOf(world);
    const components = store.registry.all.map(({ component }) => component);
    for (const component of components) {
      const entities = world.query(has(component)).toArray();
      const columns = component.fields.map((field) => {
        const { get } = field.kind.accessor(({ shared }) => shared);
        const valueOf = (entity: Entity) =>
          get(columnOf(store, entity, component, field).data, rowOf(store, entity, component));
        return entities.map((entity) => detach(component, field, valueOf(entity)));
      });
      this.components.set(component, { entities, columns });
      if ('acyclic' in component) this.keepLinks(world, component as AnyRelation, columns[0] as Entity[]);
    }
    for (const resource of store.installed.keys() as Iterable<Resource>) {
      if (resource.kind !== 'resource') continue;
      const ref: Record<string, unknown> = world.resource(resource);
      this.resources.set(
        resource,
        resource.fields.map((field) => detach(resource, field, ref[field.name])),
      );
    }
    this.slotMask = store.pool.slotMask;
    this.bySlot = world.query().toArray();
    this.byArchetype = components.length > 0 ? world.query(anyOf(...components)).toArray() : [];
  }

  /** A value for each field, or `undefined` if the entity lacked the component. */
  valuesOf(entity: Entity, component: AnyComponent): readonly unknown[] | undefined {
    const place = this.placeOf(entity, component);
    return place === undefined
      ? undefined
      : this.components.get(component)!.columns.map((column) => column[place]);
  }

  resource(resource: Resource): readonly unknown[] | undefined {
    return this.resources.get(resource);
  }

  sources(relation: AnyRelation, target: Entity): Entity[] {
    return [...(this.links.get(relation)?.get((target | 0) as Entity) ?? [])];
  }

  matches(terms: readonly QueryTerm[]): Entity[] {
    const clauses = clausesOf(terms);
    const key = terms.map(({ extension }) => extension).find((each) => each instanceof FieldOrdering);
    const hierarchy = terms.find(({ kind }) => kind === 'parentsFirst')?.component;
    const usual = clauses.every(({ isNegated }) => isNegated) ? this.bySlot : this.byArchetype;
    const found = ((hierarchy && this.byHierarchy.get(hierarchy)) ?? usual).filter((entity) =>
      clauses.every((clause) => {
        const asked = clause.via ? (this.valuesOf(entity, clause.via)![0] as Entity) : entity;
        return meets(clause, (component) => this.placeOf(asked, component) !== undefined);
      }),
    );
    return key === undefined ? found : this.sorted(found, key);
  }

  private keepLinks(world: World, relation: AnyRelation, targets: readonly Entity[]): void {
    const { sources } = links(world, relation);
    this.links.set(relation, new Map([...new Set(targets)].map((target) => [target, sources(target)])));
    if (relation.acyclic) this.byHierarchy.set(relation, world.query(parentsFirst(relation)).toArray());
  }

  private sorted(entities: Entity[], { component, field, sign }: FieldOrdering): Entity[] {
    const { slotMask } = this;
    const keyOf = (entity: Entity) =>
      sign * Number(field.kind.toCell(this.valuesOf(entity, component)![field.index]));
    return entities.sort((a, b) => (precedes(keyOf(a), a & slotMask, keyOf(b), b & slotMask) ? -1 : 1));
  }

  private placeOf(entity: Entity, component: AnyComponent): number | undefined {
    const members = this.components.get(component);
    const index = () => new Map(members!.entities.map((member, place) => [member, place]));
    return members && obtain(this.places, members, index).get((entity | 0) as Entity);
  }
}

function detach(owner: { readonly name: string }, field: Field, value: unknown): unknown {
  if (field.object?.codec) return decodeObject(field, encodeObject(owner as AnyComponent, field, value));
  return field.type === 'array' ? [...(value as Iterable<number>)] : value;
}
