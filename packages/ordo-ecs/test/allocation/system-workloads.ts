import { World, checkpoint, enumOf, eventType, events, resource, schedule } from 'ordo-ecs';

const Hit = eventType('Hit', { target: 'entity', damage: 'f32', angle: 'f64', kind: enumOf('cut', 'burn') });
const Tally = resource('Tally', { total: 'f64' });

export const SYSTEM_WORKLOADS = {
  'events-rollback'({ mode }) {
    const world = new World({ mode, capacity: 1, components: [Hit, Tally] });
    const [hits, tally, point] = [events(world, Hit), world.resource(Tally), checkpoint(world)];
    const [first, second] = [hits.reader('first'), hits.reader('second')];
    const send = (count) => {
      for (let index = 0; index < count; index++)
        hits.send({ target: index, damage: index / 4, angle: index / 3, kind: index & 1 ? 'cut' : 'burn' });
    };
    const add = (hit) => {
      tally.total += hit.kind === 'cut' ? hit.damage : hit.angle;
    };
    // One reader is always behind, so there are events in flight, and rows have to slide to be used again.
    return () => {
      for (let tick = 0; tick < 100; tick++) {
        send(90);
        first.read(add);
        send(10);
        point.capture();
        second.read(add);
        point.restore();
        second.read(add);
      }
    };
  },
  'schedule-100'(world) {
    // Node 20's own clock boxes each reading, whoever calls it. Node 24's does not.
    const time = new Float64Array(1);
    performance.now = () => (time[0] += 0.25);
    const game = schedule(world);
    const phases = ['input', 'fixed', 'update', 'render'];
    for (let index = 0; index < 100; index++) {
      const when = index % 10 === 0 ? () => index < 50 : undefined;
      game.add(`system ${index}`, new Function(`// ${index}`), { phase: phases[index % 4], when });
    }
    return () => {
      for (let frame = 0; frame < 100; frame++) game.update(1 / 50);
    };
  },
};
