import { pick } from '../../harness/random.js';
import type { Builder, Simulation, Size } from '../../harness/types.js';

/** Entities with a local and a global value, linked to their parents, in one library. */
export interface Forest<E> {
  /** Starts again without entities. */
  reset(): void;
  /** `kind` picks one of the size's archetypes. */
  spawn(local: number, kind: number, parent: E | undefined): E;
  reparent(child: E, parent: E): void;
  /** Destroys an entity and all below it. */
  destroy(root: E): void;
  /** Sets each global value to the local one plus the parent's global one. */
  propagate(): void;
  sources(parent: E): ArrayLike<E>;
  forEach(visit: (local: number, global: number) => void): void;
}

/** A tree is binary: node `n` has the parent `(n - 1) >> 1`, so its second half are leaves. */
const TREE = 20;
const LEAVES = 10;
const LISTED_TARGETS = 100;

function plant<E>(forest: Forest<E>, { entities, archetypes = 1 }: Size, nodes: E[]): E[] {
  for (let i = 0; i < entities; i++) {
    const place = i % TREE;
    nodes[i] = forest.spawn(
      i + 0.25,
      i % archetypes,
      place === 0 ? undefined : nodes[i - place + ((place - 1) >> 1)],
    );
  }
  return nodes;
}

function digestOf<E>(forest: Forest<E>): Simulation['digest'] {
  return (digest) => {
    forest.propagate();
    const record = digest.field('global');
    forest.forEach((local, global) => record(Math.floor(local), global));
  };
}

/** The steps of the hierarchy rows, written once for every library. */
export function stepsOver<E>(makeForest: (size: Size) => Forest<E>) {
  const build: Builder = (size) => {
    const forest = makeForest(size);
    const nodes: E[] = [];
    return {
      prepare: () => forest.reset(),
      step: () => plant(forest, size, nodes),
      digest: digestOf(forest),
    };
  };

  /** The first tree stays, so that there is something to sum up. */
  const destroy: Builder = (size) => {
    const forest = makeForest(size);
    const nodes: E[] = [];
    const prepare = () => {
      forest.reset();
      plant(forest, size, nodes);
    };
    const step = () => {
      for (let i = TREE; i < nodes.length; i += TREE) forest.destroy(nodes[i]);
    };
    return { prepare, step, digest: digestOf(forest) };
  };

  /** A leaf's new parent is always older than it, so a peer can go on visiting in the order of creation. */
  const propagate: Builder = (size) => {
    const forest = makeForest(size);
    const nodes = plant(forest, size, []);
    let serial = 0;
    const step = () => {
      for (let left = size.changes ?? 0; left > 0; left--) {
        const tree = pick(Math.floor(size.entities / TREE), ++serial, 1);
        const leaf = tree * TREE + LEAVES + pick(LEAVES, serial, 2);
        forest.reparent(nodes[leaf], nodes[pick(tree + 1, serial, 3) * TREE + pick(LEAVES, serial, 4)]);
      }
      forest.propagate();
    };
    const digest: Simulation['digest'] = (sums) => {
      const record = sums.field('global');
      forest.forEach((local, global) => record(Math.floor(local), global));
    };
    return { step, digest };
  };

  const list: Builder = (size) => {
    const forest = makeForest(size);
    const nodes = plant(forest, size, []);
    const trees = Math.floor(size.entities / TREE);
    const targets = Array.from(
      { length: LISTED_TARGETS },
      (_, i) => nodes[pick(trees, i, 1) * TREE + (i % LEAVES)],
    );
    let total = 0;
    const step = () => {
      total = 0;
      for (let i = 0; i < targets.length; i++) total += forest.sources(targets[i]).length;
    };
    return { step, digest: (digest) => digest.tally('sources', total) };
  };

  return { build, destroy, propagate, list };
}
