import { setupError } from '@ordo-ecs/core';
import type { Failure, Reporter } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import { payloadOf, requireComponent } from '../components/component.js';
import { DEFAULTS, READ_VALUES } from '../components/payload.js';
import type { Payload } from '../components/payload.js';
import type { Edge } from '../moves/edge.js';
import type { AnyComponent } from '../schema/types.js';
import { SparseSet } from '../sparse/sparse-set.js';
import type { SparseHost } from '../sparse/sparse-set.js';
import type { Member } from '../tables/archetype.js';
import { obtain } from '../tables/obtain.js';
import { Table } from '../tables/table.js';

/** Counts the writes to a component's values. A write only sets the flag, which the next reader turns into a count. */
export class Version {
  isWritten = false;
  count = 0;
}

/** A component as one world knows it. */
export interface Registration extends Member {
  /** Where its values are, if it is sparse. */
  readonly sparse: SparseSet | undefined;
  readonly version: Version;
  /** Whether it has an owned field. */
  readonly isOwned: boolean;
  /** Each is told before a call by handle writes values. */
  readonly beforeWrite: ((entity: Entity, payload: Payload) => void)[];
  readonly nextInBucket: Registration | undefined;
  /** By archetype number: the edge that adds the component, once it has been used. */
  readonly additions: (Edge | undefined)[];
  readonly removals: (Edge | undefined)[];
}

const BUCKET_MASK = 255;

/** Why a world does not know a definition. */
export function describeUnregistered(name: string, hasNamesake: boolean): string {
  return hasNamesake
    ? `This world has a different component named ${name}. Give each its own name; if hot reload defined it again, make a new World too.`
    : `${name} is not registered. Add it to the components option, or call register(${name}).`;
}

function makeModels(component: AnyComponent): Table {
  const models = new Table([component]);
  models.resize(READ_VALUES + 1, 0);
  payloadOf(component).fill(models, DEFAULTS, 1);
  return models;
}

export class Registry {
  readonly all: Registration[] = [];
  /** Every definition that is registered: resources and event types too. */
  readonly byName = new Map<string, unknown>();
  /** For a call that does not say which components it writes. */
  readonly anyVersion = new Version();
  // A Map keyed by the component takes about as long to search as the rest of has() takes to run.
  private readonly buckets = new Array<Registration | undefined>(BUCKET_MASK + 1).fill(undefined);
  private readonly sparseSets = new WeakMap<AnyComponent, SparseSet>();
  private readonly versions = new WeakMap<AnyComponent, Version>();
  private readonly reporter: Reporter;
  private readonly host: SparseHost;

  constructor(host: SparseHost) {
    this.reporter = host.pool.reporter;
    this.host = host;
  }

  /** Registers a component whose name is free. */
  register(component: AnyComponent): Registration {
    const sparse = this.sparseSetOf(component);
    const bucket = component.hash & BUCKET_MASK;
    const registration = {
      component,
      id: this.all.length,
      models: sparse?.models ?? makeModels(component),
      sparse,
      version: this.versionOf(component),
      isOwned: component.fields.some(({ kind }) => kind.owned),
      beforeWrite: [],
      nextInBucket: this.buckets[bucket],
      additions: [undefined],
      removals: [undefined],
    };
    this.all.push(registration);
    this.byName.set(component.name, component);
    return (this.buckets[bucket] = registration);
  }

  find(component: AnyComponent): Registration | undefined {
    // V8 makes slower code of `?.`, and every call by handle comes here.
    let entry =
      this.buckets[component === undefined || component === null ? 0 : component.hash & BUCKET_MASK];
    while (entry !== undefined && entry.component !== component) entry = entry.nextInBucket;
    return entry;
  }

  /** For components that are known to be registered. */
  findAll(components: readonly AnyComponent[]): Registration[] {
    return components.map((component) => this.find(component)!);
  }

  /** The set of a sparse component. A query can hold it before the component is registered. */
  sparseSetOf(component: AnyComponent): SparseSet | undefined {
    if (component.storage !== 'sparse') return undefined;
    const { setClass = SparseSet } = component as { setClass?: typeof SparseSet };
    return obtain(
      this.sparseSets,
      component,
      () => new setClass(this.host, component, makeModels(component)),
    );
  }

  /** It can be held before the component is registered. */
  versionOf(component: AnyComponent): Version {
    return obtain(this.versions, component, () => new Version());
  }

  /** Drops the edges of reclaimed archetypes. */
  sweep(): void {
    for (const { additions, removals } of this.all) {
      for (const edges of [additions, removals]) {
        edges.forEach((edge, id) => {
          if (edge?.isReclaimed) edges[id] = undefined;
        });
      }
    }
  }

  /** Throws if the component has a registered namesake: to answer "no entity has it" would be wrong data. */
  requireUnambiguous(component: AnyComponent): void {
    if (this.hasNamesake(component)) throw setupError(describeUnregistered(component.name, true));
  }

  /** Reports a change that names a component which `find` does not know. */
  refuse(component: AnyComponent): Failure {
    const twice = this.hasNamesake(component);
    const { name } = component;
    const message = () => describeUnregistered(name, twice);
    return this.reporter.misuse('component_unregistered', message, { component: name });
  }

  private hasNamesake(component: AnyComponent): boolean {
    const known = this.byName.get(requireComponent(component, 'This call').name);
    return known !== undefined && known !== component;
  }
}
