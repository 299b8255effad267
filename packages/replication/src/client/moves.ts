import { DEFAULTS, keyOf } from '@ordo-ecs/archetype/internal';
import type { Archetype, Shape, Store } from '@ordo-ecs/archetype/internal';
import { isFailure } from '@ordo-ecs/core';
import type { Failure } from '@ordo-ecs/core';
import type { Entity } from '@ordo-ecs/entity';
import type { ComponentUpdate } from './component-update.js';
import type { Turnover } from './turnover.js';

/** The entities that go from one archetype to the same other. */
interface Move {
  readonly home: Archetype;
  /** The components of the target, as the numbers of their registrations. */
  readonly key: string;
  /** Their places in the roster. */
  readonly entities: number[];
}

/** Takes each entity to its final archetype in one step, so that no budget is spent on those in between. */
export class Moves {
  private readonly store: Store;
  private readonly turnover: Turnover;
  private readonly moves = new Map<string, Move>();
  private readonly shapes = new Map<string, Shape>();
  private targets = new Map<string, Archetype>();

  constructor(store: Store, turnover: Turnover, updates: readonly ComponentUpdate[]) {
    const { rows, graph, registry } = store;
    this.store = store;
    this.turnover = turnover;
    // For each entity, the numbers of the table components that it gains or loses, as text to make a key of.
    const toggles = new Map<number, string>();
    for (const { listed, gains, losses } of updates) {
      if (listed.registration.sparse !== undefined) continue;
      const toggle = ` ${listed.registration.id}`;
      for (const list of [gains, losses])
        for (const place of list) toggles.set(place, (toggles.get(place) ?? '') + toggle);
    }
    for (const [place, toggled] of toggles) {
      const local = turnover.localAt(place);
      const home = local ? rows.homeOf(local) : rows.empty;
      let move = this.moves.get(home.id + toggled);
      if (move === undefined) {
        const changed = toggled
          .slice(1)
          .split(' ')
          .map((id) => registry.all[Number(id)]);
        const shape = graph.shapeOf(
          [...home.registrations, ...changed],
          changed.filter(({ component }) => home.members.has(component)),
        );
        const key = keyOf(shape.registrations);
        this.shapes.set(key, shape);
        // These alone will be refused, so the rest of a hostile delta need not be worked out.
        if (this.shapes.size > graph.maxArchetypes + 1) break;
        this.moves.set(home.id + toggled, (move = { home, key, entities: [] }));
      }
      move.entities.push(place);
    }
  }

  /** Checks the budgets against the state after the delta, and reserves the rows. `graph.trim` must follow. */
  reserve(doomed: readonly Entity[]): Failure | undefined {
    const { rows, graph } = this.store;
    const { moves, shapes } = this;
    if (shapes.size === 0) return undefined;
    const dying = new Map<Shape, number>();
    const leaving = new Map<Shape, number>();
    const arriving = new Map<string, number>();
    for (const entity of doomed) increase(dying, rows.homeOf(entity), 1);
    for (const { home, key, entities } of moves.values()) {
      increase(leaving, home, entities.length);
      increase(arriving, key, entities.length);
    }
    const survivorsOf = (shape: Shape) =>
      shape.id > 0 ? (shape as Archetype).count - (dying.get(shape) ?? 0) : 0;
    const staying = rows.archetypes.filter(
      (archetype) => survivorsOf(archetype) > (leaving.get(archetype) ?? 0),
    );
    // An entity may arrive before another has left, so a target needs room for both.
    const counts = [...shapes].map(([key, shape]) => survivorsOf(shape) + (arriving.get(key) ?? 0));
    const archetypes = graph.obtainAll(
      [...shapes.values(), ...staying],
      [...counts, ...staying.map(() => 0)],
      true,
    );
    if (isFailure(archetypes)) return archetypes;
    this.targets = new Map([...shapes.keys()].map((key, index) => [key, archetypes[index]]));
    // Packing a crowded archetype takes memory too, so it cannot wait until the rows arrive.
    for (const [key, target] of this.targets)
      if (target.end + arriving.get(key)! > target.reserved) rows.settle(target);
    return undefined;
  }

  commit(): void {
    for (const { home, key, entities } of this.moves.values()) {
      const moveOne = this.store.edges.edge(home, this.targets.get(key)!).one.for(entities.length);
      for (const place of entities) {
        const local = this.turnover.localAt(place);
        if (local) moveOne(local, DEFAULTS);
      }
    }
  }
}

function increase<K>(counts: Map<K, number>, key: K, by: number): void {
  counts.set(key, (counts.get(key) ?? 0) + by);
}
