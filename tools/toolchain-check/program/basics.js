import {
  checkpoint,
  component,
  despawn,
  ensure,
  insert,
  load,
  object,
  optional,
  read,
  save,
  take,
  unwrap,
  watch,
  without,
  write,
} from 'ordo-ecs';

const codec = {
  encode: (points) => new Uint8Array(Float64Array.from(points).buffer),
  decode: (bytes) => Array.from(new Float64Array(bytes.slice().buffer)),
};
const Body = component('Body', { x: 'f32', speed: 'f32', awake: 'bool', name: 'string', friend: 'entity' });
const Trail = component('Trail', { points: object({ create: () => [], codec }) });
const Heat = component('Heat', { degrees: 'f64' });
const Tally = component('Tally', { total: 'f64' });

const COUNT = 3000;

function setUp(world) {
  const tally = world.spawn(Tally);
  const add = (amount) => void (world.get(tally, Tally).total += amount);
  const bodies = world.prefab(Body);
  const sow = (count) =>
    bodies.spawn(count, (entity, body) => {
      Object.assign(body, { speed: (world.slotOf(entity) % 13) / 7, name: `body ${entity}`, friend: entity });
    });
  sow(COUNT);
  const traced = world.spawn(Body, Trail);
  world.get(traced, Body).friend = traced;

  const movers = world.query(write(Body));
  const all = world.query(write(Body), optional(read(Heat)));
  const xOf = world.field(Body, 'x');
  const watcher = watch(world, read(Heat));
  const commands = world.commands();
  const saved = checkpoint(world);

  return (tick) => {
    movers.each((entity, body) => void (body.x += body.speed / 4));
    let stack;
    all.each((entity, body, heat) => {
      body.awake = heat !== undefined && heat.degrees > xOf.get(body.friend) / 2;
      if (entity === traced) stack = new Error().stack;
    });
    if (tick > 100 && !stack.includes('eval at'))
      throw new Error('A hot loop does not run as generated code.');

    world.transform(read(Body), without(Heat), insert(Heat)).where((entity, body, heat) => {
      heat.degrees = body.x;
      return (world.slotOf(entity) + tick) % 3 === 0;
    });
    world.transform(take(Heat)).where((entity, heat) => (heat.degrees + tick) % 2 < 1);
    sow(world.transform(read(Body), despawn()).where((entity, body) => body.x > 20));

    const pass = world.transform(read(Trail), ensure(Heat)).open();
    for (const [, , heat] of pass) if (heat.degrees++ < 5) pass.accept();
    world.get(traced, Trail).points.push({ ...world.get(traced, Body) }.x);

    for (const entity of world.query(read(Body), without(Heat)).toArray().slice(0, 500)) {
      if (entity % 2 === 0) world.addComponent(entity, Heat, { degrees: tick });
      else commands.addComponent(entity, Heat, { degrees: -tick });
    }
    unwrap(commands.flush());

    add(world.query(read(Body)).scan((entity, body) => body.x > 19) ?? 0);
    let reports = 0;
    watcher.poll({
      added: () => void reports++,
      changed: () => void (reports += 2),
      removed: () => void reports--,
    });
    add(reports);
    if (tick === 20) unwrap(saved.capture());
    if (tick === 25) unwrap(saved.restore());
    if (tick === 30) unwrap(load(world, save(world)));
  };
}

export const basics = { components: [Body, Trail, Heat, Tally], setUp };
