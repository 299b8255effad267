import { has, links } from 'ordo-ecs';
import type { Entity } from 'ordo-ecs';
import { Brain, Hull, MountedOn, Player, Score, Ship, Stunned, Targets } from '../game/components.js';
import { useComponent, useQuery, useResource, world } from '../session.js';
import { Controls } from './controls.js';

const mounts = links(world, MountedOn);
const format = (count: number) => count.toLocaleString('en');

function Scoreboard() {
  const { blue, red } = useResource(Score);
  return (
    <section id="score" aria-label="Ships destroyed">
      <p className="row">
        <output className="blue" aria-label="By blue" aria-live="off">
          {format(blue)}
        </output>
        kills
        <output className="red" aria-label="By red" aria-live="off">
          {format(red)}
        </output>
      </p>
      <progress aria-label="Blue's share" value={blue + 1} max={blue + red + 2} />
    </section>
  );
}

function Pulse() {
  const { charge } = useResource(Player);
  const stunned = useQuery(has(Stunned));
  return (
    <p className="row" id="pulse">
      Pulse <progress aria-label="Charge" value={charge} />
      <output aria-live="off">{format(stunned.length)} stunned</output>
    </p>
  );
}

function ShipName({ entity }: { entity: Entity | undefined }) {
  const ship = useComponent(entity, Ship);
  if (!ship) return 'none';
  return <b className={ship.team}>{`${ship.team} ${ship.model} #${world.slotOf(entity!)}`}</b>;
}

function SelectedShip() {
  const { selected } = useResource(Player);
  const hull = useComponent(selected, Hull);
  const brain = useComponent(selected, Brain);
  const stunned = useComponent(selected, Stunned);
  const targets = useComponent(selected, Targets);
  if (!hull || !brain)
    return <p className="row">{selected ? 'It was destroyed.' : 'Tap a ship to follow it.'}</p>;
  return (
    <>
      <p className="row">
        <ShipName entity={selected} />
        <output aria-live="off">{stunned ? 'stunned' : hull.burning ? 'burning' : brain.state}</output>
      </p>
      <p className="row">
        Hull <progress aria-label="Hull" value={hull.points} max={hull.max} />
        <output aria-live="off">Turrets: {mounts.count(selected)}</output>
      </p>
      <p className="row">
        Target: <ShipName entity={targets?.target} />
      </p>
    </>
  );
}

export function Panel() {
  return (
    <>
      <Scoreboard />
      <Controls />
      <Pulse />
      <section id="selected">
        <h2>Selected ship</h2>
        <SelectedShip />
      </section>
      <a className="row" href="./">
        See the galaxy →
      </a>
    </>
  );
}
