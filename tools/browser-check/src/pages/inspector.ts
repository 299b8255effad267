// A small world with every kind of field, for the inspector's tests to look at and change.
import * as ordo from 'ordo-ecs';
import { mountInspector } from 'ordo-ecs/inspector';

const { World, array, component, enumOf, object, relation, resource, schedule } = ordo;

const Name = component('Name', { text: 'string' });
const Kit = component('Kit', {
  weight: 'f32',
  count: 'u8',
  isLit: 'bool',
  state: enumOf('new', 'worn'),
  owner: 'entity',
  slots: array('i8', 20),
  bag: object({ create: () => new Map(), opaque: true }),
});
const Stunned = component('Stunned', { ticks: 'u8' }, { storage: 'sparse' });
const Markup = component('<img src=x>', { '<b>field</b>': enumOf('<i>variant</i>') });
const ChildOf = relation('ChildOf', {}, { acyclic: true });
const Likes = relation('Likes');
const Clock = resource('Clock', { ticks: 'u32', rate: 'f64', keeper: 'entity' });

// Without this, a phone lays the page out as a desktop would.
const viewport = { name: 'viewport', content: 'width=device-width' };
document.head.append(Object.assign(document.createElement('meta'), viewport));

function start(options: ordo.WorldOptions = {}) {
  const world = new World({
    components: [Name, Kit, Stunned, Markup, Likes, ChildOf, Clock],
    specialise: 'never',
    ...options,
  });
  const ship = world.spawn(Name.with({ text: 'Argo' }), Kit.with({ weight: 0.1, count: 3 }));
  const mast = world.spawn(Name.with({ text: 'Mast' }), ChildOf.with({ target: ship }), Stunned);
  const flag = world.spawn(
    Name.with({ text: '<script>flag</script>' }),
    ChildOf.with({ target: mast }),
    Markup,
  );
  const game = schedule(world);
  game.add('count', () => void world.resource(Clock).ticks++);
  game.add('<u>slow</u>', () => {
    for (const until = performance.now() + 3; performance.now() < until;);
  });
  const element = document.body.appendChild(document.createElement('div'));
  const unmount = mountInspector(element, world, { schedule: game });
  Object.assign(globalThis, { world, game, ship, mast, flag, element, unmount });
}

Object.assign(globalThis, { ordo, mountInspector, start, Name, Kit, Stunned, ChildOf, Likes, Clock });
