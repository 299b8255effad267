import type { Failure, Reporter, Result } from '@ordo-ecs/core';
import type { Payload } from '../components/payload.js';
import type { Edge } from '../moves/edge.js';
import type { Edges } from '../moves/edges.js';
import type { AnyComponent } from '../schema/types.js';
import type { Archetype, Shape } from '../tables/archetype.js';
import type { ArchetypeGraph } from '../tables/graph.js';
import type { Registration, Registry } from './registry.js';

const SPARE_BUNDLES = 4096;
const BUNDLES_PER_ARCHETYPE = 32;

/** A list of components in the order that some call names them: a node in a tree of such lists. */
export class Bundle {
  /** From the empty set to the archetype of the list, once an entity has been made from it. */
  edge: Edge | undefined = undefined;
  /** The last component in the list. */
  readonly last: Registration | undefined;
  /** Whether any component in the list is sparse. */
  readonly hasSparse: boolean;
  readonly longer = new Map<AnyComponent, Bundle>();
  private lastComponent: AnyComponent | undefined = undefined;
  private lastLonger: Bundle | undefined = undefined;

  constructor(shorter?: Bundle, last?: Registration) {
    this.last = last;
    this.hasSparse = shorter?.hasSparse || last?.sparse !== undefined;
  }

  followedBy(component: AnyComponent): Bundle | undefined {
    return component === this.lastComponent ? this.lastLonger : this.search(component);
  }

  forgetLonger(): void {
    this.longer.clear();
    this.lastComponent = this.lastLonger = undefined;
  }

  private search(component: AnyComponent): Bundle | undefined {
    const bundle = this.longer.get(component);
    if (bundle !== undefined) this.lastComponent = component;
    return bundle && (this.lastLonger = bundle);
  }
}

/** Checks lists of parts, and remembers where each leads, so that `create` finds its archetype at once. */
export class Bundles {
  readonly root = new Bundle();
  private size = 0;
  private readonly registry: Registry;
  private readonly graph: ArchetypeGraph;
  private readonly edges: Edges;
  private readonly reporter: Reporter;

  constructor(registry: Registry, graph: ArchetypeGraph, edges: Edges, reporter: Reporter) {
    this.registry = registry;
    this.graph = graph;
    this.edges = edges;
    this.reporter = reporter;
  }

  /** The edge from the empty set for checked payloads, whose archetype is now known. */
  edgeFor(payloads: readonly Payload[], archetype: Archetype): Edge {
    // A few archetypes can be named in endless orders.
    if (this.size > SPARE_BUNDLES + BUNDLES_PER_ARCHETYPE * this.graph.size) this.forget();
    let bundle = this.root;
    for (let index = 0; index < payloads.length; index++) {
      const { component } = payloads[index];
      if (bundle.followedBy(component) === undefined) {
        bundle.longer.set(component, new Bundle(bundle, this.registry.find(component)));
        this.size++;
      }
      bundle = bundle.followedBy(component)!;
    }
    return (bundle.edge ??= this.edges.entry(archetype));
  }

  forget(): void {
    this.root.forgetLonger();
    this.size = 0;
  }

  /** Checks that the parts are registered, sound and distinct, and gives the shape that they make. */
  check(payloads: readonly Payload[]): Result<Shape> {
    let bundle: Bundle | undefined = this.root;
    for (let index = 0; index < payloads.length && bundle !== undefined; index++) {
      bundle = payloads[index].isSound ? bundle.followedBy(payloads[index].component) : undefined;
    }
    return bundle?.edge?.target ?? this.checkEach(payloads);
  }

  /** Reports the first required field that the parts leave out. */
  checkRequired(payloads: readonly Payload[]): Failure | undefined {
    for (let index = 0; index < payloads.length; index++) {
      const refusal = payloads[index].checkRequired(this.reporter);
      if (refusal !== undefined) return refusal;
    }
    return undefined;
  }

  private checkEach(payloads: readonly Payload[]): Result<Shape> {
    const registrations = payloads.map(({ component }) => this.registry.find(component)!);
    const unknown = payloads.find((_, index) => registrations[index] === undefined);
    if (unknown !== undefined) return this.registry.refuse(unknown.component);
    const unsound = payloads.find(({ isSound }) => !isSound);
    if (unsound !== undefined) return unsound.refuse(this.reporter);
    const repeat = registrations.find((entry, index) => registrations.indexOf(entry) < index);
    if (repeat === undefined) return this.graph.shapeOf(registrations);
    const { name } = repeat.component;
    return this.reporter.misuse('invalid_value', () => `${name} is among the parts twice. Name it once.`);
  }
}
