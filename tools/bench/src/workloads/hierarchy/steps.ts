import type { Digest } from '../../harness/digest.js';
import { pick } from '../../harness/random.js';
import type { Builder, Size } from '../../harness/types.js';

/** Entities with a local and a global value, linked to their parents, in one library. */
export interface Forest<E> {
  /** Starts again without entities. */
  reset(): void;
  /** `kind` picks one of the size's archetypes. */
  spawn(local: number, kind: number, parent: E | undefined): E;
  reparent(child: E, parent: E): void;
  /** Sets each global value to the local one plus the parent's global one. */
  propagate(): void;
  forEach(visit: (local: number, global: number) => void): void;
}

/** A tree is binary: node `n` has the parent `(n - 1) >> 1`, so its second half are leaves. */
const TREE = 20;
const LEAVES = 10;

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

function record<E>(forest: Forest<E>, digest: Digest): void {
  const field = digest.field('global');
  forest.forEach((local, global) => field(Math.floor(local), global));
}

/** The steps of the hierarchy rows, written once for every library. */
export function stepsOver<E>(makeForest: (size: Size) => Forest<E>) {
  const build: Builder = (size) => {
    const forest = makeForest(size);
    const nodes: E[] = [];
    return {
      prepare: () => forest.reset(),
      step: () => plant(forest, size, nodes),
      digest(digest) {
        forest.propagate();
        record(forest, digest);
      },
    };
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
    return { step, digest: (digest) => record(forest, digest) };
  };

  return { build, propagate };
}
