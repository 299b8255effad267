import { schedule } from 'ordo-ecs';

export const SYSTEM_WORKLOADS = {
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
