import { World, compile, component, simdMemory, spatialIndex, write } from 'ordo-ecs';

const Position = component('Position', { x: 'f32', y: 'f32' });
const Mass = component('Mass', { value: 'f64' }, { storage: 'sparse' });
const Odd = component('Odd');

export const SPATIAL_WORKLOADS = {
  // Two archetypes whose slots alternate, in clusters that make the grid refine its cells.
  'spatial-update'({ mode }) {
    const world = new World({ mode, capacity: 500, components: [Position, Mass, Odd] });
    for (let index = 0; index < 500; index++) {
      const place = { x: (index % 20) * 1000 + index / 500, y: (index % 7) / 7 + (index % 4) * 5000 };
      world.spawn(Position.with(place), Mass.with({ value: index / 3 }), ...(index % 2 ? [Odd] : []));
    }
    const index = spatialIndex(world, { position: Position, mass: Mass });
    return () => {
      for (let frame = 0; frame < 50; frame++) index.update();
    };
  },
  'spatial-compiled'({ mode }) {
    const world = new World({ mode, capacity: 200, components: [Position], memory: simdMemory() });
    for (let index = 0; index < 200; index++) world.spawn(Position.with({ x: index % 15, y: index / 15 }));
    const index = spatialIndex(world, { position: Position });
    const drift = compile(
      world.query(write(Position)),
      { index, reach: 1.5 },
      (_, position, { index, reach }) => {
        for (const other of index.within(position, reach)) position.x += other.position.y / 1e6;
        position.y += (index.nearest(position)?.position.x ?? 0) / 1e6;
      },
    );
    return () => {
      for (let frame = 0; frame < 50; frame++) (index.update(), drift.run());
    };
  },
};
