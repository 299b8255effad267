import {
  World,
  array,
  component,
  optional,
  parentsFirst,
  read,
  relation,
  via,
  write,
  type Entity,
} from 'ordo-ecs';
import type { Digest } from '../../harness/digest.js';
import { pick } from '../../harness/random.js';
import { bothWays } from '../../libraries/ways.js';

const Local = component('Local', { matrix: array('f32', 16) });
const Global = component('Global', { matrix: array('f32', 16) });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });

/** A tree is binary: node `n` has the parent `(n - 1) >> 1`. */
const TREE = 20;

export const { each, compiled } = bothWays(({ entities }, way) => {
  const world = new World({ capacity: entities, components: [Local, Global, ChildOf], ...way.options() });
  const nodes: Entity[] = [];
  for (let i = 0; i < entities; i++) {
    const matrix = Array.from({ length: 16 }, (_, at) => pick(17, i, at) / 8 - 1);
    nodes[i] = world.spawn(Local.with({ matrix }), Global);
    const place = i % TREE;
    if (place > 0) world.addComponent(nodes[i], ChildOf, { target: nodes[i - place + ((place - 1) >> 1)] });
  }
  const placed = world.query(
    write(Global),
    read(Local),
    optional(via(ChildOf, read(Global))),
    parentsFirst(ChildOf),
  );
  const step = way.each(placed, {}, (_entity, global, local, parent) => {
    if (!parent) {
      for (let at = 0; at < 16; at++) global.matrix.set(at, local.matrix.get(at));
      return;
    }
    for (let column = 0; column < 4; column++) {
      for (let row = 0; row < 4; row++) {
        let sum = 0;
        for (let k = 0; k < 4; k++) sum += parent.matrix.get(k * 4 + row) * local.matrix.get(column * 4 + k);
        global.matrix.set(column * 4 + row, sum);
      }
    }
  });
  const digest = (into: Digest) => {
    const records = Array.from({ length: 16 }, (_, at) => into.field(`m${at}`));
    world.query(read(Global)).each((entity, { matrix }) => {
      records.forEach((record, at) => record(world.slotOf(entity), matrix.get(at)));
    });
  };
  return { step, digest };
});
