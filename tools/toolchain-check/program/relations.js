import {
  component,
  despawn,
  links,
  load,
  optional,
  parentsFirst,
  read,
  relation,
  save,
  unwrap,
  via,
  write,
} from 'ordo-ecs';

const Place = component('Place', { local: 'f32', global: 'f64' });
const ChildOf = relation('ChildOf', {}, { onTargetDestroyed: 'destroy', acyclic: true });

const TREE_SIZE = 10;

function setUp(world) {
  function plant(local) {
    const tree = [world.spawn(Place.with({ local }))];
    while (tree.length < TREE_SIZE) {
      tree.push(
        world.spawn(
          Place.with({ local: tree.length }),
          ChildOf.with({ target: tree[tree.length >> 1] ?? tree[0] }),
        ),
      );
    }
    return tree[0];
  }
  for (let tree = 0; tree < 300; tree++) plant(tree);
  const placed = world.query(write(Place), optional(via(ChildOf, read(Place))), parentsFirst(ChildOf));
  const children = links(world, ChildOf);

  return (tick) => {
    placed.each((entity, place, parent) => {
      place.global = (parent?.global ?? 0) + place.local;
    });
    world.transform(read(Place), despawn()).where((entity, place) => place.local === tick + TREE_SIZE);
    const root = plant(1000 + tick);
    for (const entity of children.descendants(root))
      world.get(entity, Place).local += children.count(entity) / 4;
    if (tick === 30) unwrap(load(world, save(world)));
  };
}

export const relations = { components: [Place, ChildOf], setUp };
